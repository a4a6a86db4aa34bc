package dev.scree.shapes.mesh;

import dev.scree.api.grain.GrainBody;
import dev.scree.api.math.Vec3;
import java.util.Arrays;

/**
 * A grid from -2 to 2 on each axis, whose nodes are sampled when first asked for. What is known of a node is kept in
 * compact arrays at its slot, so the work and the cache traffic follow the surface, not the volume. Reusable.
 */
final class SampledGrid {
    private static final double REACH = 2;
    private static final int FIRST_CAPACITY = 1 << 12;
    /** A place is a node's three indices, packed. */
    private static final int BITS = 10;

    private static final int MASK = (1 << BITS) - 1;

    private final int[] last = new int[3];
    private final int[] strides = new int[3];
    private final double[] steps = new double[3];
    private GrainBody.Field field = (x, y, z) -> 1;

    /** For each node; 0 until it is sampled. */
    private int[] slots = new int[0];

    private int[] places = new int[FIRST_CAPACITY];
    private double[] levels = new double[FIRST_CAPACITY];
    private int used = 1;

    /** Forgets the last field. {@code cellsAcross} is the number of cells from -1 to 1 on each axis. */
    void start(GrainBody.Field sampled, Vec3 cellsAcross) {
        for (int slot = 1; slot < used; slot++) {
            slots[node(places[slot])] = 0;
        }
        used = 1;
        field = sampled;
        int nodes = 1;
        for (int axis = 0; axis < 3; axis++) {
            steps[axis] = 2 / cellsAcross.get(axis);
            last[axis] = 2 * (int) Math.ceil(REACH / steps[axis]);
            strides[axis] = nodes;
            nodes *= last[axis] + 1;
        }
        if (slots.length < nodes) {
            slots = new int[nodes];
        }
    }

    /** What to add to a place to move one node along an axis. */
    static int step(int axis) {
        return 1 << (BITS * axis);
    }

    int origin() {
        return last[0] / 2 * step(0) + last[1] / 2 * step(1) + last[2] / 2 * step(2);
    }

    double cellSize(int axis) {
        return steps[axis];
    }

    double coordinate(int place, int axis) {
        return (index(place, axis) - (last[axis] >> 1)) * steps[axis];
    }

    /** One more than the highest slot. */
    int slotCount() {
        return used;
    }

    int slot(int place) {
        int slot = slots[node(place)];
        return slot != 0 ? slot : sample(place);
    }

    double level(int slot) {
        return levels[slot];
    }

    private int sample(int place) {
        if (used == places.length) {
            places = Arrays.copyOf(places, 2 * used);
            levels = Arrays.copyOf(levels, 2 * used);
        }
        // The rim counts as outside, which closes every surface.
        boolean rim = onRim(place, 0) || onRim(place, 1) || onRim(place, 2);
        levels[used] = rim ? 1 : field.level(coordinate(place, 0), coordinate(place, 1), coordinate(place, 2));
        places[used] = place;
        slots[node(place)] = used;
        return used++;
    }

    private boolean onRim(int place, int axis) {
        return index(place, axis) == 0 || index(place, axis) == last[axis];
    }

    private int node(int place) {
        return index(place, 0) + index(place, 1) * strides[1] + index(place, 2) * strides[2];
    }

    private static int index(int place, int axis) {
        return (place >> (BITS * axis)) & MASK;
    }
}
