package dev.scree.sand.scene;

import dev.scree.api.scene.Color;
import dev.scree.sand.solver.ContactLaw;
import dev.scree.sand.solver.Pairing;
import org.jspecify.annotations.Nullable;

/**
 * What grains are made of.
 *
 * @param name its key in the scene
 * @param density in kg/m3
 * @param bridge absent when there is no water to pull grains together
 */
public record GrainMaterial(
        String name,
        RadiusClasses sizes,
        double density,
        ContactStiffness elasticity,
        double friction,
        double rolling,
        Pairing.@Nullable Bridge bridge,
        Color color) {
    public double mass(double radius) {
        return density * 4 / 3 * Math.PI * radius * radius * radius;
    }

    /** Grains of the power law do not turn. */
    public double inertia(double radius) {
        return elasticity.law() == ContactLaw.POWER ? Double.POSITIVE_INFINITY : 0.4 * mass(radius) * radius * radius;
    }

    /** Friction and rolling resistance are means, and a bridge needs water on one of the two. */
    Pairing against(GrainMaterial other) {
        return new Pairing(
                elasticity.against(other.elasticity),
                (friction + other.friction) / 2,
                new Pairing.Rolling((rolling + other.rolling) / 2, 0),
                bridge != null ? bridge : other.bridge);
    }
}
