package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** How the triangles of a mesh join up. */
public final class MeshTopology {
    private MeshTopology() {}

    /** Whether the mesh bounds a volume: with equal points merged, each edge is walked equally often both ways. */
    public static boolean isClosed(TriangleMesh mesh) {
        int[] merged = firstEqualPoints(mesh);
        int[] triangles = mesh.triangles();
        long[] forward = new long[triangles.length];
        long[] backward = new long[triangles.length];
        for (int corner = 0; corner < triangles.length; corner++) {
            long from = merged[triangles[corner]];
            long to = merged[triangles[corner % 3 == 2 ? corner - 2 : corner + 1]];
            forward[corner] = (from << Integer.SIZE) | to;
            backward[corner] = (to << Integer.SIZE) | from;
        }
        Arrays.sort(forward);
        Arrays.sort(backward);
        return Arrays.equals(forward, backward);
    }

    private static int[] firstEqualPoints(TriangleMesh mesh) {
        Map<Vec3, Integer> first = new HashMap<>();
        int[] merged = new int[mesh.pointCount()];
        for (int i = 0; i < merged.length; i++) {
            // Adding zero turns -0.0 into 0.0, which a record would tell apart.
            Integer earlier = first.putIfAbsent(mesh.point(i).plus(Vec3.ZERO), i);
            merged[i] = earlier == null ? i : earlier;
        }
        return merged;
    }
}
