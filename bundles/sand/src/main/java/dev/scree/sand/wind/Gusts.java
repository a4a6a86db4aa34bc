package dev.scree.sand.wind;

import dev.scree.api.math.Vec3;

/**
 * Eddies that drift and have no divergence: an Arnold-Beltrami-Childress flow.
 *
 * @param share their speed over the wind's
 * @param sizeM the width of one
 */
public record Gusts(double share, double sizeM) {
    /** Rates with no common period, in eddies passed over the distance that the wind covers. */
    private static final Vec3 DRIFT = new Vec3(0.31, 0.19, 0.43);

    /** The highest speed of the eddies, over the wind's. */
    double peak() {
        return Math.sqrt(6) * share;
    }

    Vec3 velocity(Vec3 position, double windSpeed, double seconds) {
        if (share == 0) {
            return Vec3.ZERO;
        }
        Vec3 phase = position.plus(DRIFT.times(windSpeed * seconds)).times(Math.PI / sizeM);
        return new Vec3(
                        Math.sin(phase.z()) + Math.cos(phase.y()),
                        Math.sin(phase.x()) + Math.cos(phase.z()),
                        Math.sin(phase.y()) + Math.cos(phase.x()))
                .times(share * windSpeed);
    }
}
