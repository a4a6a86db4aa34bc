package dev.scree.shapes.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The cases of marching cubes, derived instead of listed. Bit {@code a} of a corner's number is its coordinate on axis
 * {@code a}; an edge's number is four times its lower corner plus its axis; a case has a bit for each inside corner.
 * A face with two inside corners on a diagonal always keeps them apart, so neighbouring cells agree and no mesh has holes.
 */
final class CubeCases {
    static final int EDGE_NUMBERS = 32;
    private static final int NONE = -1;

    /** For each case, three edges for each triangle, counter-clockwise seen from outside. */
    static final int[][] TRIANGLES = new int[256][];
    /** For each case, the edges that the surface crosses. */
    static final int[][] EDGES = new int[256][];
    /** For each case, bit {@code 2 * axis + side} is set if the surface crosses that face. */
    static final int[] FACES = new int[256];

    static {
        for (int inside = 0; inside < 256; inside++) {
            derive(inside);
        }
    }

    private CubeCases() {}

    private static void derive(int inside) {
        int[] next = new int[EDGE_NUMBERS];
        Arrays.fill(next, NONE);
        for (int face = 0; face < 6; face++) {
            if (link(inside, corners(face), next)) {
                FACES[inside] |= 1 << face;
            }
        }
        List<Integer> edges = new ArrayList<>();
        List<Integer> triangles = new ArrayList<>();
        for (int start = 0; start < EDGE_NUMBERS; start++) {
            if (next[start] != NONE && !edges.contains(start)) {
                List<Integer> loop = new ArrayList<>(List.of(start));
                for (int edge = next[start]; edge != start; edge = next[edge]) {
                    loop.add(edge);
                }
                edges.addAll(loop);
                fan(loop, triangles);
            }
        }
        EDGES[inside] = edges.stream().mapToInt(Integer::intValue).toArray();
        TRIANGLES[inside] = triangles.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Counter-clockwise seen from outside the cell. */
    private static int[] corners(int face) {
        int axis = face / 2;
        int base = (face % 2) << axis;
        int first = 1 << ((axis + 2 - face % 2) % 3);
        int second = 1 << ((axis + 1 + face % 2) % 3);
        return new int[] {base, base | first, base | first | second, base | second};
    }

    /** Going round a face, joins each edge that enters the body to the next that leaves it. Says whether there was any. */
    private static boolean link(int inside, int[] corners, int[] next) {
        boolean crossed = false;
        for (int i = 0; i < 4; i++) {
            if (!holds(inside, corners[i]) && holds(inside, corners[(i + 1) % 4])) {
                int last = i + 1;
                while (holds(inside, corners[(last + 1) % 4])) {
                    last++;
                }
                next[edge(corners[i], corners[(i + 1) % 4])] = edge(corners[last % 4], corners[(last + 1) % 4]);
                crossed = true;
            }
        }
        return crossed;
    }

    /** Fans from a point whose diagonals stay off the cell's faces, where a neighbour's could lie too. */
    private static void fan(List<Integer> loop, List<Integer> triangles) {
        while (hasDiagonalInFace(loop)) {
            Collections.rotate(loop, 1);
        }
        for (int i = 2; i < loop.size(); i++) {
            triangles.addAll(List.of(loop.get(0), loop.get(i - 1), loop.get(i)));
        }
    }

    private static boolean hasDiagonalInFace(List<Integer> loop) {
        for (int i = 2; i < loop.size() - 1; i++) {
            int first = loop.get(0);
            int other = loop.get(i);
            int varying = ((first / 4) ^ (other / 4)) | (1 << (first % 4)) | (1 << (other % 4));
            if (varying != 0b111) {
                return true;
            }
        }
        return false;
    }

    private static boolean holds(int inside, int corner) {
        return ((inside >> corner) & 1) != 0;
    }

    private static int edge(int corner, int other) {
        return 4 * Math.min(corner, other) + Integer.numberOfTrailingZeros(corner ^ other);
    }
}
