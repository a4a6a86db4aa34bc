package dev.scree.sand.solver;

import dev.scree.particles.IntList;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/**
 * Carries the springs of live contacts from one list of pairs to the next. A contact is filed under its lower slot; its
 * partner is the higher slot, or the complement of an obstacle's index.
 */
final class ContactMemory {
    private static final int NONE = -1;

    private int[] heads = new int[0];
    private final IntList partners = new IntList();
    private final IntList nexts = new IntList();
    private double[] springs = new double[0];
    private int width;

    /** Forgets all, and expects histories of this width. */
    void reset(int slots, int historyWidth) {
        if (heads.length < slots) {
            heads = new int[slots + heads.length / 4];
        }
        Arrays.fill(heads, NONE);
        partners.clear();
        nexts.clear();
        width = historyWidth - Contacts.SLIP;
    }

    void put(int slot, int partner, double[] history, int at) {
        // Every spring changes sign when the two grains swap roles.
        boolean swap = partner >= 0 && partner < slot;
        int start = add(swap ? partner : slot, swap ? slot : partner);
        double sign = swap ? -1 : 1;
        for (int part = 0; part < width; part++) {
            springs[start + part] = sign * history[at + Contacts.SLIP + part];
        }
    }

    private int add(int slot, int partner) {
        int entry = partners.size();
        partners.add(partner);
        nexts.add(heads[slot]);
        heads[slot] = entry;
        if (springs.length < width * (entry + 1)) {
            springs = Arrays.copyOf(springs, width * (entry + entry / 2 + 1));
        }
        return width * entry;
    }

    /** Gives a new pair the springs that it had, if it had any. */
    void recall(int slot, int partner, Contacts contacts, int pair, long sweep) {
        for (int entry = heads[slot]; entry != NONE; entry = nexts.get(entry)) {
            if (partners.get(entry) == partner) {
                int at = contacts.width * pair;
                contacts.history[at + Contacts.STAMP] = (double) sweep;
                System.arraycopy(
                        springs,
                        width * entry,
                        contacts.history,
                        at + Contacts.SLIP,
                        Math.min(width, contacts.width - Contacts.SLIP));
                return;
            }
        }
    }

    void save(DataOutput out, int slots) throws IOException {
        out.writeInt(width + Contacts.SLIP);
        out.writeInt(partners.size());
        for (int slot = 0; slot < slots; slot++) {
            for (int entry = heads[slot]; entry != NONE; entry = nexts.get(entry)) {
                out.writeInt(slot);
                out.writeInt(partners.get(entry));
                for (int part = 0; part < width; part++) {
                    out.writeDouble(springs[width * entry + part]);
                }
            }
        }
    }

    void restore(DataInput in, int slots) throws IOException {
        reset(slots, in.readInt());
        for (int left = in.readInt(); left > 0; left--) {
            int start = add(in.readInt(), in.readInt());
            for (int part = 0; part < width; part++) {
                springs[start + part] = in.readDouble();
            }
        }
    }
}
