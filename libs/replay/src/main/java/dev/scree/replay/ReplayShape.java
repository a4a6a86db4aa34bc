package dev.scree.replay;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.ConvexHull;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A shape to draw.
 *
 * @param body the index of the body that carries it, or {@link #STATIC}
 * @param size in m, with the meaning that its type gives it
 * @param pose within its body, or in the world when it is static
 * @param mesh present exactly when the type is a mesh
 * @param visualOnly whether it is what the body looks like, and not a collider
 */
public record ReplayShape(
        int body, ShapeType type, Vec3 size, Pose pose, @Nullable TriangleMesh mesh, boolean visualOnly) {
    /** The body of a shape that never moves. */
    public static final int STATIC = -1;

    public ReplayShape {
        if (type.isMesh() != (mesh != null)) {
            throw new IllegalArgumentException("mesh shapes, and no others, have vertices");
        }
    }

    /** A collider. */
    public ReplayShape(int body, ShapeType type, Vec3 size, Pose pose, @Nullable TriangleMesh mesh) {
        this(body, type, size, pose, mesh, false);
    }

    ReplayShape asVisualOnly() {
        return new ReplayShape(body, type, size, pose, mesh, true);
    }

    /** A collider's shape as an engine sees it. */
    public static ReplayShape of(int body, Shape shape, Pose pose) {
        if (shape instanceof Shape.Sphere sphere) {
            return new ReplayShape(body, ShapeType.SPHERE, new Vec3(sphere.radiusM(), 0, 0), pose, null);
        } else if (shape instanceof Shape.Box box) {
            return new ReplayShape(body, ShapeType.BOX, box.halfExtentsM(), pose, null);
        } else if (shape instanceof Shape.Capsule capsule) {
            return new ReplayShape(
                    body, ShapeType.CAPSULE, new Vec3(capsule.radiusM(), capsule.halfHeightM(), 0), pose, null);
        } else if (shape instanceof Shape.Cylinder cylinder) {
            return new ReplayShape(
                    body, ShapeType.CYLINDER, new Vec3(cylinder.radiusM(), cylinder.halfHeightM(), 0), pose, null);
        } else if (shape instanceof Shape.Cone cone) {
            return new ReplayShape(body, ShapeType.CONE, new Vec3(cone.radiusM(), cone.halfHeightM(), 0), pose, null);
        } else if (shape instanceof Shape.Mesh mesh) {
            return ofMesh(body, ShapeType.MESH, mesh.triangles(), pose);
        } else if (shape instanceof Shape.Hull hull) {
            return ofMesh(
                    body, ShapeType.CONVEX_MESH, ConvexHull.of(hull.pointsM()).toMesh(), pose);
        }
        return new ReplayShape(body, ShapeType.PLANE, Vec3.ZERO, pose, null);
    }

    /** Centres the vertices and brings them within 1, so that a few digits hold a sand grain as well as a crate. */
    private static ReplayShape ofMesh(int body, ShapeType type, TriangleMesh mesh, Pose pose) {
        float[] points = mesh.points();
        double[] center = new double[3];
        double reach = Float.MIN_NORMAL;
        for (int axis = 0; axis < 3; axis++) {
            DoubleSummaryStatistics span = IntStream.iterate(axis, i -> i < points.length, i -> i + 3)
                    .mapToDouble(i -> points[i])
                    .summaryStatistics();
            center[axis] = (span.getMin() + span.getMax()) / 2;
            reach = Math.max(reach, span.getMax() - center[axis]);
        }
        for (int i = 0; i < points.length; i++) {
            points[i] = (float) ((points[i] - center[i % 3]) / reach);
        }
        return new ReplayShape(
                body,
                type,
                new Vec3(reach, reach, reach),
                pose.times(Pose.at(center[0], center[1], center[2])),
                new TriangleMesh(points, mesh.triangles()));
    }
}
