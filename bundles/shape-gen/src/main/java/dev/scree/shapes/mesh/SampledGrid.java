package dev.scree.shapes.mesh;

import dev.scree.api.grain.GrainBody;
import dev.scree.api.math.Vec3;
import java.util.Arrays;

/**
 * A grid from -2 to 2 on each axis, whose nodes are sampled only once they are asked for. What is known of a node is kept in
 * compact arrays at its slot, so the work and the cache traffic follow the surface, not the volume. Reusable.
 */
final class SampledGrid {
    private static final double REACH = 2;
    private static final int FIRST_CAPACITY = 1 << 15;

    /** For each axis, the coordinates of the nodes along it. */
    private final double[][] ticks = new double[3][1];
    /** A node's number holds its index on each axis in so many bits. */
    private final int bits;

    private final int mask;
    /** For each node; 0 until it is asked for. */
    private final int[] slots;

    private GrainBody.Field field = (x, y, z) -> 1;
    private int[] nodes = new int[FIRST_CAPACITY];
    private double[] levels = new double[FIRST_CAPACITY];
    private int used = 1;
    private int known = 1;

    /** For at most so many cells from -1 to 1 on any axis. */
    SampledGrid(double mostCellsAcross) {
        bits = Integer.SIZE - Integer.numberOfLeadingZeros(lastIndex(mostCellsAcross));
        mask = (1 << bits) - 1;
        slots = new int[(lastIndex(mostCellsAcross) + 1) << (2 * bits)];
    }

    /** Forgets the last field. */
    void start(GrainBody.Field sampled, Vec3 cellsAcross) {
        for (int slot = 1; slot < used; slot++) {
            slots[nodes[slot]] = 0;
        }
        used = 1;
        known = 1;
        field = sampled;
        for (int axis = 0; axis < 3; axis++) {
            int middle = lastIndex(cellsAcross.get(axis)) / 2;
            double cell = 2 / cellsAcross.get(axis);
            ticks[axis] = new double[2 * middle + 1];
            for (int index = 0; index <= 2 * middle; index++) {
                ticks[axis][index] = (index - middle) * cell;
            }
        }
    }

    /** What to add to a node's number to move along an axis. */
    int step(int axis) {
        return 1 << (bits * axis);
    }

    int origin() {
        return ticks[0].length / 2 * step(0) + ticks[1].length / 2 * step(1) + ticks[2].length / 2 * step(2);
    }

    double cellSize(int axis) {
        return ticks[axis][1] - ticks[axis][0];
    }

    double coordinate(int node, int axis) {
        return ticks[axis][(node >> (bits * axis)) & mask];
    }

    /** One more than the highest slot. */
    int slotCount() {
        return used;
    }

    /** Asks for a node. Its level is known after the next {@link #sample()}. */
    int slot(int node) {
        int slot = slots[node];
        return slot != 0 ? slot : reserve(node);
    }

    double level(int slot) {
        return levels[slot];
    }

    /** Samples all waiting nodes. With one call of the field, the JIT compiler inlines it once and not into each caller. */
    void sample() {
        for (; known < used; known++) {
            double x = coordinate(nodes[known], 0);
            double y = coordinate(nodes[known], 1);
            double z = coordinate(nodes[known], 2);
            // The rim counts as outside, which closes every surface.
            boolean within = Math.abs(x) < REACH && Math.abs(y) < REACH && Math.abs(z) < REACH;
            levels[known] = within ? field.level(x, y, z) : 1;
        }
    }

    private int reserve(int node) {
        if (used == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * used);
            levels = Arrays.copyOf(levels, 2 * used);
        }
        nodes[used] = node;
        slots[node] = used;
        return used++;
    }

    /** The outermost nodes lie beyond the reach. */
    private static int lastIndex(double cellsAcross) {
        return 2 * ((int) Math.ceil(REACH * cellsAcross / 2) + 1);
    }
}
