package dev.scree.checks.pile;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.checks.Threshold;
import dev.scree.geometry.GrainRolling;
import java.util.List;

/** The pile's thresholds. Each is described by its setting. */
record PileLimits(
        double groundDepth,
        double finalOverlap,
        double peakOverlap,
        double energyRise,
        double restSpeed,
        double restEnergy,
        double rollingResistance) {
    private static final Threshold GROUND_DEPTH =
            Threshold.number("groundDepth", 0.25, "How deep a grain may end in the ground, over its own thickness.");
    private static final Threshold FINAL_OVERLAP =
            Threshold.number("finalOverlap", 0.25, "The deepest overlap at the end, over the median thickness.");
    private static final Threshold PEAK_OVERLAP =
            Threshold.number("peakOverlap", 0.5, "The deepest overlap at any moment, over the median thickness.");
    private static final Threshold ENERGY_RISE =
            Threshold.number("energyRise", 0.01, "How far the total energy may rise, over the energy released.");
    private static final Threshold REST_SPEED =
            Threshold.number("restSpeed", 0.05, "The top speed at the end, over that of a fall through one thickness.");
    private static final Threshold REST_ENERGY =
            Threshold.number("restEnergy", 0.001, "The kinetic energy at the end, over the energy released.");
    private static final Threshold ROLLING = Threshold.number(
            "rollingResistance",
            GrainRolling.PER_THICKNESS,
            "Rolling resistance for materials that state none, over the median thickness.");

    static final List<Setting> SETTINGS = Threshold.settings(
            GROUND_DEPTH, FINAL_OVERLAP, PEAK_OVERLAP, ENERGY_RISE, REST_SPEED, REST_ENERGY, ROLLING);

    static PileLimits of(Settings chosen) {
        return new PileLimits(
                GROUND_DEPTH.in(chosen),
                FINAL_OVERLAP.in(chosen),
                PEAK_OVERLAP.in(chosen),
                ENERGY_RISE.in(chosen),
                REST_SPEED.in(chosen),
                REST_ENERGY.in(chosen),
                ROLLING.in(chosen));
    }
}
