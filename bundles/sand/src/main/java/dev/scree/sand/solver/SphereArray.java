package dev.scree.sand.solver;

import dev.scree.api.math.Vec3;
import dev.scree.particles.NeighborSearch;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The grains, as records in one flat array and in spatial order. A grain's slot changes as it moves, and its id, the
 * number of grains added before it, does not. Slots past the last grain hold ghosts: see {@link Block}.
 *
 * <p>With one array, a hot loop needs one register and one pair of bounds checks for a grain.
 */
public final class SphereArray {
    // A record starts with x, y and z.
    static final int RADIUS = 3;
    static final int VELOCITY = 4;
    static final int SPIN = 7;
    static final int INVERSE_MASS = 10;
    static final int CURVATURE = 11;
    /** Within a sweep, the sums of forces and torques. Between two steps, the accelerations that they gave. */
    static final int FORCE = 12;

    static final int TORQUE = 15;
    static final int INVERSE_INERTIA = 18;
    static final int KIND = 19;
    static final int WIDTH = 20;

    private static final int CACHE_LINE = 8;

    double[] state = new double[0];
    int[] ids = new int[0];
    private double[] spare = new double[0];
    private int[] spareIds = new int[0];
    private int count;
    private int added;

    SphereArray() {}

    public int count() {
        return count;
    }

    /** With those that have been removed. */
    public int added() {
        return added;
    }

    /** Counts grains that were removed before a checkpoint. */
    public void skipIds(int removed) {
        added += removed;
    }

    public int id(int slot) {
        return ids[slot];
    }

    public int kind(int slot) {
        return (int) state[WIDTH * slot + KIND];
    }

    /** In a periodic box, it may lie a little outside. */
    public double coordinate(int slot, int axis) {
        return state[WIDTH * slot + axis];
    }

    public Vec3 position(int slot) {
        return Vec3.from(state, WIDTH * slot);
    }

    public double radius(int slot) {
        return state[WIDTH * slot + RADIUS];
    }

    public Vec3 velocity(int slot) {
        return Vec3.from(state, WIDTH * slot + VELOCITY);
    }

    public Vec3 spin(int slot) {
        return Vec3.from(state, WIDTH * slot + SPIN);
    }

    public double mass(int slot) {
        return 1 / state[WIDTH * slot + INVERSE_MASS];
    }

    public double inertia(int slot) {
        return 1 / state[WIDTH * slot + INVERSE_INERTIA];
    }

    /** Whether forces move it. */
    public boolean isFree(int slot) {
        return state[WIDTH * slot + INVERSE_MASS] > 0;
    }

    public void setVelocity(int slot, Vec3 velocity, Vec3 spin) {
        put(state, WIDTH * slot + VELOCITY, velocity);
        put(state, WIDTH * slot + SPIN, spin);
    }

    /** Multiplies a grain's mass and inertia. */
    public void scaleMass(int slot, double factor) {
        state[WIDTH * slot + INVERSE_MASS] /= factor;
        state[WIDTH * slot + INVERSE_INERTIA] /= factor;
    }

    void add(NewSphere grain, Vec3 gravity) {
        reserve(count + 1);
        int at = WIDTH * count;
        ids[count] = added++;
        put(state, at, grain.position());
        setVelocity(count++, grain.velocity(), grain.spin());
        put(state, at + FORCE, Double.isFinite(grain.mass()) ? gravity : Vec3.ZERO);
        put(state, at + TORQUE, Vec3.ZERO);
        state[at + RADIUS] = grain.radius();
        state[at + INVERSE_MASS] = 1 / grain.mass();
        state[at + CURVATURE] = 1 / grain.radius();
        state[at + INVERSE_INERTIA] = 1 / grain.inertia();
        state[at + KIND] = grain.kind();
    }

    /** Closes the gaps, and returns the new slot of each grain. */
    int[] remove(BitSet slots) {
        int[] newSlots = new int[count];
        count = 0;
        for (int slot = 0; slot < newSlots.length; slot++) {
            newSlots[slot] = slots.get(slot) ? HeldContacts.GONE : count;
            if (!slots.get(slot)) {
                System.arraycopy(state, WIDTH * slot, state, WIDTH * count, WIDTH);
                ids[count++] = ids[slot];
            }
        }
        return newSlots;
    }

    void reserve(int slots) {
        if (slots > ids.length) {
            int capacity = slots + Math.min(slots, ids.length) / 4;
            state = Arrays.copyOf(state, WIDTH * capacity);
            ids = Arrays.copyOf(ids, capacity);
        }
    }

    /** Reads a number from each cache line of a run of slots, which streams them in faster than pairs' jumps would. */
    long fetch(int from, int to) {
        long sum = 0;
        for (int at = WIDTH * from; at < WIDTH * to; at += CACHE_LINE) {
            sum += Double.doubleToRawLongBits(state[at]);
        }
        return sum;
    }

    void clearLoad(int slot) {
        int at = WIDTH * slot + FORCE;
        for (int part = 0; part < INVERSE_INERTIA - FORCE; part++) {
            state[at + part] = 0;
        }
    }

    /** Moves the grains into the search's order, and to its wrapped places if asked. Ghosts are lost. */
    void reorder(NeighborSearch search, boolean wrap) {
        if (spareIds.length != ids.length) {
            spare = new double[state.length];
            spareIds = new int[ids.length];
        }
        int[] order = search.order();
        double[] sorted = search.sorted();
        for (int slot = 0; slot < count; slot++) {
            System.arraycopy(state, WIDTH * order[slot], spare, WIDTH * slot, WIDTH);
            System.arraycopy(sorted, NeighborSearch.WIDTH * slot, spare, WIDTH * slot, wrap ? 3 : 0);
            spareIds[slot] = ids[order[slot]];
        }
        double[] old = state;
        state = spare;
        spare = old;
        int[] oldIds = ids;
        ids = spareIds;
        spareIds = oldIds;
    }

    static void put(double[] flat, int at, Vec3 value) {
        flat[at] = value.x();
        flat[at + 1] = value.y();
        flat[at + 2] = value.z();
    }

    void save(DataOutput out) throws IOException {
        out.writeInt(count);
        CheckpointArrays.write(out, state, WIDTH * count);
        CheckpointArrays.write(out, ids, count);
    }

    void restore(DataInput in) throws IOException {
        count = in.readInt();
        added = count;
        reserve(count);
        CheckpointArrays.read(in, state, WIDTH * count);
        CheckpointArrays.read(in, ids, count);
    }
}
