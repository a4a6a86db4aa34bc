package dev.scree.usd.geom;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Solid;
import dev.scree.usd.stage.Prim;
import java.util.Optional;

/** A sphere, capsule, cylinder or cone along the Z of its pose. Its radius takes the largest scale across that axis. */
record RoundForm(String kind, Pose pose, double radius, double halfHeight) implements PlacedGeometry {
    private static final String SPHERE = "sphere";
    private static final String CAPSULE = "capsule";
    private static final String CYLINDER = "cylinder";
    private static final String CONE = "cone";

    static Optional<PlacedGeometry> of(Prim prim, Affine world) {
        return switch (prim.typeName()) {
            case "Sphere" -> Optional.of(sphere(prim, world));
            case "Capsule" -> Optional.of(axial(CAPSULE, prim, world, prim.number("radius", 0.5), 1));
            case "Cylinder" -> Optional.of(axial(CYLINDER, prim, world, prim.number("radius", 1), 2));
            case "Cone" -> Optional.of(axial(CONE, prim, world, prim.number("radius", 1), 2));
            case "Capsule_1" -> untapered(prim, 0.5).map(radius -> axial(CAPSULE, prim, world, radius, 1));
            case "Cylinder_1" -> untapered(prim, 1).map(radius -> axial(CYLINDER, prim, world, radius, 2));
            default -> Optional.empty();
        };
    }

    /** The prim's placement, with Z along the image of its {@code axis}. */
    static Pose alongAxis(Prim prim, Affine world) {
        int axis = Axes.of(prim, "axis", "Z");
        Vec3 z = world.axis(axis).normalized();
        Vec3 y = z.cross(world.axis((axis + 1) % 3)).normalized();
        Quat rotation = Quat.fromAxes(y.cross(z), y, z);
        return new Pose(world.origin(), rotation.isUnit() ? rotation : Axes.fromX((axis + 1) % 3));
    }

    @Override
    public Solid solid() {
        return hasVolume()
                ? Solid.of(shape(true).shape()).transformed(pose)
                : new Solid(0, pose.position(), NO_INERTIA);
    }

    @Override
    public Optional<Bounds> bounds() {
        Vec3 axis = pose.rotation().rotate(Vec3.UNIT_Z);
        Vec3 rim = kind.equals(SPHERE) || kind.equals(CAPSULE)
                ? new Vec3(radius, radius, radius)
                : new Vec3(sine(axis.x()), sine(axis.y()), sine(axis.z())).times(radius);
        Vec3 tip = axis.times(halfHeight);
        Bounds top = Bounds.around(pose.position().plus(tip), kind.equals(CONE) ? Vec3.ZERO : rim);
        return Optional.of(top.union(Bounds.around(pose.position().minus(tip), rim)));
    }

    @Override
    public Posed shape(boolean dynamic) {
        if (!hasVolume()) {
            throw new IllegalArgumentException("its radius, its height or a scale is zero");
        }
        return new Posed(
                switch (kind) {
                    case CYLINDER -> new Shape.Cylinder(radius, halfHeight);
                    case CONE -> new Shape.Cone(radius, halfHeight);
                    default -> halfHeight == 0 ? new Shape.Sphere(radius) : new Shape.Capsule(radius, halfHeight);
                },
                pose);
    }

    private boolean hasVolume() {
        return radius != 0 && (halfHeight != 0 || kind.equals(SPHERE) || kind.equals(CAPSULE));
    }

    private static PlacedGeometry sphere(Prim prim, Affine world) {
        Vec3 scale = world.scale();
        return new RoundForm(
                SPHERE,
                world.rigid(),
                Math.abs(prim.number("radius", 1)) * Math.max(scale.x(), Math.max(scale.y(), scale.z())),
                0);
    }

    private static PlacedGeometry axial(String kind, Prim prim, Affine world, double radius, double usualHeight) {
        int axis = Axes.of(prim, "axis", "Z");
        Vec3 scale = world.scale();
        double across = Math.max(scale.get((axis + 1) % 3), scale.get((axis + 2) % 3));
        return new RoundForm(
                kind,
                alongAxis(prim, world),
                Math.abs(radius) * across,
                Math.abs(prim.number("height", usualHeight)) * scale.get(axis) / 2);
    }

    private static Optional<Double> untapered(Prim prim, double usualRadius) {
        double top = prim.number("radiusTop", usualRadius);
        return top == prim.number("radiusBottom", usualRadius) ? Optional.of(top) : Optional.empty();
    }

    private static double sine(double cosine) {
        return Math.sqrt(Math.max(0, 1 - cosine * cosine));
    }
}
