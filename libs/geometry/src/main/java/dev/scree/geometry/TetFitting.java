package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TetMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Draws a lattice's outer nodes onto a surface and smooths the rest, while no tetrahedron gets poor. */
final class TetFitting {
    private static final int PASSES = 10;
    private static final int HALVINGS = 4;
    /** The share of the way to the middle of its neighbours that a node goes in one pass. */
    private static final double SMOOTHING = 0.5;

    private final TetMesh lattice;
    private final SurfaceSamples surface;
    private final Vec3[] nodes;
    private final List<List<Integer>> tetrahedraAt = new ArrayList<>();
    private final BitSet outer = new BitSet();

    TetFitting(TetMesh lattice, SurfaceSamples surface) {
        this.lattice = lattice;
        this.surface = surface;
        nodes = IntStream.range(0, lattice.nodeCount()).mapToObj(lattice::node).toArray(Vec3[]::new);
        Arrays.stream(nodes).forEach(node -> tetrahedraAt.add(new ArrayList<>()));
        int[] corners = lattice.tetrahedra();
        for (int at = 0; at < corners.length; at++) {
            tetrahedraAt.get(corners[at]).add(at / 4);
        }
        Arrays.stream(lattice.surface()).forEach(outer::set);
    }

    /** Flat faces cut inside a curved surface, so the outer nodes stand off it by as much as gives the volume back. */
    TetMesh fit(double volume, double area) {
        double standOff = 0;
        for (int pass = 0; pass < PASSES; pass++) {
            for (int node = 0; node < nodes.length; node++) {
                moveTowards(node, target(node, standOff));
            }
            if (pass >= PASSES / 3) {
                standOff += (volume - mesh().volume()) / area;
            }
        }
        return mesh();
    }

    private Vec3 target(int node, double standOff) {
        Vec3 sum = Vec3.ZERO;
        int count = 0;
        for (int tetrahedron : tetrahedraAt.get(node)) {
            for (int corner = 0; corner < 4; corner++) {
                int other = lattice.corner(tetrahedron, corner);
                if (!outer.get(node) || outer.get(other)) {
                    sum = sum.plus(nodes[other]);
                    count++;
                }
            }
        }
        Vec3 smoothed =
                nodes[node].plus(sum.times(1.0 / count).minus(nodes[node]).times(SMOOTHING));
        if (!outer.get(node)) {
            return smoothed;
        }
        SurfaceSamples.Height height = surface.at(smoothed);
        return smoothed.plus(height.normal().times(standOff - height.distance()));
    }

    private void moveTowards(int node, Vec3 target) {
        Vec3 start = nodes[node];
        for (int halving = 0; halving < HALVINGS; halving++) {
            nodes[node] = start.plus(target.minus(start).times(1.0 / (1 << halving)));
            if (tetrahedraAt.get(node).stream().allMatch(this::isGood)) {
                return;
            }
        }
        nodes[node] = start;
    }

    private boolean isGood(int tetrahedron) {
        return Tetrahedra.quality(
                        corner(tetrahedron, 0), corner(tetrahedron, 1), corner(tetrahedron, 2), corner(tetrahedron, 3))
                >= Tetrahedra.LEAST_QUALITY;
    }

    private Vec3 corner(int tetrahedron, int corner) {
        return nodes[lattice.corner(tetrahedron, corner)];
    }

    private TetMesh mesh() {
        return new TetMesh(
                Arrays.stream(nodes)
                        .flatMapToDouble(node -> DoubleStream.of(node.x(), node.y(), node.z()))
                        .toArray(),
                lattice.tetrahedra());
    }
}
