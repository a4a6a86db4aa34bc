package dev.scree.sand.solver;

import static dev.scree.sand.solver.Lanes.BATCH;
import static dev.scree.sand.solver.Lanes.CURVATURE;
import static dev.scree.sand.solver.Lanes.DAMPING;
import static dev.scree.sand.solver.Lanes.FRICTION;
import static dev.scree.sand.solver.Lanes.LAG;
import static dev.scree.sand.solver.Lanes.LENGTH;
import static dev.scree.sand.solver.Lanes.NORMAL;
import static dev.scree.sand.solver.Lanes.OVERLAP;
import static dev.scree.sand.solver.Lanes.SHEAR;
import static dev.scree.sand.solver.Lanes.SHEAR_DAMPING;
import static dev.scree.sand.solver.Lanes.SHEAR_STIFFNESS;
import static dev.scree.sand.solver.Lanes.STIFFNESS;
import static dev.scree.sand.solver.Lanes.STRIDE;
import static dev.scree.sand.solver.Lanes.SX;

/** One thread's way from a block's candidate pairs to loads, a batch of touching pairs at a time. */
final class ContactKernel {
    private static final int NEW = -1;

    private final SphereArray grains;
    private final ContactTable table;
    private final double[] lane = new double[LENGTH];
    // For each contact of the batch: its key, its entry among the last sweep's springs, its records and its
    // coefficients.
    private final int[] keys = new int[BATCH];
    private final int[] entries = new int[BATCH];
    private final long[] ends = new long[BATCH];
    private final Pairing[] pairings = new Pairing[BATCH];
    /** Where in the table each place of the batch last took its coefficients from. */
    private final int[] cells = new int[BATCH];

    private final double[] pulls = new double[BATCH];
    private int count;
    /** How far the last sweep's springs have been read. */
    private int cursor;
    /** Takes a block's new springs, and is then swapped for its old ones, which are still in the cache. */
    private Springs written = new Springs();

    ContactKernel(SphereArray grains, ContactTable table) {
        this.grains = grains;
        this.table = table;
        for (int k = 0; k < BATCH; k++) {
            setPairing(k, table.between(0, 0));
        }
    }

    double rupture() {
        return table.rupture();
    }

    /** Adds the contacts' forces and torques to the records of their grains and ghosts. */
    void apply(BlockContacts contacts, double stepSeconds) {
        Springs old = contacts.springs;
        written.reset(contacts.count, old.parts);
        cursor = 0;
        for (int next = 0; next < contacts.count; ) {
            next = pick(contacts, next);
            match(contacts.ends, old.keys);
            for (int part = 0; part < old.parts; part += 3) {
                recall(old, part);
            }
            solve(stepSeconds);
            remember();
        }
        contacts.springs = written;
        written = old;
    }

    /** Fills the batch with the next pairs that touch, and returns where it stopped. */
    private int pick(BlockContacts contacts, int from) {
        int next = from;
        int found = 0;
        while (next < contacts.count && found <= BATCH - Long.SIZE) {
            int end = Math.min(contacts.count, next + Long.SIZE);
            for (long bits = PairGeometry.touching(grains.state, contacts.ends, next, end, 1 + table.rupture());
                    bits != 0;
                    bits &= bits - 1) {
                keys[found++] = Springs.keyOf(next + Long.numberOfTrailingZeros(bits));
            }
            next = end;
        }
        count = found;
        return next;
    }

    private void solve(double stepSeconds) {
        PairGeometry.gather(grains.state, ends, lane, count);
        if (!table.uniform()) {
            lookUpPairings();
        }
        table.law().apply(lane, pairings, count);
        boolean wet = table.rupture() > 0;
        if (wet) {
            findBridges();
        }
        TangentialSpring.load(lane, count, stepSeconds);
        if (table.rolls()) {
            TangentialSpring.resistRolling(grains.state, ends, lane, pairings, count, stepSeconds);
        }
        // The pull comes last, since the limits of friction are set by the elastic force that it adds to.
        for (int k = 0; wet && k < count; k++) {
            lane[NORMAL + k] -= pulls[k];
        }
        TangentialSpring.exert(grains.state, ends, lane, count);
    }

    private void match(long[] allEnds, int[] oldKeys) {
        int entry = cursor;
        for (int k = 0; k < count; k++) {
            int key = keys[k];
            ends[k] = allEnds[key >> 1];
            while (oldKeys[entry] < key) {
                entry++;
            }
            entries[k] = oldKeys[entry] == key ? entry++ : NEW;
        }
        cursor = entry;
    }

    private void recall(Springs old, int part) {
        double[] values = old.values;
        int from = old.at(0, part);
        int length = old.keys.length;
        int to = SX + part * STRIDE;
        for (int k = 0; k < count; k++) {
            int entry = entries[k];
            if (entry == NEW) {
                lane[to + k] = 0;
                lane[to + STRIDE + k] = 0;
                lane[to + 2 * STRIDE + k] = 0;
            } else {
                lane[to + k] = values[from + entry];
                lane[to + STRIDE + k] = values[from + length + entry];
                lane[to + 2 * STRIDE + k] = values[from + 2 * length + entry];
            }
        }
    }

    private void remember() {
        written.reserve(written.count + count);
        System.arraycopy(keys, 0, written.keys, written.count, count);
        for (int part = 0; part < written.parts; part++) {
            System.arraycopy(lane, SX + part * STRIDE, written.values, written.at(written.count, part), count);
        }
        written.endAt(written.count + count);
    }

    private void lookUpPairings() {
        for (int k = 0; k < count; k++) {
            int one = (int) grains.state[BlockContacts.first(ends[k]) + SphereArray.KIND];
            int other = (int) grains.state[BlockContacts.second(ends[k]) + SphereArray.KIND];
            if (cells[k] != one * table.kinds() + other) {
                cells[k] = one * table.kinds() + other;
                setPairing(k, table.between(one, other));
            }
        }
    }

    private void setPairing(int k, Pairing pairing) {
        pairings[k] = pairing;
        lane[STIFFNESS + k] = pairing.spring().stiffness();
        lane[DAMPING + k] = pairing.spring().damping();
        lane[SHEAR_STIFFNESS + k] = pairing.spring().shearStiffness();
        lane[SHEAR_DAMPING + k] = pairing.spring().shearDamping();
        lane[FRICTION + k] = pairing.friction();
    }

    /** A bridge forms on touch and lasts until it is too long. Across a gap, nothing else acts. */
    private void findBridges() {
        for (int k = 0; k < count; k++) {
            Pairing.Bridge bridge = pairings[k].bridge();
            double gap = Math.max(0, -lane[OVERLAP + k]);
            double radius = 2 / lane[CURVATURE + k];
            boolean held = gap == 0 || (bridge != null && entries[k] != NEW && gap < bridge.rupture() * radius);
            pulls[k] = held && bridge != null ? bridge.pull(radius, gap) : 0;
            keys[k] += held ? 0 : 1;
            if (gap > 0) {
                lane[NORMAL + k] = 0;
                lane[SHEAR + k] = 0;
                lane[LAG + k] = 0;
            }
        }
    }
}
