package dev.scree.soft.solver;

import dev.scree.api.math.Vec3;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBox;
import dev.scree.particles.IntList;
import dev.scree.particles.NeighborSearch;
import dev.scree.particles.PairList;
import dev.scree.particles.PeriodicBox;
import java.util.Arrays;

/** The springs between nodes of different bodies, on a neighbour list that is renewed when a node has moved far enough. */
final class NodeContacts {
    /** The list's margin, in mean radii. */
    private static final double MARGIN = 0.5;
    /** The search hands over this many nodes' pairs at a time, most of which are within one body. */
    private static final int BATCH = 256;
    /** In box sides. Beyond it a coordinate has too few digits left for a contact. */
    private static final double FARTHEST = 1e12;

    // The numbers that a pair has after x, y and z of the shift to its periodic image.
    private static final int REACH = 3;
    private static final int STIFFNESS = 4;
    private static final int WIDTH = 5;

    private final Nodes nodes;
    private final Packing.Mixing mixing;
    private final double margin;
    private final double[] listedAt;
    private final double[] spheres;
    private final PairList found = new PairList();
    private final IntList ends = new IntList();
    private double[] terms = new double[WIDTH * BATCH];
    private PeriodicBox space = PeriodicBox.OPEN;
    private NeighborSearch search = new NeighborSearch(space);
    private double farthest;
    private boolean listed;

    /** Hears of two nodes that overlap. */
    @FunctionalInterface
    interface Visitor {
        /** The separation points to the first node, and the force on it is that times {@code forcePerMeter}. */
        void touch(int one, int other, Vec3 separation, double forcePerMeter);
    }

    NodeContacts(Nodes nodes, Packing.Mixing mixing) {
        this.nodes = nodes;
        this.mixing = mixing;
        margin = MARGIN * Arrays.stream(nodes.radii).average().orElseThrow();
        listedAt = new double[nodes.positions.length];
        spheres = new double[NeighborSearch.WIDTH * nodes.count];
    }

    void setBox(SoftBox box) {
        space = box.periodic() ? new PeriodicBox(Vec3.ZERO, box.cornerM()) : PeriodicBox.OPEN;
        search = new NeighborSearch(space);
        farthest = FARTHEST * box.cornerM().length();
        listed = false;
    }

    /** Returns the energy; NaN if a node has flown off. */
    double addForces() {
        if (!listed || hasMoved()) {
            listed = Arrays.stream(nodes.positions).allMatch(coordinate -> Math.abs(coordinate) < farthest);
            if (!listed) {
                return Double.NaN;
            }
            list();
        }
        return push();
    }

    private double push() {
        double[] at = nodes.positions;
        int[] offsets = ends.values();
        double[] numbers = terms;
        int pairs = ends.size() / 2;
        double twiceEnergy = 0;
        for (int pair = 0; pair < pairs; pair++) {
            int a = offsets[2 * pair];
            int b = offsets[2 * pair + 1];
            double dx = at[a] - at[b] - numbers[WIDTH * pair];
            double dy = at[a + 1] - at[b + 1] - numbers[WIDTH * pair + 1];
            double dz = at[a + 2] - at[b + 2] - numbers[WIDTH * pair + 2];
            double square = dx * dx + dy * dy + dz * dz;
            double reach = numbers[WIDTH * pair + REACH];
            if (square < reach * reach) {
                double distance = Math.sqrt(square);
                double force = numbers[WIDTH * pair + STIFFNESS] * (reach - distance);
                twiceEnergy += force * (reach - distance);
                force = distance > 0 ? force / distance : 0;
                Nodes.add(nodes.forces, a, force * dx, force * dy, force * dz);
                Nodes.add(nodes.forces, b, -force * dx, -force * dy, -force * dz);
            }
        }
        return twiceEnergy / 2;
    }

    /** Visits the contacts behind the last forces. */
    void visit(Visitor visitor) {
        for (int pair = 0; pair < ends.size() / 2; pair++) {
            int one = ends.get(2 * pair) / 3;
            int other = ends.get(2 * pair + 1) / 3;
            Vec3 separation = nodes.position(one).minus(nodes.position(other)).minus(Vec3.from(terms, WIDTH * pair));
            double distance = separation.length();
            double overlap = terms[WIDTH * pair + REACH] - distance;
            if (overlap > 0) {
                visitor.touch(
                        one,
                        other,
                        separation,
                        distance > 0 ? terms[WIDTH * pair + STIFFNESS] * overlap / distance : 0);
            }
        }
    }

    private boolean hasMoved() {
        double[] at = nodes.positions;
        double limit = margin * margin / 4;
        for (int offset = 0; offset < at.length; offset += 3) {
            double dx = at[offset] - listedAt[offset];
            double dy = at[offset + 1] - listedAt[offset + 1];
            double dz = at[offset + 2] - listedAt[offset + 2];
            if (!(dx * dx + dy * dy + dz * dz <= limit)) {
                return true;
            }
        }
        return false;
    }

    private void list() {
        System.arraycopy(nodes.positions, 0, listedAt, 0, listedAt.length);
        for (int node = 0; node < nodes.count; node++) {
            System.arraycopy(listedAt, 3 * node, spheres, NeighborSearch.WIDTH * node, 3);
            spheres[NeighborSearch.WIDTH * node + 3] = nodes.radii[node];
        }
        search.sort(spheres, NeighborSearch.WIDTH, nodes.count, margin);
        ends.clear();
        int[] order = search.order();
        for (int from = 0; from < nodes.count; from += BATCH) {
            found.clear();
            search.pairs(from, Math.min(from + BATCH, nodes.count), found);
            for (int pair = 0; pair < found.size(); pair++) {
                int one = order[found.first().get(pair)];
                int other = order[found.second().get(pair)];
                if (nodes.bodyOf[one] != nodes.bodyOf[other]) {
                    add(one, other, found.image().get(pair));
                }
            }
        }
    }

    private void add(int one, int other, int image) {
        int start = WIDTH * (ends.size() / 2);
        if (start == terms.length) {
            terms = Arrays.copyOf(terms, 2 * start);
        }
        ends.add(3 * one);
        ends.add(3 * other);
        for (int axis = 0; axis < 3; axis++) {
            terms[start + axis] = space.shift(image, axis) + (unwrapping(one, axis) - unwrapping(other, axis));
        }
        terms[start + REACH] = nodes.radii[one] + nodes.radii[other];
        terms[start + STIFFNESS] = mix(
                nodes.material(nodes.bodyOf[one]).young(),
                nodes.material(nodes.bodyOf[other]).young());
    }

    /** The search wraps nodes into the box, but bodies must stay whole. */
    private double unwrapping(int node, int axis) {
        double coordinate = listedAt[3 * node + axis];
        return coordinate - space.wrap(axis, coordinate);
    }

    private double mix(double one, double other) {
        return switch (mixing) {
            case LINEAR -> (one + other) / 2;
            case HARMONIC -> one + other > 0 ? 2 * one * other / (one + other) : 0;
        };
    }
}
