package dev.scree.raster;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.Bounds;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Triangles with a normal at each corner: smooth across gentle edges, and sharp across creases. */
public final class ShadedMesh {
    /** Bounds the work at a point where thousands of triangles meet, as at the hub of a fan. */
    private static final int MOST_NEIGHBOURS = 64;

    final float[] points;
    final int[] triangles;
    /** Three numbers for each entry of {@link #triangles}. */
    final float[] normals;

    final Bounds box;
    private final List<MeshPatch> patches;

    /** Faces that meet at more than {@code creaseDegrees} keep their edge. */
    public ShadedMesh(TriangleMesh mesh, double creaseDegrees) {
        points = mesh.points();
        triangles = mesh.triangles();
        normals = new float[3 * triangles.length];
        Vec3[] areas = new Vec3[mesh.triangleCount()];
        Arrays.setAll(areas, face -> {
            Vec3 first = mesh.point(triangles[3 * face]);
            return mesh.point(triangles[3 * face + 1])
                    .minus(first)
                    .cross(mesh.point(triangles[3 * face + 2]).minus(first));
        });
        blendNormals(areas, Math.cos(Math.toRadians(creaseDegrees)));
        box = Bounds.of(IntStream.range(0, points.length / 3).mapToObj(this::point));
        patches = MeshPatch.of(this);
    }

    List<MeshPatch> patches() {
        return patches;
    }

    private void blendNormals(Vec3[] areas, double creaseCosine) {
        Vec3[] directions = Arrays.stream(areas).map(Vec3::normalized).toArray(Vec3[]::new);
        // The corners at each point, as linked lists.
        int[] lastCorner = new int[points.length / 3];
        int[] earlierCorner = new int[triangles.length];
        Arrays.fill(lastCorner, -1);
        Vector3d sum = new Vector3d();
        for (int corner = 0; corner < triangles.length; corner++) {
            earlierCorner[corner] = lastCorner[triangles[corner]];
            lastCorner[triangles[corner]] = corner;
        }
        for (int corner = 0; corner < triangles.length; corner++) {
            PointMaps.set(sum, areas[corner / 3]);
            int other = lastCorner[triangles[corner]];
            for (int seen = 0; other >= 0 && seen < MOST_NEIGHBOURS; seen++) {
                if (other != corner && directions[other / 3].dot(directions[corner / 3]) >= creaseCosine) {
                    Vec3 area = areas[other / 3];
                    sum.add(area.x(), area.y(), area.z());
                }
                other = earlierCorner[other];
            }
            Vector3d normal = sum.length() > 0 ? sum.normalize() : sum.set(0, 0, 1);
            for (int axis = 0; axis < 3; axis++) {
                normals[3 * corner + axis] = (float) normal.get(axis);
            }
        }
    }

    public int triangleCount() {
        return triangles.length / 3;
    }

    Vec3 point(int index) {
        return new Vec3(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }
}
