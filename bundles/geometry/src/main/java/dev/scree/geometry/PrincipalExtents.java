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
        Eigen eigen = scatter(points).eigen();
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
            low = Math.min(low, along);
            high = Math.max(high, along);
        }
        return high - low;
    }

    private static SymmetricMatrix scatter(double[] points) {
        Vec3 sum = Vec3.ZERO;
        for (int i = 0; i < points.length; i += 3) {
            sum = sum.plus(Vec3.from(points, i));
        }
        Vec3 mean = sum.times(3.0 / points.length);
        SymmetricMatrix scatter = SymmetricMatrix.diagonal(Vec3.ZERO);
        for (int i = 0; i < points.length; i += 3) {
            scatter = scatter.plus(SymmetricMatrix.outer(Vec3.from(points, i).minus(mean)));
        }
        return scatter;
    }
}
