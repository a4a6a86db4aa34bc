package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import java.util.Optional;

/**
 * Points rounded to whole numbers that span 2^30 on each axis. There, which side of a plane a point is on has an exact
 * answer, so a hull's topology cannot contradict itself, whatever the scale of the input.
 */
final class IntegerPoints {
    private static final int SAMPLE = 256;
    private static final String FLAT = "a hull's points must not all lie in one plane";

    private static final double SPAN = 0x1p30;
    /** Thickness over length, below which points count as flat. */
    private static final double FLATTEST = 1e-7;
    /** Lets distance from the centre decide between points that are within a few cells of a tie. */
    private static final double TIE_BREAK = 16 / (SPAN * SPAN);

    /** x, y and z of each point, centred on the origin. */
    final double[] coordinates;

    /** For each axis, the root of how much the lattice stretches it against the longest. */
    private final double[] stretches = new double[3];

    IntegerPoints(double[] points) {
        if (points.length % 3 != 0 || points.length < 12) {
            throw new IllegalArgumentException("a hull needs at least 4 points");
        }
        coordinates = new double[points.length];
        double thinnest = Double.POSITIVE_INFINITY;
        double longest = 0;
        for (int axis = 0; axis < 3; axis++) {
            double extent = roundAxis(points, axis);
            stretches[axis] = extent;
            thinnest = Math.min(thinnest, extent);
            longest = Math.max(longest, extent);
        }
        if (!Double.isFinite(longest)) {
            throw new IllegalArgumentException("a hull's points must be finite");
        }
        if (thinnest <= FLATTEST * longest) {
            throw new IllegalArgumentException(FLAT);
        }
        for (int axis = 0; axis < 3; axis++) {
            stretches[axis] = Math.sqrt(longest / stretches[axis]);
        }
    }

    /**
     * How much a point above a face matters to a reduced hull. On the lattice alone a slender shape would lose its tips,
     * and in true lengths alone its girth, so this measures halfway between the two.
     */
    double prominence(HullFace face, int point) {
        double x = face.normalX * stretches[0];
        double y = face.normalY * stretches[1];
        double z = face.normalZ * stretches[2];
        return face.height(coordinates, point) / Math.sqrt(x * x + y * y + z * z);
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
        return tetrahedron(1).orElseThrow(() -> new IllegalArgumentException(FLAT));
    }

    /** The same from a sample of the points, so its vertices need not be corners of the hull. */
    int[] roughTetrahedron() {
        return tetrahedron(1 + count() / SAMPLE).orElseGet(this::tetrahedron);
    }

    private Optional<int[]> tetrahedron(int stride) {
        int a = farthest(Vec3.ZERO, Vec3.UNIT_X, Vec3.ZERO, stride);
        Vec3 origin = point(a);
        int b = farthest(origin, Vec3.UNIT_X, Vec3.ZERO, stride);
        // These two differ in X, so their edge is not parallel to Y.
        Vec3 along = point(b).minus(origin).normalized();
        Vec3 sideways = along.cross(Vec3.UNIT_Y).normalized();
        int c = farthest(origin, sideways, along.cross(sideways), stride);
        Vec3 across = along.cross(point(c).minus(origin));
        Vec3 normal = across.normalized();
        int d = farthest(origin, normal, Vec3.ZERO, stride);
        double height = point(d).minus(origin).dot(normal);
        return across.length() > FLATTEST * SPAN && Math.abs(height) > FLATTEST * SPAN
                ? Optional.of(height < 0 ? new int[] {a, b, c, d} : new int[] {a, c, b, d})
                : Optional.empty();
    }

    private Vec3 point(int index) {
        return Vec3.from(coordinates, 3 * index);
    }

    /**
     * The point farthest from an origin, by the sum of its distances along two directions. Among ties it takes the one
     * farthest from the centre, which is a corner and not the middle of an edge.
     */
    private int farthest(Vec3 origin, Vec3 first, Vec3 second, int stride) {
        double firstOffset = first.dot(origin);
        double secondOffset = second.dot(origin);
        int best = 0;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < coordinates.length; i += 3 * stride) {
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
