package dev.scree.shapes.mesh;

import dev.scree.api.math.Vec3;
import dev.scree.geometry.Eigen;
import dev.scree.geometry.PrincipalExtents;
import dev.scree.geometry.SymmetricMatrix;

/** Changes flat arrays of points in place. */
public final class Stretch {
    private Stretch() {}

    public static void put(double[] points, int offset, Vec3 point) {
        points[offset] = point.x();
        points[offset + 1] = point.y();
        points[offset + 2] = point.z();
    }

    /** Along X, Y and Z. */
    public static Vec3 extents(double[] points) {
        return new Vec3(
                PrincipalExtents.along(points, Vec3.UNIT_X),
                PrincipalExtents.along(points, Vec3.UNIT_Y),
                PrincipalExtents.along(points, Vec3.UNIT_Z));
    }

    /** Moves a centre to the origin, then scales. */
    public static void about(double[] points, Vec3 centre, double factor) {
        for (int i = 0; i < points.length; i += 3) {
            points[i] = (points[i] - centre.x()) * factor;
            points[i + 1] = (points[i + 1] - centre.y()) * factor;
            points[i + 2] = (points[i + 2] - centre.z()) * factor;
        }
    }

    /**
     * Gives the points these extents along X, Y and Z, after the shear that makes those their principal axes. Without it,
     * the least lump would turn the measured axes of a stubby pellet to its diagonal. Lines along X stay along X.
     */
    static void alongOwnAxes(double[] points, Vec3 extents) {
        SymmetricMatrix spread = PrincipalExtents.covariance(points);
        Vec3 toZ = new Vec3(0, -spread.yz() / spread.yy(), 1);
        Vec3 withZ = spread.times(toZ);
        Vec3 toX = new Vec3(1, -spread.xy() / spread.yy(), 0).minus(toZ.times(withZ.x() / withZ.dot(toZ)));
        transform(points, toX, Vec3.UNIT_Y, toZ);
        Vec3 now = extents(points);
        by(points, new Vec3(extents.x() / now.x(), extents.y() / now.y(), extents.z() / now.z()));
    }

    /** Scales each axis by its own factor. */
    static void by(double[] points, Vec3 factors) {
        transform(
                points, Vec3.UNIT_X.times(factors.x()), Vec3.UNIT_Y.times(factors.y()), Vec3.UNIT_Z.times(factors.z()));
    }

    /**
     * Turns the points' principal axes to X, Y and Z, longest first, and gives them these extents. Their covariance
     * stays diagonal, so measuring them again finds exactly these extents.
     */
    public static void alongPrincipalAxes(double[] points, Vec3 extents) {
        Eigen axes = PrincipalExtents.axes(points);
        int longest = 0;
        int shortest = 2;
        double[] lengths = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            lengths[axis] = PrincipalExtents.along(points, axes.vector(axis));
        }
        for (int axis = 0; axis < 3; axis++) {
            longest = lengths[axis] > lengths[longest] ? axis : longest;
            shortest = lengths[axis] < lengths[shortest] ? axis : shortest;
        }
        int middle = 3 - longest - shortest;
        Vec3 first = axes.vector(longest);
        Vec3 second = axes.vector(middle);
        transform(
                points,
                first.times(extents.x() / lengths[longest]),
                second.times(extents.y() / lengths[middle]),
                first.cross(second).times(extents.z() / lengths[shortest]));
    }

    /** Multiplies by the matrix with these rows. */
    private static void transform(double[] points, Vec3 toX, Vec3 toY, Vec3 toZ) {
        for (int i = 0; i < points.length; i += 3) {
            double x = points[i];
            double y = points[i + 1];
            double z = points[i + 2];
            points[i] = toX.x() * x + toX.y() * y + toX.z() * z;
            points[i + 1] = toY.x() * x + toY.y() * y + toY.z() * z;
            points[i + 2] = toZ.x() * x + toZ.y() * y + toZ.z() * z;
        }
    }
}
