package dev.scree.sand.solver;

import dev.scree.particles.IntList;
import java.util.Arrays;

/**
 * Carries the springs of live contacts from one list of pairs to the next. A contact is filed under its lower slot; its
 * partner is the higher slot, or the complement of an obstacle's index.
 */
final class ContactMemory {
    private static final int NONE = -1;
    /** A dense bed has fewer contacts than this for each grain. */
    private static final int BED_CONTACTS = 3;

    private int[] heads = new int[0];
    private final IntList partners = new IntList();
    private final IntList nexts = new IntList();
    private double[] values = new double[0];
    private int parts;

    /** Forgets all, and expects at most so many contacts, with springs of so many parts. */
    void reset(int slots, int contacts, int partsOfEach) {
        if (values.length < partsOfEach * contacts) {
            // Room for a whole bed at once, or a large scene would leave a trail of outgrown arrays as it lands.
            values = new double[partsOfEach * Math.max(contacts + contacts / 4, BED_CONTACTS * slots)];
        }
        if (heads.length < slots) {
            heads = new int[slots + heads.length / 4];
        }
        Arrays.fill(heads, NONE);
        partners.clear();
        nexts.clear();
        parts = partsOfEach;
    }

    void put(int slot, int partner, Springs springs, int entry) {
        put(slot, partner, springs.values, entry, springs.keys.length);
    }

    private void put(int slot, int partner, double[] springs, int first, int stride) {
        boolean swap = partner >= 0 && partner < slot;
        int start = add(swap ? partner : slot, swap ? slot : partner);
        double sign = swap ? -1 : 1;
        for (int part = 0; part < parts; part++) {
            values[start + part] = sign * springs[first + part * stride];
        }
    }

    private int add(int slot, int partner) {
        int entry = partners.size();
        partners.add(partner);
        nexts.add(heads[slot]);
        heads[slot] = entry;
        return parts * entry;
    }

    /** Appends the springs that a new pair had, if it had any. */
    void recall(int slot, int partner, int pair, Springs springs) {
        int entry = heads[slot];
        while (entry != NONE && partners.get(entry) != partner) {
            entry = nexts.get(entry);
        }
        if (entry != NONE) {
            springs.reserve(springs.count + 1);
            springs.keys[springs.count] = Springs.keyOf(pair);
            for (int part = 0; part < springs.parts; part++) {
                springs.values[springs.at(springs.count, part)] = part < parts ? values[parts * entry + part] : 0;
            }
            springs.endAt(springs.count + 1);
        }
    }

    HeldContacts contacts() {
        HeldContacts held = new HeldContacts(partners.size(), parts);
        System.arraycopy(values, 0, held.springs, 0, held.springs.length);
        for (int slot = 0; slot < heads.length; slot++) {
            for (int entry = heads[slot]; entry != NONE; entry = nexts.get(entry)) {
                held.ends[2 * entry] = slot;
                held.ends[2 * entry + 1] = partners.get(entry);
            }
        }
        return held;
    }

    void fill(int slots, HeldContacts held) {
        reset(slots, held.count, held.parts);
        for (int contact = 0; contact < held.count; contact++) {
            put(held.ends[2 * contact], held.ends[2 * contact + 1], held.springs, parts * contact, 1);
        }
    }
}
