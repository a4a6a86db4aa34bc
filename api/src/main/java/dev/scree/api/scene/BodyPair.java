package dev.scree.api.scene;

import dev.scree.api.internal.Require;

/** Two bodies, by their indices in a scene, in either order. */
public record BodyPair(int first, int second) {
    public BodyPair {
        Require.that(first >= 0 && second >= 0 && first != second, "a pair needs two different bodies");
        int lower = Math.min(first, second);
        second = Math.max(first, second);
        first = lower;
    }
}
