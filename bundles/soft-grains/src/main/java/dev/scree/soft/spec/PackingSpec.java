package dev.scree.soft.spec;

import dev.scree.api.soft.Packing;
import dev.scree.api.soft.Stepping;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A packing as placed, and its stages.
 *
 * @param resizing null to leave the box as it is
 * @param frames the most that each stage records
 */
public record PackingSpec(Packing start, @Nullable Resizing resizing, @Nullable Dynamics dynamics, int frames) {
    /** Without a target, it is the search for the jamming point. */
    public record Resizing(OptionalDouble targetPhi, Stepping stepping) {}

    /** Each body first gains {@code speedMps} in a direction that the seed draws. */
    public record Dynamics(int steps, double dt, double speedMps, long seed) {}
}
