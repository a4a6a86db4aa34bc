package dev.scree.sand.scene;

import dev.scree.api.grain.Moisture;
import dev.scree.sand.solver.Pairing;
import org.jspecify.annotations.Nullable;

/** The water that holds two moist grains together. */
final class Bridges {
    private static final double WATER_TENSION_N_PER_M = 0.072;
    private static final double CONTACT_ANGLE_RAD = Math.toRadians(20);

    private Bridges() {}

    /** Wet sand holds half as well as damp sand, since its bridges merge. Saturated sand has none. */
    static Pairing.@Nullable Bridge of(Moisture moisture) {
        return switch (moisture) {
            case DAMP -> Pairing.Bridge.of(WATER_TENSION_N_PER_M, CONTACT_ANGLE_RAD, 0.02);
            case WET -> Pairing.Bridge.of(WATER_TENSION_N_PER_M / 2, CONTACT_ANGLE_RAD, 0.08);
            case DRY, SATURATED -> null;
        };
    }
}
