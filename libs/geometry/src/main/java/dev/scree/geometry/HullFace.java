package dev.scree.geometry;

/** A triangle of a growing hull, on a {@link IntegerPoints}. Faces order themselves most urgent first. */
final class HullFace implements Comparable<HullFace> {
    static final int NONE = -1;

    /** Products of lattice lengths are rounded by up to 2^7, which would tilt a shorter normal than this too far. */
    private static final double ROUNDED_NORMAL = 0x1p43;

    int a;
    int b;
    int c;
    double normalX;
    double normalY;
    double normalZ;
    private double offset;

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

    /** Makes this a fresh face. Most faces last only a few steps, so they are used again while they are in the cache. */
    HullFace reset(double[] points, int a, int b, int c) {
        removed = false;
        this.a = a;
        this.b = b;
        this.c = c;
        double ux = points[3 * b] - points[3 * a];
        double uy = points[3 * b + 1] - points[3 * a + 1];
        double uz = points[3 * b + 2] - points[3 * a + 2];
        double vx = points[3 * c] - points[3 * a];
        double vy = points[3 * c + 1] - points[3 * a + 1];
        double vz = points[3 * c + 2] - points[3 * a + 2];
        double x = uy * vz - uz * vy;
        double y = uz * vx - ux * vz;
        double z = ux * vy - uy * vx;
        if (x * x + y * y + z * z < ROUNDED_NORMAL * ROUNDED_NORMAL) {
            x = (double) cross(points, 1, 2);
            y = (double) cross(points, 2, 0);
            z = (double) cross(points, 0, 1);
        }
        double perLength = 1 / Math.sqrt(x * x + y * y + z * z);
        normalX = x * perLength;
        normalY = y * perLength;
        normalZ = z * perLength;
        offset = normalX * points[3 * a] + normalY * points[3 * a + 1] + normalZ * points[3 * a + 2];
        return this;
    }

    /** How far a point is above the plane, in lattice cells, to within a tenth of one. */
    double height(double[] points, int point) {
        return height(points[3 * point], points[3 * point + 1], points[3 * point + 2]);
    }

    double height(double x, double y, double z) {
        return normalX * x + normalY * y + normalZ * z - offset;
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

    /** Where side 0, 1 or 2 starts; side 3 is side 0 again. */
    int corner(int side) {
        return side == 1 ? b : side == 2 ? c : a;
    }

    HullFace across(int side) {
        return side == 0 ? acrossAb : side == 1 ? acrossBc : acrossCa;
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
