package dev.scree.raster;

import dev.scree.api.math.Vec3;
import dev.scree.geometry.Bounds;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Triangles that lie together, so that one test can find them all hidden. */
final class MeshPatch {
    private static final int TRIANGLES_EACH = 48;
    private static final int MOST_ALONG_A_SIDE = 48;

    /** The first corner of each triangle. */
    final int[] corners;

    final int[] points;
    final Vec3 center;
    final double radius;

    private MeshPatch(ShadedMesh mesh, int[] corners, BitSet scratch) {
        this.corners = corners;
        scratch.clear();
        for (int corner : corners) {
            for (int next = corner; next < corner + 3; next++) {
                scratch.set(mesh.triangles[next]);
            }
        }
        points = scratch.stream().toArray();
        Bounds box = Bounds.of(Arrays.stream(points).mapToObj(mesh::point));
        center = box.center();
        radius = box.size().length() / 2;
    }

    /** One for each cell of a grid that the surface passes through. */
    static List<MeshPatch> of(ShadedMesh mesh) {
        // A surface meets about four times the square of the cells along a side.
        int side = Math.min(MOST_ALONG_A_SIDE, 1 + (int) Math.sqrt(mesh.triangleCount() / (4.0 * TRIANGLES_EACH)));
        Vec3 least = mesh.box.min();
        Vec3 size = mesh.box.size();
        IntStream.Builder[] cells = new IntStream.Builder[side * side * side];
        for (int corner = 0; corner < mesh.triangles.length; corner += 3) {
            int cell = 0;
            for (int axis = 0; axis < 3; axis++) {
                double share = (mesh.points[3 * mesh.triangles[corner] + axis] - least.get(axis)) / size.get(axis);
                cell = cell * side + Math.min(side - 1, (int) (share * side));
            }
            cells[cell] = Objects.requireNonNullElseGet(cells[cell], IntStream::builder)
                    .add(corner);
        }
        BitSet scratch = new BitSet();
        return Arrays.stream(cells)
                .filter(Objects::nonNull)
                .map(cell -> new MeshPatch(mesh, cell.build().toArray(), scratch))
                .toList();
    }
}
