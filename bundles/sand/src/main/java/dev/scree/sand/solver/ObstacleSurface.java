package dev.scree.sand.solver;

import dev.scree.api.math.Vec3;

/** The shape of an obstacle, about its own origin and along the world's axes. */
public sealed interface ObstacleSurface {
    /** Replaces the first three numbers, a point, with the outward normal nearest to it, and returns its height above the surface. */
    double probe(double[] point);

    /** One over the radius of curvature. */
    default double curvature() {
        return 0;
    }

    /** All that lies behind a plane is solid. */
    record HalfSpace(Vec3 normal) implements ObstacleSurface {
        @Override
        public double probe(double[] point) {
            double height = along(point, normal);
            SphereArray.put(point, 0, normal);
            return height;
        }
    }

    /** A sheet with two sides and no thickness, spanned by two unit vectors at right angles. */
    record Rectangle(Vec3 lengthwise, Vec3 widthwise, double length, double width) implements ObstacleSurface {
        @Override
        public double probe(double[] point) {
            double u = Math.max(-length / 2, Math.min(length / 2, along(point, lengthwise)));
            double v = Math.max(-width / 2, Math.min(width / 2, along(point, widthwise)));
            point[0] -= u * lengthwise.x() + v * widthwise.x();
            point[1] -= u * lengthwise.y() + v * widthwise.y();
            point[2] -= u * lengthwise.z() + v * widthwise.z();
            return normalize(point);
        }
    }

    /** A solid sphere. */
    record Ball(double radius) implements ObstacleSurface {
        @Override
        public double probe(double[] point) {
            return normalize(point) - radius;
        }

        @Override
        public double curvature() {
            return 1 / radius;
        }
    }

    private static double along(double[] point, Vec3 direction) {
        return point[0] * direction.x() + point[1] * direction.y() + point[2] * direction.z();
    }

    private static double normalize(double[] vector) {
        double length = Math.sqrt(vector[0] * vector[0] + vector[1] * vector[1] + vector[2] * vector[2]);
        double inverse = 1 / (length + Lanes.TINY);
        vector[0] *= inverse;
        vector[1] *= inverse;
        vector[2] *= inverse;
        return length;
    }
}
