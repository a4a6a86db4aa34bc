package dev.scree.usd.physics;

import dev.scree.api.scene.CombineMode;
import dev.scree.api.scene.Material;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.stage.Prim;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * A material's values as authored, which may be out of range.
 *
 * @param densityKgM3 0 if it is not given
 */
public record PhysicsMaterial(
        double staticFriction,
        double dynamicFriction,
        double restitution,
        double rollingResistanceM,
        double densityKgM3,
        String frictionCombine,
        String restitutionCombine) {
    private static final String AVERAGE = "average";

    static PhysicsMaterial of(Prim material, StageUnits units) {
        return new PhysicsMaterial(
                material.number("physics:staticFriction", 0),
                material.number("physics:dynamicFriction", 0),
                material.number("physics:restitution", 0),
                material.number("scree:rollingResistance", 0) * units.metersPerUnit(),
                material.number("physics:density", 0) * units.density(),
                mode(material, "physxMaterial:frictionCombineMode"),
                mode(material, "physxMaterial:restitutionCombineMode"));
    }

    /** Whether {@link #toMaterial()} keeps every value. */
    public boolean isInRange() {
        return staticFriction == usable(staticFriction)
                && dynamicFriction == usable(dynamicFriction)
                && restitution >= 0
                && restitution <= 1
                && rollingResistanceM == usable(rollingResistanceM)
                && combineMode(frictionCombine).isPresent()
                && combineMode(restitutionCombine).isPresent();
    }

    /** The nearest material that an engine can take. */
    public Material toMaterial() {
        return Material.builder()
                .staticFriction(usable(staticFriction))
                .dynamicFriction(usable(dynamicFriction))
                .restitution(Math.min(1, usable(restitution)))
                .rollingResistanceM(usable(rollingResistanceM))
                .frictionCombine(combineMode(frictionCombine).orElse(CombineMode.AVERAGE))
                .restitutionCombine(combineMode(restitutionCombine).orElse(CombineMode.AVERAGE))
                .build();
    }

    private static String mode(Prim material, String attribute) {
        String mode = material.text(attribute, "");
        return mode.isEmpty() ? AVERAGE : mode;
    }

    private static double usable(double value) {
        return value > 0 ? Math.min(value, Float.MAX_VALUE) : 0;
    }

    private static Optional<CombineMode> combineMode(String token) {
        return Arrays.stream(CombineMode.values())
                .filter(mode -> mode.name().toLowerCase(Locale.ROOT).equals(token))
                .findFirst();
    }
}
