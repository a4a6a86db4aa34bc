package dev.scree.geometry;

import dev.scree.api.math.Vec3;

/** Nearest points of straight lines between two points. */
public final class Segments {
    private Segments() {}

    public static Vec3 nearestToOrigin(Vec3 from, Vec3 to) {
        Vec3 edge = to.minus(from);
        double squared = edge.dot(edge);
        double share = squared > 0 ? Math.max(0, Math.min(1, -from.dot(edge) / squared)) : 0;
        return from.plus(edge.times(share));
    }

    public static Vec3 shorter(Vec3 one, Vec3 other) {
        return other.dot(other) < one.dot(one) ? other : one;
    }
}
