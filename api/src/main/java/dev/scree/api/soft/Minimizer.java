package dev.scree.api.soft;

import dev.scree.api.internal.Require;

/**
 * The settings of FIRE, which treats every mass as 1.
 *
 * @param dt its first step, which grows up to tenfold; about 0.1 over the root of the greatest stiffness is good
 * @param forceToleranceN it has converged when no node's force, or clump's force, is larger; a clump's torque counts
 *     as a force at the smallest body's diameter
 */
public record Minimizer(double dt, double forceToleranceN, int maxIterations) {
    public Minimizer {
        Require.positive("dt", dt);
        Require.that(forceToleranceN >= 0, "the force tolerance must be at least 0, was " + forceToleranceN);
        Require.positive("the limit on iterations", maxIterations);
    }
}
