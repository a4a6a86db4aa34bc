package dev.scree.sand.scene;

import dev.scree.api.grain.Moisture;
import dev.scree.sand.solver.Pairing;
import org.jspecify.annotations.Nullable;

/** What a moisture state does to a grain's contacts and its colour. */
record Wetness(double frictionFactor, double restitutionFactor, double shade, Pairing.@Nullable Bridge bridge) {
    private static final double WATER_TENSION_N_PER_M = 0.072;
    private static final double CONTACT_ANGLE_RAD = Math.toRadians(20);

    /** Wet sand holds half as well as damp sand, since its bridges merge. Saturated sand has none. */
    static Wetness of(Moisture moisture) {
        return switch (moisture) {
            case DRY -> new Wetness(1, 1, 1, null);
            case DAMP -> new Wetness(1.1, 0.6, 0.8, Pairing.Bridge.of(WATER_TENSION_N_PER_M, CONTACT_ANGLE_RAD, 0.02));
            case WET -> new Wetness(1, 0.4, 0.6, Pairing.Bridge.of(WATER_TENSION_N_PER_M / 2, CONTACT_ANGLE_RAD, 0.08));
            case SATURATED -> new Wetness(0.8, 0.3, 0.5, null);
        };
    }
}
