package dev.scree.usd.geom;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Solid;
import java.util.Optional;

/** A mesh in the world, and the approximation by which it collides. */
public record MeshForm(MeshData mesh, Affine world, String approximation) implements PlacedGeometry {
    public static final String EXACT = "none";
    public static final String CONVEX_HULL = "convexHull";

    /** Thickness over length, below which geometry counts as flat. */
    static final double FLATTEST = 1e-6;

    @Override
    public String kind() {
        return "mesh";
    }

    @Override
    public Solid solid() {
        Optional<Solid> local = isFlat() ? Optional.empty() : mesh.solid(approximation.equals(CONVEX_HULL));
        return local.map(world::solid).orElseGet(() -> new Solid(0, world.point(mesh.mean()), NO_INERTIA));
    }

    @Override
    public Optional<Bounds> bounds() {
        return mesh.isEmpty() ? Optional.empty() : Optional.of(Bounds.of(world.points(mesh.outerPoints())));
    }

    @Override
    public Posed shape(boolean dynamic) {
        if (mesh.isEmpty()) {
            throw new IllegalArgumentException("it has no points");
        }
        if (approximation.equals("boundingSphere")) {
            return boundingSphere();
        }
        if (isFlat()) {
            if (dynamic) {
                throw new IllegalArgumentException("it is flat, so it has no volume");
            }
            return triangles();
        }
        return switch (approximation) {
            case CONVEX_HULL -> new Posed(mesh.hullShape(world), world.rigid());
            case "boundingCube" -> boundingBox().shape(dynamic);
            default -> triangles();
        };
    }

    /** Whether it has points, and all lie in one plane. */
    public boolean isFlat() {
        Vec3 spread = world.moments(mesh.scatter()).eigen().values();
        double least = Math.min(spread.x(), Math.min(spread.y(), spread.z()));
        double most = Math.max(spread.x(), Math.max(spread.y(), spread.z()));
        return !mesh.isEmpty() && least <= FLATTEST * FLATTEST * most;
    }

    private Posed triangles() {
        return new Posed(new Shape.Mesh(mesh.placedTriangles(world)), world.rigid());
    }

    private PlacedGeometry boundingBox() {
        Bounds box = Bounds.of(mesh.outerPoints());
        return new BoxForm(world.times(Affine.translation(box.center()))
                .times(Affine.scaling(box.size().times(0.5))));
    }

    private Posed boundingSphere() {
        Vec3 center = world.point(Bounds.of(mesh.outerPoints()).center());
        double[] points = world.points(mesh.outerPoints());
        double radius = 0;
        for (int i = 0; i < points.length; i += 3) {
            radius = Math.max(radius, Vec3.from(points, i).minus(center).length());
        }
        return new Posed(
                new Shape.Sphere(radius), new Pose(center, world.rigid().rotation()));
    }
}
