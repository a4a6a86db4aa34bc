package dev.scree.render.video;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.Tessellation;
import dev.scree.replay.ReplayShape;
import dev.scree.replay.ShapeType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** The triangles of a replay's shapes, at their real size. */
final class ShapeMeshes {
    static final double CREASE_DEGREES = 20;
    static final double SMOOTH_DEGREES = 80;
    private static final int PARTICLE_POINTS = 32;

    private ShapeMeshes() {}

    static boolean isEndless(ReplayShape shape) {
        return shape.type() == ShapeType.PLANE
                && (shape.size().x() <= 0 || shape.size().y() <= 0);
    }

    /** Absent for an endless plane, and for a round shape without a radius. */
    static Optional<TriangleMesh> of(ReplayShape shape) {
        Vec3 size = shape.size();
        if (isEndless(shape) || (!shape.type().isMesh() && size.x() <= 0)) {
            return Optional.empty();
        }
        Vec3 upright = new Vec3(size.x(), size.x(), size.y());
        return Optional.of(
                switch (shape.type()) {
                    case PLANE -> stretched(new Shape.Box(new Vec3(0.5, 0.5, 1)), new Vec3(size.x(), size.y(), 0));
                    case BOX -> stretched(new Shape.Box(new Vec3(1, 1, 1)), size);
                    case SPHERE -> Tessellation.mesh(new Shape.Sphere(size.x()));
                    case ELLIPSOID -> stretched(new Shape.Sphere(1), size);
                    case CAPSULE ->
                        Tessellation.mesh(
                                size.y() > 0 ? new Shape.Capsule(size.x(), size.y()) : new Shape.Sphere(size.x()));
                    case CYLINDER -> stretched(new Shape.Cylinder(1, 1), upright);
                    case CONE -> stretched(new Shape.Cone(1, 1), upright);
                    case MESH, CONVEX_MESH -> stretched(new Shape.Mesh(Objects.requireNonNull(shape.mesh())), size);
                });
    }

    /** A unit ball of few triangles, since there may be many thousands. */
    static TriangleMesh particle() {
        return ConvexHull.reduced(
                        ConvexHull.of(coordinates(Tessellation.mesh(new Shape.Sphere(1))))
                                .points(),
                        PARTICLE_POINTS)
                .toMesh();
    }

    static TriangleMesh mesh(List<Vec3> points, int[] triangles) {
        float[] flat = new float[3 * points.size()];
        for (int i = 0; i < flat.length; i++) {
            flat[i] = (float) points.get(i / 3).get(i % 3);
        }
        return new TriangleMesh(flat, triangles);
    }

    private static double[] coordinates(TriangleMesh mesh) {
        return IntStream.range(0, 3 * mesh.pointCount())
                .mapToDouble(i -> mesh.point(i / 3).get(i % 3))
                .toArray();
    }

    private static TriangleMesh stretched(Shape unit, Vec3 scale) {
        TriangleMesh mesh = Tessellation.mesh(unit);
        return mesh(
                IntStream.range(0, mesh.pointCount())
                        .mapToObj(mesh::point)
                        .map(point -> new Vec3(point.x() * scale.x(), point.y() * scale.y(), point.z() * scale.z()))
                        .toList(),
                mesh.triangles());
    }
}
