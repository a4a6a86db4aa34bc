package dev.scree.sand.solver;

import dev.scree.api.math.Vec3;
import dev.scree.particles.NeighborSearch;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/**
 * The grains, in flat arrays and in spatial order. A grain's slot changes as it moves, and its id, the number of grains
 * added before it, does not. Slots past the last grain hold ghosts: see {@link Block}.
 */
public final class Grains {
    /** In {@link #place}: x, y, z and radius. */
    static final int PLACE = NeighborSearch.WIDTH;

    static final int RADIUS = 3;
    /** In {@link #motion}: velocity, spin, inverse mass and curvature. */
    static final int MOTION = 8;

    static final int SPIN = 3;
    static final int INVERSE_MASS = 6;
    static final int CURVATURE = 7;
    /** In {@link #load}: force and torque. */
    static final int LOAD = 6;

    static final int TORQUE = 3;

    double[] place = new double[0];
    double[] motion = new double[0];
    double[] load = new double[0];
    double[] inverseInertia = new double[0];
    int[] kinds = new int[0];
    int[] ids = new int[0];
    private int count;

    Grains() {}

    public int count() {
        return count;
    }

    public int id(int slot) {
        return ids[slot];
    }

    public int kind(int slot) {
        return kinds[slot];
    }

    /** In a periodic box, it may lie a little outside. */
    public double coordinate(int slot, int axis) {
        return place[PLACE * slot + axis];
    }

    public Vec3 position(int slot) {
        return Vec3.from(place, PLACE * slot);
    }

    public double radius(int slot) {
        return place[PLACE * slot + RADIUS];
    }

    public Vec3 velocity(int slot) {
        return Vec3.from(motion, MOTION * slot);
    }

    public Vec3 spin(int slot) {
        return Vec3.from(motion, MOTION * slot + SPIN);
    }

    public double mass(int slot) {
        return 1 / motion[MOTION * slot + INVERSE_MASS];
    }

    public double inertia(int slot) {
        return 1 / inverseInertia[slot];
    }

    public void setVelocity(int slot, Vec3 velocity, Vec3 spin) {
        put(motion, MOTION * slot, velocity);
        put(motion, MOTION * slot + SPIN, spin);
    }

    /** Multiplies a grain's mass and inertia, and its load so that its acceleration stays. */
    public void scaleMass(int slot, double factor) {
        motion[MOTION * slot + INVERSE_MASS] /= factor;
        inverseInertia[slot] /= factor;
        for (int at = LOAD * slot; at < LOAD * (slot + 1); at++) {
            load[at] *= factor;
        }
    }

    void add(Grain grain, Vec3 gravity) {
        reserve(count + 1);
        int slot = count++;
        ids[slot] = slot;
        kinds[slot] = grain.kind();
        put(place, PLACE * slot, grain.position());
        place[PLACE * slot + RADIUS] = grain.radius();
        setVelocity(slot, grain.velocity(), grain.spin());
        motion[MOTION * slot + INVERSE_MASS] = 1 / grain.mass();
        motion[MOTION * slot + CURVATURE] = 1 / grain.radius();
        inverseInertia[slot] = 1 / grain.inertia();
        put(load, LOAD * slot, Double.isFinite(grain.mass()) ? gravity.times(grain.mass()) : Vec3.ZERO);
        put(load, LOAD * slot + TORQUE, Vec3.ZERO);
    }

    void reserve(int slots) {
        if (slots > kinds.length) {
            int capacity = slots + Math.min(slots, kinds.length) / 4;
            place = Arrays.copyOf(place, PLACE * capacity);
            motion = Arrays.copyOf(motion, MOTION * capacity);
            load = Arrays.copyOf(load, LOAD * capacity);
            inverseInertia = Arrays.copyOf(inverseInertia, capacity);
            kinds = Arrays.copyOf(kinds, capacity);
            ids = Arrays.copyOf(ids, capacity);
        }
    }

    /** Moves the grains into the search's order. Their loads are zero, so that array serves as scratch space. */
    void reorder(NeighborSearch search) {
        int[] order = search.order();
        System.arraycopy(search.sorted(), 0, place, 0, PLACE * count);
        // The load array is too short for whole motions, so they move in halves.
        for (int half = 0; half < MOTION; half += MOTION / 2) {
            stash(order, half);
            unstash(half);
        }
        stashScalars(order);
        unstashScalars();
        Arrays.fill(load, 0, LOAD * count, 0);
    }

    private void stash(int[] order, int half) {
        for (int slot = 0; slot < count; slot++) {
            copyFour(motion, MOTION * order[slot] + half, load, 4 * slot);
        }
    }

    private void unstash(int half) {
        for (int slot = 0; slot < count; slot++) {
            copyFour(load, 4 * slot, motion, MOTION * slot + half);
        }
    }

    private void stashScalars(int[] order) {
        for (int slot = 0; slot < count; slot++) {
            load[3 * slot] = inverseInertia[order[slot]];
            load[3 * slot + 1] = kinds[order[slot]];
            load[3 * slot + 2] = ids[order[slot]];
        }
    }

    private void unstashScalars() {
        for (int slot = 0; slot < count; slot++) {
            inverseInertia[slot] = load[3 * slot];
            kinds[slot] = (int) load[3 * slot + 1];
            ids[slot] = (int) load[3 * slot + 2];
        }
    }

    static void copyFour(double[] source, int from, double[] target, int to) {
        target[to] = source[from];
        target[to + 1] = source[from + 1];
        target[to + 2] = source[from + 2];
        target[to + 3] = source[from + 3];
    }

    static void put(double[] flat, int at, Vec3 value) {
        flat[at] = value.x();
        flat[at + 1] = value.y();
        flat[at + 2] = value.z();
    }

    void save(DataOutput out) throws IOException {
        out.writeInt(count);
        Bulk.write(out, place, PLACE * count);
        Bulk.write(out, motion, MOTION * count);
        Bulk.write(out, load, LOAD * count);
        Bulk.write(out, inverseInertia, count);
        Bulk.write(out, kinds, count);
        Bulk.write(out, ids, count);
    }

    void restore(DataInput in) throws IOException {
        count = in.readInt();
        reserve(count);
        Bulk.read(in, place, PLACE * count);
        Bulk.read(in, motion, MOTION * count);
        Bulk.read(in, load, LOAD * count);
        Bulk.read(in, inverseInertia, count);
        Bulk.read(in, kinds, count);
        Bulk.read(in, ids, count);
    }
}
