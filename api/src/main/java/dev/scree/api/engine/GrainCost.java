package dev.scree.api.engine;

import dev.scree.api.internal.Require;

/**
 * The CPU seconds that an engine spends on one moving grain of a pour for one grain time, which is the square root of
 * the grain's size over gravity. Only estimates of how long a pour will take depend on it.
 *
 * @param sphereSeconds for a grain that collides as a sphere, measured with glass beads
 * @param hullSeconds for one that collides as a convex hull, measured with gravel
 */
public record GrainCost(double sphereSeconds, double hullSeconds) {
    /** For an engine that has not been timed. */
    public static final GrainCost TYPICAL = new GrainCost(3e-4, 8e-4);

    /** Takes times above zero. */
    public GrainCost {
        Require.positive("sphereSeconds", sphereSeconds);
        Require.positive("hullSeconds", hullSeconds);
    }
}
