package dev.scree.sand.solver;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;

/** The contacts that hold, with their springs. A partner is a slot, or negative for an obstacle: see {@link Obstacles}. */
final class HeldContacts {
    static final HeldContacts NONE = new HeldContacts(0, Springs.SLIP_PARTS);

    /** The new slot of a grain that is gone. */
    static final int GONE = -1;

    final int count;
    final int parts;

    /** The slot and the partner of each. */
    final int[] ends;

    final double[] springs;

    HeldContacts(int count, int parts) {
        this(count, parts, new int[2 * count], new double[parts * count]);
    }

    private HeldContacts(int count, int parts, int[] ends, double[] springs) {
        this.count = count;
        this.parts = parts;
        this.ends = ends;
        this.springs = springs;
    }

    /** Those whose grains are left, under their new slots. */
    HeldContacts renumbered(int[] newSlots) {
        HeldContacts room = new HeldContacts(count, parts);
        int kept = 0;
        for (int contact = 0; contact < count; contact++) {
            int slot = newSlots[ends[2 * contact]];
            int partner = ends[2 * contact + 1];
            if (slot != GONE && (partner < 0 || newSlots[partner] != GONE)) {
                room.ends[2 * kept] = slot;
                room.ends[2 * kept + 1] = partner < 0 ? partner : newSlots[partner];
                System.arraycopy(springs, parts * contact, room.springs, parts * kept++, parts);
            }
        }
        return new HeldContacts(kept, parts, room.ends, room.springs);
    }

    BitSet slots() {
        BitSet slots = new BitSet();
        Arrays.stream(ends, 0, 2 * count).filter(end -> end >= 0).forEach(slots::set);
        return slots;
    }

    void save(DataOutput out) throws IOException {
        out.writeInt(count);
        for (int contact = 0; contact < count; contact++) {
            out.writeInt(ends[2 * contact]);
            out.writeInt(ends[2 * contact + 1]);
            for (int part = 0; part < parts; part++) {
                out.writeDouble(springs[parts * contact + part]);
            }
        }
    }

    static HeldContacts restore(DataInput in, int parts) throws IOException {
        HeldContacts held = new HeldContacts(in.readInt(), parts);
        for (int contact = 0; contact < held.count; contact++) {
            held.ends[2 * contact] = in.readInt();
            held.ends[2 * contact + 1] = in.readInt();
            for (int part = 0; part < parts; part++) {
                held.springs[parts * contact + part] = in.readDouble();
            }
        }
        return held;
    }
}
