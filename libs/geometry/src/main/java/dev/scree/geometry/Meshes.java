package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Joins and transforms triangle meshes. */
public final class Meshes {
    private Meshes() {}

    /** One mesh of the visuals, each scaled and placed. Points that coincide become one. */
    public static TriangleMesh joined(List<Visual> parts) {
        int cornerCount =
                parts.stream().mapToInt(part -> 3 * part.mesh().triangleCount()).sum();
        float[] points = new float
                [3 * parts.stream().mapToInt(part -> part.mesh().pointCount()).sum()];
        int[] corners = new int[cornerCount];
        int point = 0;
        int corner = 0;
        for (Visual part : parts) {
            for (int own : part.mesh().triangles()) {
                corners[corner++] = point + own;
            }
            for (int own = 0; own < part.mesh().pointCount(); own++) {
                put(
                        points,
                        point++,
                        part.pose().transform(part.mesh().point(own).times(part.scale())));
            }
        }
        return welded(points, corners);
    }

    /** Makes one of the points that coincide, and leaves out those that no triangle has. */
    public static TriangleMesh welded(float[] points, int[] corners) {
        record Point(float x, float y, float z) {}
        Map<Point, Integer> known = new HashMap<>();
        float[] kept = new float[points.length];
        int[] renamed = new int[corners.length];
        for (int at = 0; at < corners.length; at++) {
            int from = 3 * corners[at];
            renamed[at] = known.computeIfAbsent(
                    new Point(points[from] + 0f, points[from + 1] + 0f, points[from + 2] + 0f), added -> known.size());
            System.arraycopy(points, from, kept, 3 * renamed[at], 3);
        }
        return new TriangleMesh(Arrays.copyOf(kept, 3 * known.size()), renamed);
    }

    /** Scaled along each axis. A mirrored mesh still faces the same way. */
    public static TriangleMesh stretched(TriangleMesh mesh, Vec3 factors) {
        float[] points = mesh.points();
        for (int at = 0; at < points.length; at++) {
            points[at] = (float) (points[at] * factors.get(at % 3));
        }
        TriangleMesh stretched = new TriangleMesh(points, mesh.triangles());
        return factors.x() * factors.y() * factors.z() < 0 ? flipped(stretched) : stretched;
    }

    public static TriangleMesh flipped(TriangleMesh mesh) {
        int[] corners = mesh.triangles();
        int[] turned = new int[corners.length];
        Arrays.setAll(turned, at -> corners[at - at % 3 + (3 - at % 3) % 3]);
        return new TriangleMesh(mesh.points(), turned);
    }

    /** Whether it is closed, and its faces point inwards. */
    public static boolean isInsideOut(TriangleMesh mesh) {
        return signedVolume(mesh) < 0 && MeshTopology.isClosed(mesh);
    }

    /** Negative if the faces point inwards. */
    public static double signedVolume(TriangleMesh mesh) {
        int[] corners = mesh.triangles();
        Vec3 origin = mesh.point(0);
        double sum = 0;
        for (int at = 0; at < corners.length; at += 3) {
            sum += mesh.point(corners[at])
                    .minus(origin)
                    .dot(mesh.point(corners[at + 1])
                            .minus(origin)
                            .cross(mesh.point(corners[at + 2]).minus(origin)));
        }
        return sum / 6;
    }

    /** What a closed mesh encloses at density 1, and else what its hull does; empty for what is flat or endless. */
    public static Optional<Solid> filled(Shape shape) {
        try {
            boolean open = shape instanceof Shape.Mesh mesh && !MeshTopology.isClosed(mesh.triangles());
            return Optional.of(Solid.of(open ? new Shape.Hull(Convex.of(shape).points()) : shape));
        } catch (IllegalArgumentException noVolume) {
            return Optional.empty();
        }
    }

    /** All that colliders fill, in their body's frame. */
    public static Optional<Solid> filled(List<Collider> colliders) {
        return colliders.stream()
                .flatMap(collider -> filled(collider.shape()).map(solid -> solid.transformed(collider.pose())).stream())
                .reduce(Solid::plus);
    }

    static void put(float[] points, int index, Vec3 point) {
        for (int axis = 0; axis < 3; axis++) {
            points[3 * index + axis] = (float) point.get(axis);
        }
    }
}
