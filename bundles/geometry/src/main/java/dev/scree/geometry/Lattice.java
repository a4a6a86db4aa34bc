package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import java.util.function.ToDoubleFunction;

/**
 * Points rounded to whole numbers that span 2^30 on each axis. There, which side of a plane a point is on has an exact
 * answer, so a hull's topology cannot contradict itself, whatever the scale of the input.
 */
final class Lattice {
    static final String FLAT = "a hull's points must not all lie in one plane";

    private static final double SPAN = 0x1p30;
    /** Thickness over length, below which points count as flat. */
    private static final double FLATTEST = 1e-7;
    /** Lengths that differ by less than this many cells may differ by rounding alone. */
    private static final double ROUNDING = 4;

    /** x, y and z of each point, centred on the origin. */
    final double[] coordinates;

    Lattice(double[] points) {
        if (points.length % 3 != 0 || points.length < 12) {
            throw new IllegalArgumentException("a hull needs at least 4 points");
        }
        coordinates = new double[points.length];
        double thinnest = Double.POSITIVE_INFINITY;
        double longest = 0;
        for (int axis = 0; axis < 3; axis++) {
            double extent = roundAxis(points, axis);
            thinnest = Math.min(thinnest, extent);
            longest = Math.max(longest, extent);
        }
        if (!Double.isFinite(longest)) {
            throw new IllegalArgumentException("a hull's points must be finite");
        }
        if (thinnest <= FLATTEST * longest) {
            throw new IllegalArgumentException(FLAT);
        }
    }

    private double roundAxis(double[] points, int axis) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int i = axis; i < points.length; i += 3) {
            low = Math.min(low, points[i]);
            high = Math.max(high, points[i]);
        }
        double extent = high - low;
        for (int i = axis; i < points.length; i += 3) {
            coordinates[i] = Math.rint(((points[i] - low) / extent - 0.5) * SPAN);
        }
        return extent;
    }

    int count() {
        return coordinates.length / 3;
    }

    Vec3 point(int index) {
        return Vec3.from(coordinates, 3 * index);
    }

    /** Four corners of the hull, far apart, such that the first three are counter-clockwise seen from outside. */
    int[] tetrahedron() {
        int a = farthest(Vec3::length);
        Vec3 origin = point(a);
        int b = farthest(p -> p.minus(origin).length());
        Vec3 along = point(b).minus(origin).normalized();
        int c = farthest(p -> p.minus(origin).cross(along).length());
        Vec3 across = along.cross(point(c).minus(origin));
        Vec3 normal = across.normalized();
        int d = farthest(p -> Math.abs(p.minus(origin).dot(normal)));
        double height = point(d).minus(origin).dot(normal);
        if (across.length() <= FLATTEST * SPAN || Math.abs(height) <= FLATTEST * SPAN) {
            throw new IllegalArgumentException(FLAT);
        }
        return height < 0 ? new int[] {a, b, c, d} : new int[] {a, c, b, d};
    }

    /** Among ties, takes the point farthest from the centre: that one is a corner, not the middle of an edge. */
    private int farthest(ToDoubleFunction<Vec3> distance) {
        int best = 0;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count(); i++) {
            Vec3 point = point(i);
            double score = distance.applyAsDouble(point) + point.dot(point) * (ROUNDING * ROUNDING / (SPAN * SPAN));
            if (score > bestScore) {
                bestScore = score;
                best = i;
            }
        }
        return best;
    }
}
