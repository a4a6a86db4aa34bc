package dev.scree.geometry;

import dev.scree.api.math.Vec3;

/**
 * Points rounded to whole numbers that span 2^30 on each axis. There, which side of a plane a point is on has an exact
 * answer, so a hull's topology cannot contradict itself, whatever the scale of the input.
 */
final class Lattice {
    static final String FLAT = "a hull's points must not all lie in one plane";

    private static final double SPAN = 0x1p30;
    /** Thickness over length, below which points count as flat. */
    private static final double FLATTEST = 1e-7;
    /** Lets distance from the centre decide between points that are within a few cells of a tie. */
    private static final double TIE_BREAK = 16 / (SPAN * SPAN);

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
        double low = points[axis];
        double high = low;
        for (int i = axis; i < points.length; i += 3) {
            if (points[i] < low) {
                low = points[i];
            } else if (points[i] > high) {
                high = points[i];
            } else if (Double.isNaN(points[i])) {
                return Double.NaN;
            }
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

    /** Four corners of the hull, far apart, such that the first three are counter-clockwise seen from outside. */
    int[] tetrahedron() {
        int a = farthest(Vec3.ZERO, Vec3.UNIT_X, Vec3.ZERO);
        Vec3 origin = point(a);
        int b = farthest(origin, Vec3.UNIT_X, Vec3.ZERO);
        // The lattice is as long on X as on any axis, so this edge is never parallel to Y.
        Vec3 along = point(b).minus(origin).normalized();
        Vec3 sideways = along.cross(Vec3.UNIT_Y).normalized();
        int c = farthest(origin, sideways, along.cross(sideways));
        Vec3 across = along.cross(point(c).minus(origin));
        Vec3 normal = across.normalized();
        int d = farthest(origin, normal, Vec3.ZERO);
        double height = point(d).minus(origin).dot(normal);
        if (across.length() <= FLATTEST * SPAN || Math.abs(height) <= FLATTEST * SPAN) {
            throw new IllegalArgumentException(FLAT);
        }
        return height < 0 ? new int[] {a, b, c, d} : new int[] {a, c, b, d};
    }

    private Vec3 point(int index) {
        return Vec3.from(coordinates, 3 * index);
    }

    /**
     * The point farthest from an origin, by the sum of its distances along two directions. Among ties it takes the one
     * farthest from the centre, which is a corner and not the middle of an edge.
     */
    private int farthest(Vec3 origin, Vec3 first, Vec3 second) {
        double firstOffset = first.dot(origin);
        double secondOffset = second.dot(origin);
        int best = 0;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < coordinates.length; i += 3) {
            double x = coordinates[i];
            double y = coordinates[i + 1];
            double z = coordinates[i + 2];
            double score = Math.abs(first.x() * x + first.y() * y + first.z() * z - firstOffset)
                    + Math.abs(second.x() * x + second.y() * y + second.z() * z - secondOffset)
                    + TIE_BREAK * (x * x + y * y + z * z);
            if (score > bestScore) {
                bestScore = score;
                best = i;
            }
        }
        return best / 3;
    }
}
