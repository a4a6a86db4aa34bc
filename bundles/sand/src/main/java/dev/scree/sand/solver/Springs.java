package dev.scree.sand.solver;

import java.util.Arrays;

/**
 * The springs of the pairs that held in one sweep, in the pairs' order. A pair that parts is simply not written again.
 * Every spring is a vector that changes sign when its two grains swap roles.
 */
final class Springs {
    /** Parts of a contact's springs: friction alone, or friction and rolling. */
    static final int SLIP_PARTS = 3;

    static final int ALL_PARTS = 6;

    int count;
    int parts = SLIP_PARTS;
    /** Twice each pair's index, plus 1 if its bridge has broken. A key larger than any follows the last. */
    int[] keys = {Integer.MAX_VALUE};
    /** One part of all the springs after another, each as long as the keys. */
    double[] values = new double[SLIP_PARTS];

    static int keyOf(int pair) {
        return 2 * pair;
    }

    /** Empties it, and makes room for half of so many pairs, since about that many touch in a bed. */
    void reset(int pairs, int partsOfEach) {
        if (parts != partsOfEach) {
            parts = partsOfEach;
            values = new double[parts * keys.length];
        }
        endAt(0);
        reserve(pairs / 2);
    }

    /** Makes room for so many entries in all. */
    void reserve(int entries) {
        if (keys.length <= entries) {
            grow(entries + entries / 4 + 1);
        }
    }

    private void grow(int capacity) {
        double[] grown = new double[parts * capacity];
        for (int part = 0; part < parts; part++) {
            System.arraycopy(values, at(0, part), grown, part * capacity, count);
        }
        values = grown;
        keys = Arrays.copyOf(keys, capacity);
    }

    void endAt(int entries) {
        count = entries;
        keys[entries] = Integer.MAX_VALUE;
    }

    boolean holds(int entry) {
        return keys[entry] % 2 == 0;
    }

    int pair(int entry) {
        return keys[entry] / 2;
    }

    /** Where in {@link #values} a part of an entry is. */
    int at(int entry, int part) {
        return part * keys.length + entry;
    }
}
