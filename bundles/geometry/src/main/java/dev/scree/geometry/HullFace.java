package dev.scree.geometry;

/** A triangle of a growing hull, on a {@link Lattice}. Faces order themselves most urgent first. */
final class HullFace implements Comparable<HullFace> {
    static final int NONE = -1;

    final int a;
    final int b;
    final int c;
    final double normalX;
    final double normalY;
    final double normalZ;
    private final double offset;

    // The faces across each edge.
    HullFace acrossAb = this;
    HullFace acrossBc = this;
    HullFace acrossCa = this;

    /** The head of the list of points that wait outside this face. */
    int firstOutside = NONE;
    /** The waiting point to add next. */
    int eye = NONE;

    double urgency;
    boolean removed;

    HullFace(double[] points, int a, int b, int c) {
        this.a = a;
        this.b = b;
        this.c = c;
        double x = (double) cross(points, 1, 2);
        double y = (double) cross(points, 2, 0);
        double z = (double) cross(points, 0, 1);
        double perLength = 1 / Math.sqrt(x * x + y * y + z * z);
        normalX = x * perLength;
        normalY = y * perLength;
        normalZ = z * perLength;
        offset = normalX * points[3 * a] + normalY * points[3 * a + 1] + normalZ * points[3 * a + 2];
    }

    /** How far a point is above the plane, in lattice cells, to within a millionth of one. */
    double height(double[] points, int point) {
        return normalX * points[3 * point] + normalY * points[3 * point + 1] + normalZ * points[3 * point + 2] - offset;
    }

    /** Whether a point is strictly above the plane. Exact. */
    boolean sees(double[] points, int point) {
        double height = height(points, point);
        if (Math.abs(height) > 1) {
            return height > 0;
        }
        // The terms may overflow, but this near the plane their sum fits in a long, so it wraps to the true value.
        return cross(points, 1, 2) * fromA(points, point, 0)
                        + cross(points, 2, 0) * fromA(points, point, 1)
                        + cross(points, 0, 1) * fromA(points, point, 2)
                > 0;
    }

    /** Sets the face across the edge that starts at a corner. */
    void join(int corner, HullFace across) {
        if (corner == a) {
            acrossAb = across;
        } else if (corner == b) {
            acrossBc = across;
        } else {
            acrossCa = across;
        }
    }

    @Override
    public int compareTo(HullFace other) {
        return Double.compare(other.urgency, urgency);
    }

    private long cross(double[] points, int first, int second) {
        return fromA(points, b, first) * fromA(points, c, second) - fromA(points, b, second) * fromA(points, c, first);
    }

    private long fromA(double[] points, int point, int axis) {
        return (long) (points[3 * point + axis] - points[3 * a + axis]);
    }
}
