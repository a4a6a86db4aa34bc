package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import java.util.Arrays;
import java.util.stream.Stream;

/** An axis-aligned box. */
public record Bounds(Vec3 min, Vec3 max) {
    /** Holds nothing; its union with a box is that box. */
    public static final Bounds EMPTY = new Bounds(
            new Vec3(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY),
            new Vec3(Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY));

    public static Bounds around(Vec3 center, Vec3 reach) {
        return new Bounds(center.minus(reach), center.plus(reach));
    }

    /** The smallest box that holds the points. */
    public static Bounds of(Stream<Vec3> points) {
        return points.map(point -> new Bounds(point, point)).reduce(EMPTY, Bounds::union);
    }

    /** The same for x, y and z of each of at least one point. */
    public static Bounds of(double[] points) {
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

    public boolean isEmpty() {
        return min.x() > max.x();
    }

    public Vec3 center() {
        return min.plus(max).times(0.5);
    }

    public Vec3 size() {
        return max.minus(min);
    }

    public double longestSide() {
        Vec3 size = size();
        return Math.max(size.x(), Math.max(size.y(), size.z()));
    }

    public double shortestSide() {
        Vec3 size = size();
        return Math.min(size.x(), Math.min(size.y(), size.z()));
    }

    public boolean contains(Vec3 point) {
        return intersects(new Bounds(point, point));
    }

    public boolean intersects(Bounds other) {
        for (int axis = 0; axis < 3; axis++) {
            if (min.get(axis) > other.max.get(axis) || max.get(axis) < other.min.get(axis)) {
                return false;
            }
        }
        return true;
    }

    /** The largest distance between one of this box's six faces and the same face of another. */
    public double largestFaceGap(Bounds other) {
        double gap = 0;
        for (int axis = 0; axis < 3; axis++) {
            gap = Math.max(gap, Math.abs(min.get(axis) - other.min.get(axis)));
            gap = Math.max(gap, Math.abs(max.get(axis) - other.max.get(axis)));
        }
        return gap;
    }
}
