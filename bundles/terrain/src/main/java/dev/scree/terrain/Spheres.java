package dev.scree.terrain;

import dev.scree.api.grain.Moisture;
import dev.scree.api.math.Vec3;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The spheres that stand in for a material. They have its real size, so that water binds them as it binds the material,
 * and are under so much gravity that a plate of a few grains bears the stresses of a foot, as in a centrifuge.
 *
 * @param realGravity in m/s2
 */
record Spheres(
        double diameter, double density, double friction, double rolling, Moisture moisture, double realGravity) {
    /** A plate's diameter in grains, and that of the foot that it stands for in m. */
    static final double PLATE = 8;

    private static final double FOOT_M = 0.06;

    /** Enough that they do not stack as a crystal. */
    private static final double SIZE_SPREAD = 0.15;

    private static final double RESTITUTION = 0.3;

    /** How many times larger the real thing is. */
    double enlargement() {
        return FOOT_M / (PLATE * diameter);
    }

    /**
     * A plate also drives down the grains that lie under its rim, and so bears as one that is a grain wider would.
     * This is how much more that adds to the plate of a few grains than to a real foot.
     */
    double rimExcess() {
        return Math.pow((1 + 1 / PLATE) / (1 + diameter / FOOT_M), 2);
    }

    double gravity() {
        return realGravity * enlargement();
    }

    /** The time in which a grain falls by half its size. */
    double tick() {
        return Math.sqrt(diameter / gravity());
    }

    /** Under one layer of solid grains. */
    double layerStress() {
        return density * gravity() * diameter;
    }

    Spheres withSurface(double newFriction, double newRolling, Moisture newMoisture) {
        return new Spheres(diameter, density, newFriction, newRolling, newMoisture, realGravity);
    }

    Spheres withDensity(double newDensity) {
        return new Spheres(diameter, newDensity, friction, rolling, moisture, realGravity);
    }

    /** As a sand scene has it, with a modulus of so many layers' stress. */
    Map<String, Object> material(double hardness) {
        return new TreeMap<>(Map.of(
                "diameter", List.of((1 - SIZE_SPREAD) * diameter, (1 + SIZE_SPREAD) * diameter),
                "density", density,
                "youngs_modulus", hardness * layerStress(),
                "restitution", RESTITUTION,
                "friction", friction,
                "rolling_resistance", rolling,
                "moisture", moisture.id()));
    }

    /** A point, from diameters. */
    Vec3 at(double x, double y, double z) {
        return new Vec3(x, y, z).times(diameter);
    }

    /** A velocity, from diameters in a tick. */
    Vec3 moving(double x, double y, double z) {
        return at(x, y, z).times(1 / tick());
    }
}
