package dev.scree.sand.solver;

import dev.scree.particles.NeighborSearch;
import dev.scree.particles.PairList;
import dev.scree.particles.PeriodicBox;
import dev.scree.particles.Team;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Keeps the blocks' lists of pairs. They hold all that is within a skin, so they last until something moves half of it. */
final class Neighbors {
    /** The skin's bounds, in mean radii. Between them, it grows so that the fastest grain takes some steps to cross. */
    private static final double THINNEST_SKIN = 0.25;

    private static final double THICKEST_SKIN = 1;
    private static final double STEPS_TO_CROSS = 20;

    private final Grains grains;
    private final Obstacles obstacles;
    private final Team team;
    private final NeighborSearch search;
    private final ContactMemory memory = new ContactMemory();
    private final List<Block> blocks = new ArrayList<>();
    private final PairList[] scratch;
    private int[] newSlots = new int[0];
    private int listed;
    private double skin;
    private double gap;
    private int historyWidth = Contacts.SLIP_ONLY;

    Neighbors(Grains grains, Obstacles obstacles, PeriodicBox box, Team team) {
        this.grains = grains;
        this.obstacles = obstacles;
        this.team = team;
        search = new NeighborSearch(box);
        scratch = new PairList[team.size()];
        Arrays.setAll(scratch, member -> new PairList());
    }

    List<Block> blocks() {
        return blocks;
    }

    /** The grains as they were when the pairs were listed. */
    double[] anchors() {
        return search.sorted();
    }

    /** How far anything may go from its anchor. */
    double slack() {
        return skin / 2;
    }

    /** Sorts the grains, whose loads must be zero, and lists their pairs afresh. */
    void rebuild(ContactTable table, double stepSeconds, long sweep) {
        Census census = Census.of(grains);
        double crossing = STEPS_TO_CROSS * census.topSpeed() * stepSeconds;
        skin = Math.max(THINNEST_SKIN * census.meanRadius(), Math.min(THICKEST_SKIN * census.meanRadius(), crossing));
        gap = skin + 2 * table.rupture() * census.largestRadius();
        search.sort(grains.place, grains.count(), gap);
        memorize(sweep);
        grains.reorder(search);
        obstacles.anchor();
        historyWidth = table.rolls() ? Contacts.WITH_ROLL : Contacts.SLIP_ONLY;
        list(grains.count(), sweep);
    }

    /** The slots of the grains that touched something in a sweep. */
    BitSet touching(long sweep) {
        BitSet slots = new BitSet();
        blocks.forEach(block -> block.markTouching(slots, sweep));
        return slots;
    }

    private void memorize(long sweep) {
        if (newSlots.length < grains.count()) {
            newSlots = new int[search.order().length];
        }
        int[] order = search.order();
        for (int slot = 0; slot < grains.count(); slot++) {
            newSlots[order[slot]] = slot;
        }
        fileContacts(sweep);
    }

    private void fileContacts(long sweep) {
        memory.reset(grains.count(), historyWidth);
        for (Block block : blocks) {
            block.memorize(memory, newSlots, sweep);
        }
    }

    private void list(int count, long sweep) {
        listed = count;
        while (blocks.size() * Block.SIZE < count) {
            blocks.add(new Block(blocks.size() * Block.SIZE, grains, obstacles));
        }
        for (Block block : blocks) {
            block.to = Math.min(count, block.from + Block.SIZE);
            block.inbox.clear();
            block.feeders = 0;
        }
        team.run(blocks.size(), (index, member) -> blocks.get(index).list(search, gap, historyWidth, scratch[member]));
        int slots = count;
        for (Block block : blocks) {
            block.link(slots, blocks);
            slots += block.ghostCount();
        }
        grains.reserve(slots);
        team.run(blocks.size(), (index, member) -> blocks.get(index).furnish(memory, sweep));
    }

    /** Saves the anchors and not the lists, which follow from them. Every grain must have been listed. */
    void save(DataOutput out, long sweep) throws IOException {
        out.writeDouble(skin);
        out.writeDouble(gap);
        out.writeInt(historyWidth);
        Bulk.write(out, search.sorted(), Grains.PLACE * listed);
        Arrays.setAll(newSlots, slot -> slot);
        fileContacts(sweep);
        memory.save(out, listed);
    }

    void restore(DataInput in, long sweep) throws IOException {
        skin = in.readDouble();
        gap = in.readDouble();
        historyWidth = in.readInt();
        double[] anchors = new double[Grains.PLACE * grains.count()];
        Bulk.read(in, anchors, anchors.length);
        memory.restore(in, grains.count());
        search.sort(anchors, grains.count(), gap);
        newSlots = new int[search.order().length];
        list(grains.count(), sweep);
    }
}
