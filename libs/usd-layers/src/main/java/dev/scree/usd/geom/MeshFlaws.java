package dev.scree.usd.geom;

import dev.scree.api.math.Vec3;
import java.util.Arrays;

/**
 * What is wrong with the faces of a mesh. Edges are told apart by their points' indices, as authored.
 *
 * @param crowdedEdges edges of more than two faces
 * @param flippedEdges edges that their two faces walk in the same direction
 * @param emptyFaces faces without area
 */
public record MeshFlaws(int crowdedEdges, int flippedEdges, int emptyFaces) {
    /** Area over the square of a face's size, below which it is rounding. */
    private static final double THINNEST = 1e-12;

    public static MeshFlaws of(MeshData mesh) {
        long[] edges = edges(mesh.polygons());
        int crowded = 0;
        int flipped = 0;
        int next = 0;
        while (next < edges.length) {
            int first = next;
            while (next < edges.length && edges[next] >> 1 == edges[first] >> 1) {
                next++;
            }
            crowded += next - first > 2 ? 1 : 0;
            flipped += next - first == 2 && edges[first] == edges[first + 1] ? 1 : 0;
        }
        return new MeshFlaws(crowded, flipped, emptyFaces(mesh.polygons()));
    }

    /** Sorted. Each holds its lower index, its higher one, and in the last bit which way it is walked. */
    private static long[] edges(Polygons polygons) {
        int[] indices = polygons.indices();
        long[] edges = new long[indices.length];
        int found = 0;
        int first = 0;
        for (int corners : polygons.counts()) {
            for (int corner = 0; corners > 2 && corner < corners; corner++) {
                long from = indices[first + corner];
                long to = indices[first + (corner + 1) % corners];
                if (from != to) {
                    edges[found++] =
                            (Math.min(from, to) << Integer.SIZE) | (Math.max(from, to) << 1) | (from < to ? 0 : 1);
                }
            }
            first += corners;
        }
        long[] sorted = Arrays.copyOf(edges, found);
        Arrays.sort(sorted);
        return sorted;
    }

    private static int emptyFaces(Polygons polygons) {
        int empty = 0;
        int first = 0;
        for (int corners : polygons.counts()) {
            double area = 0;
            double size = 0;
            for (int corner = 1; corner < corners - 1; corner++) {
                Vec3 a = polygons.corner(first + corner).minus(polygons.corner(first));
                Vec3 b = polygons.corner(first + corner + 1).minus(polygons.corner(first));
                area += a.cross(b).length();
                size += a.dot(a) + b.dot(b);
            }
            empty += corners > 2 && area <= THINNEST * size ? 1 : 0;
            first += corners;
        }
        return empty;
    }
}
