package dev.scree.sand.solver;

import dev.scree.api.math.Vec3;

/** Where a point is nearest to a surface: the outward normal there, and the point's height above it. */
public record Touch(Vec3 normal, double height) {
    static Touch along(Vec3 away) {
        double distance = away.length();
        return new Touch(away.times(1 / (distance + Lanes.TINY)), distance);
    }

    /** Whether a farther touch lies in or behind this one's tangent plane, as the edges of a flat or convex patch do. */
    boolean hides(Touch farther, double tolerance) {
        return height <= farther.height && farther.height * farther.normal.dot(normal) >= height - tolerance;
    }

    /** The axis that its normal is nearest to. */
    int facing() {
        double x = Math.abs(normal.x());
        double y = Math.abs(normal.y());
        double z = Math.abs(normal.z());
        return x >= y && x >= z ? 0 : y >= z ? 1 : 2;
    }
}
