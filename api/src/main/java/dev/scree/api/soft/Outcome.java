package dev.scree.api.soft;

import org.jspecify.annotations.Nullable;

/**
 * How a stage went.
 *
 * @param minimizerReason why its last minimisation ended; null if it had none
 * @param steps changes of the box, or time steps that were kept
 * @param iterations of the minimiser, in all
 */
public record Outcome(StopReason reason, @Nullable StopReason minimizerReason, long steps, long iterations) {}
