package dev.scree.usd.geom;

import dev.scree.api.math.Vec3;
import java.util.Arrays;

/** A box along the axes. */
public record Bounds(Vec3 min, Vec3 max) {
    static Bounds around(Vec3 center, Vec3 reach) {
        return new Bounds(center.minus(reach), center.plus(reach));
    }

    /** Of x, y and z of each of at least one point. */
    static Bounds of(double[] points) {
        double[] min = Arrays.copyOf(points, 3);
        double[] max = Arrays.copyOf(points, 3);
        for (int i = 3; i < points.length; i++) {
            min[i % 3] = Math.min(min[i % 3], points[i]);
            max[i % 3] = Math.max(max[i % 3], points[i]);
        }
        return new Bounds(Vec3.from(min, 0), Vec3.from(max, 0));
    }

    public Bounds union(Bounds other) {
        return new Bounds(
                new Vec3(
                        Math.min(min.x(), other.min.x()),
                        Math.min(min.y(), other.min.y()),
                        Math.min(min.z(), other.min.z())),
                new Vec3(
                        Math.max(max.x(), other.max.x()),
                        Math.max(max.y(), other.max.y()),
                        Math.max(max.z(), other.max.z())));
    }

    public Vec3 size() {
        return max.minus(min);
    }

    Vec3 center() {
        return min.plus(max).times(0.5);
    }
}
