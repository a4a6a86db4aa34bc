package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import java.util.Arrays;

/** Measures a cloud of points along the principal axes of its covariance. */
public final class PrincipalExtents {
    private PrincipalExtents() {}

    /**
     * The extents, longest first. Where two axes have the same variance, as in a cube, any pair across them may be used.
     *
     * @param points x, y and z of at least one point
     */
    public static Vec3 of(double[] points) {
        Eigen eigen = axes(points);
        double[] extents = new double[3];
        Arrays.setAll(extents, axis -> along(points, eigen.vector(axis)));
        Arrays.sort(extents);
        return new Vec3(extents[2], extents[1], extents[0]);
    }

    /** The extent of the points along a unit direction. */
    public static double along(double[] points, Vec3 direction) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < points.length; i += 3) {
            double along = direction.x() * points[i] + direction.y() * points[i + 1] + direction.z() * points[i + 2];
            // Predictable branches are several times faster here than Math.min and Math.max.
            if (along < low) {
                low = along;
            }
            if (along > high) {
                high = along;
            }
        }
        return high - low;
    }

    /** The principal axes, and the variance along each. */
    public static Eigen axes(double[] points) {
        return covariance(points).eigen();
    }

    public static SymmetricMatrix covariance(double[] points) {
        Vec3 mean = Coordinates.mean(points);
        double xx = 0;
        double yy = 0;
        double zz = 0;
        double xy = 0;
        double xz = 0;
        double yz = 0;
        for (int i = 0; i < points.length; i += 3) {
            double x = points[i] - mean.x();
            double y = points[i + 1] - mean.y();
            double z = points[i + 2] - mean.z();
            xx += x * x;
            yy += y * y;
            zz += z * z;
            xy += x * y;
            xz += x * z;
            yz += y * z;
        }
        return new SymmetricMatrix(xx, yy, zz, xy, xz, yz).times(3.0 / points.length);
    }
}
