package dev.scree.raster;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import java.util.function.DoublePredicate;

/** Where a ray first meets a round shape or a plane, in the shape's own frame. */
final class RayHit {
    private final Vec3 origin;
    private final Vec3 direction;

    /** In lengths of the direction; infinite for a miss. */
    double distance = Double.POSITIVE_INFINITY;

    /** Not of unit length. */
    Vec3 normal = Vec3.UNIT_Z;

    RayHit(Shape shape, Vec3 origin, Vec3 direction) {
        this.origin = origin;
        this.direction = direction;
        if (shape instanceof Shape.Sphere sphere) {
            quadric(1, 0, sphere.radiusM(), z -> true);
        } else if (shape instanceof Shape.Capsule capsule) {
            double end = capsule.halfHeightM();
            quadric(0, 0, capsule.radiusM(), z -> Math.abs(z) <= end);
            quadric(1, end, capsule.radiusM(), z -> z >= end);
            quadric(1, -end, capsule.radiusM(), z -> z <= -end);
        } else if (shape instanceof Shape.Cylinder cylinder) {
            double end = cylinder.halfHeightM();
            quadric(0, 0, cylinder.radiusM(), z -> Math.abs(z) <= end);
            disc(end, cylinder.radiusM());
            disc(-end, cylinder.radiusM());
        } else if (shape instanceof Shape.Cone cone) {
            double end = cone.halfHeightM();
            quadric(-Math.pow(cone.radiusM() / (2 * end), 2), end, 0, z -> Math.abs(z) <= end);
            disc(-end, cone.radiusM());
        } else {
            disc(0, Double.POSITIVE_INFINITY);
        }
    }

    /** The surface x^2 + y^2 + weight (z - middle)^2 = radius^2, at the heights that belong to the shape. */
    private void quadric(double weight, double middle, double radius, DoublePredicate heights) {
        double z = origin.z() - middle;
        double a =
                direction.x() * direction.x() + direction.y() * direction.y() + weight * direction.z() * direction.z();
        double halfB = origin.x() * direction.x() + origin.y() * direction.y() + weight * z * direction.z();
        double c = origin.x() * origin.x() + origin.y() * origin.y() + weight * z * z - radius * radius;
        // This form also holds where a is zero, as along a cone's side. A miss gives NaN, which no test passes.
        double q = -(halfB + Math.copySign(Math.sqrt(halfB * halfB - a * c), halfB));
        for (double along : new double[] {q / a, c / q}) {
            if (along > 0 && along < distance && heights.test(origin.z() + along * direction.z())) {
                Vec3 point = origin.plus(direction.times(along));
                distance = along;
                normal = new Vec3(point.x(), point.y(), weight * (point.z() - middle));
            }
        }
    }

    private void disc(double height, double radius) {
        double along = (height - origin.z()) / direction.z();
        double x = origin.x() + along * direction.x();
        double y = origin.y() + along * direction.y();
        if (along > 0 && along < distance && x * x + y * y <= radius * radius) {
            distance = along;
            normal = Vec3.UNIT_Z;
        }
    }
}
