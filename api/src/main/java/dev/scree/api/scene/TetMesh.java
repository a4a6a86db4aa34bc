package dev.scree.api.scene;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Vec3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * An immutable solid of tetrahedra. Each is positive: its first three nodes run counter-clockwise seen from its fourth.
 * Compared by identity.
 */
public final class TetMesh {
    /** The corners of a tetrahedron's faces, counter-clockwise seen from outside. */
    private static final int[][] FACES = {{0, 2, 1}, {0, 1, 3}, {1, 2, 3}, {0, 3, 2}};

    private final double[] nodes;
    private final int[] tetrahedra;

    /**
     * Copies both arrays.
     *
     * @param nodes x, y and z of each node; each must belong to a tetrahedron
     * @param tetrahedra four node indices for each tetrahedron
     */
    public TetMesh(double[] nodes, int[] tetrahedra) {
        this.nodes = nodes.clone();
        this.tetrahedra = tetrahedra.clone();
        Require.that(
                nodes.length % 3 == 0 && tetrahedra.length % 4 == 0,
                "a mesh needs 3 numbers a node and 4 a tetrahedron");
        Require.that(tetrahedra.length > 0, "a mesh needs at least one tetrahedron");
        BitSet used = new BitSet();
        for (int index : this.tetrahedra) {
            Require.that(index >= 0 && index < nodes.length / 3, "a tetrahedron names a node that the mesh lacks");
            used.set(index);
        }
        Require.that(used.cardinality() == nodeCount(), "node " + used.nextClearBit(0) + " belongs to no tetrahedron");
        for (int index = 0; index < tetrahedronCount(); index++) {
            double volume = volume(index);
            if (!(volume > 0 && Double.isFinite(volume))) {
                throw new IllegalArgumentException("tetrahedron " + index + " is flat, inside out or not finite");
            }
        }
    }

    public int nodeCount() {
        return nodes.length / 3;
    }

    public int tetrahedronCount() {
        return tetrahedra.length / 4;
    }

    public Vec3 node(int index) {
        return Vec3.from(nodes, 3 * index);
    }

    /** The index of the node at one of a tetrahedron's corners, 0 to 3. */
    public int corner(int tetrahedron, int corner) {
        return tetrahedra[4 * tetrahedron + corner];
    }

    /** A copy of the coordinates. */
    public double[] nodes() {
        return nodes.clone();
    }

    /** A copy of the indices. */
    public int[] tetrahedra() {
        return tetrahedra.clone();
    }

    /** The volume of one tetrahedron. */
    public double volume(int tetrahedron) {
        Vec3 origin = node(corner(tetrahedron, 0));
        return node(corner(tetrahedron, 1))
                        .minus(origin)
                        .cross(node(corner(tetrahedron, 2)).minus(origin))
                        .dot(node(corner(tetrahedron, 3)).minus(origin))
                / 6;
    }

    public double volume() {
        return IntStream.range(0, tetrahedronCount()).mapToDouble(this::volume).sum();
    }

    /** Three node indices for each face that only one tetrahedron has, counter-clockwise seen from outside. */
    public int[] surface() {
        Map<List<Integer>, int[]> unpaired = new LinkedHashMap<>();
        for (int at = 0; at < tetrahedra.length; at += 4) {
            for (int[] corners : FACES) {
                int[] face = {tetrahedra[at + corners[0]], tetrahedra[at + corners[1]], tetrahedra[at + corners[2]]};
                int[] sorted = face.clone();
                Arrays.sort(sorted);
                List<Integer> key = List.of(sorted[0], sorted[1], sorted[2]);
                if (unpaired.remove(key) == null) {
                    unpaired.put(key, face);
                }
            }
        }
        return unpaired.values().stream().flatMapToInt(Arrays::stream).toArray();
    }

    /** A copy with each node moved by a map that does not mirror. */
    public TetMesh moved(UnaryOperator<Vec3> map) {
        double[] moved = new double[nodes.length];
        for (int index = 0; index < nodeCount(); index++) {
            Vec3 to = map.apply(node(index));
            moved[3 * index] = to.x();
            moved[3 * index + 1] = to.y();
            moved[3 * index + 2] = to.z();
        }
        return new TetMesh(moved, tetrahedra);
    }
}
