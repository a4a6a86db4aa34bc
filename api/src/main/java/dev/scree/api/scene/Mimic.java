package dev.scree.api.scene;

import dev.scree.api.internal.Require;

/**
 * Holds a coordinate at {@code ratio * leader + offset}, in rad and m.
 *
 * @param leader the other's {@link Coordinate#name()}
 */
public record Mimic(String leader, double ratio, double offset) {
    public Mimic {
        Require.that(Double.isFinite(ratio + offset), "a mimic's ratio and offset must be finite");
    }
}
