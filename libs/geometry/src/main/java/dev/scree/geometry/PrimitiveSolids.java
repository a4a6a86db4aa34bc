package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;

/** The closed forms of primitive shapes at density 1. */
final class PrimitiveSolids {
    private PrimitiveSolids() {}

    static Solid of(Shape shape) {
        if (shape instanceof Shape.Sphere sphere) {
            return capsule(sphere.radiusM(), 0);
        }
        if (shape instanceof Shape.Capsule capsule) {
            return capsule(capsule.radiusM(), capsule.halfHeightM());
        }
        if (shape instanceof Shape.Box box) {
            return box(box.halfExtentsM());
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            return cylinder(cylinder.radiusM(), cylinder.halfHeightM());
        }
        if (shape instanceof Shape.Cone cone) {
            return cone(cone.radiusM(), cone.halfHeightM());
        }
        throw new IllegalArgumentException("a plane has no finite mass");
    }

    private static Solid box(Vec3 half) {
        double mass = 8 * half.x() * half.y() * half.z();
        Vec3 squares = new Vec3(half.x() * half.x(), half.y() * half.y(), half.z() * half.z());
        return new Solid(
                mass,
                Vec3.ZERO,
                SymmetricMatrix.diagonal(squares).traceComplement().times(mass / 3));
    }

    private static Solid cylinder(double r, double h) {
        double mass = 2 * Math.PI * r * r * h;
        return aboutZ(mass, 0, mass * (r * r / 4 + h * h / 3), mass * r * r / 2);
    }

    private static Solid capsule(double r, double h) {
        Solid shaft = cylinder(r, h);
        double caps = 4 * Math.PI * r * r * r / 3;
        double ball = 2 * r * r / 5;
        return aboutZ(
                shaft.mass() + caps,
                0,
                shaft.inertia().xx() + caps * (ball + h * h + 3 * h * r / 4),
                shaft.inertia().zz() + caps * ball);
    }

    private static Solid cone(double r, double h) {
        double mass = 2 * Math.PI * r * r * h / 3;
        return aboutZ(mass, -h / 2, 3 * mass * (r * r + h * h) / 20, 3 * mass * r * r / 10);
    }

    private static Solid aboutZ(double mass, double centerZ, double across, double axial) {
        return new Solid(mass, new Vec3(0, 0, centerZ), SymmetricMatrix.diagonal(new Vec3(across, across, axial)));
    }
}
