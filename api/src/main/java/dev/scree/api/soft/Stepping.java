package dev.scree.api.soft;

import dev.scree.api.internal.Require;

/**
 * How a box changes its size: by steps, each followed by a minimisation.
 *
 * @param step the largest change of the nominal packing fraction, such as 0.001
 */
public record Stepping(double step, int maxSteps, Minimizer minimizer) {
    public Stepping {
        Require.positive("the step", step);
        Require.positive("the limit on steps", maxSteps);
    }
}
