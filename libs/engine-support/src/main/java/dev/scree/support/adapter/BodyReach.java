package dev.scree.support.adapter;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Shape;
import java.util.List;
import java.util.function.IntFunction;

/**
 * How thick a body is and how far it reaches, which together say how far it may move in a step.
 *
 * @param thicknessM the least extent of its colliders along its principal axes or its own
 * @param radiusM about the farthest that a collider reaches from the centre of mass
 */
public record BodyReach(double thicknessM, double radiusM) {
    private static final List<Vec3> AXES = List.of(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z);

    /** Of a body that has colliders, none of them a plane. */
    public static BodyReach of(Body body) {
        Quat principal = body.mass().map(MassProperties::principalAxes).orElse(Quat.IDENTITY);
        double thickness = Double.POSITIVE_INFINITY;
        double radius = 0;
        for (Quat frame : List.of(Quat.IDENTITY, principal)) {
            for (Vec3 axis : AXES) {
                Vec3 direction = frame.rotate(axis);
                double ahead = reach(body, direction);
                double behind = reach(body, direction.times(-1));
                thickness = Math.min(thickness, ahead + behind);
                radius = Math.max(radius, Math.max(ahead, behind));
            }
        }
        return new BodyReach(thickness, radius);
    }

    /** Of a single shape that is not a plane, along its own axes. */
    public static double thicknessOf(Shape shape) {
        return AXES.stream()
                .mapToDouble(axis -> reach(shape, axis) + reach(shape, axis.times(-1)))
                .min()
                .orElseThrow();
    }

    private static double reach(Body body, Vec3 direction) {
        double farthest = Double.NEGATIVE_INFINITY;
        for (Collider collider : body.colliders()) {
            Pose pose = collider.pose();
            double offset = pose.position().minus(body.centerOfMassM()).dot(direction);
            farthest = Math.max(
                    farthest,
                    offset + reach(collider.shape(), pose.rotation().inverse().rotate(direction)));
        }
        return farthest;
    }

    /** How far a shape extends from its origin along a unit direction. */
    private static double reach(Shape shape, Vec3 direction) {
        double across = Math.sqrt(direction.x() * direction.x() + direction.y() * direction.y());
        double along = Math.abs(direction.z());
        if (shape instanceof Shape.Sphere sphere) {
            return sphere.radiusM();
        }
        if (shape instanceof Shape.Box box) {
            Vec3 half = box.halfExtentsM();
            return half.x() * Math.abs(direction.x()) + half.y() * Math.abs(direction.y()) + half.z() * along;
        }
        if (shape instanceof Shape.Capsule capsule) {
            return capsule.radiusM() + capsule.halfHeightM() * along;
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            return cylinder.radiusM() * across + cylinder.halfHeightM() * along;
        }
        if (shape instanceof Shape.Cone cone) {
            double apex = cone.halfHeightM() * direction.z();
            return Math.max(apex, cone.radiusM() * across - apex);
        }
        if (shape instanceof Shape.Hull hull) {
            return reach(hull.pointCount(), hull::point, direction);
        }
        if (shape instanceof Shape.Mesh mesh) {
            return reach(mesh.triangles().pointCount(), mesh.triangles()::point, direction);
        }
        throw new IllegalArgumentException("an endless shape has no extent");
    }

    private static double reach(int count, IntFunction<Vec3> points, Vec3 direction) {
        double farthest = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < count; index++) {
            farthest = Math.max(farthest, points.apply(index).dot(direction));
        }
        return farthest;
    }
}
