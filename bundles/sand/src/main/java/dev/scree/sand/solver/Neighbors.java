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
    private static final double THINNEST_SKIN = 0.3;

    private static final double THICKEST_SKIN = 1;
    /** Where a grain has fewer pairs than this, as in a storm, a thicker skin costs little. */
    private static final double SPARSE_PAIRS = 3;

    private static final double SPARSE_SKIN = 3;
    private static final double STEPS_TO_CROSS = 40;

    private final SphereArray grains;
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
    private int springParts = Springs.SLIP_PARTS;

    Neighbors(SphereArray grains, Obstacles obstacles, PeriodicBox box, Team team) {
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

    /** The slot that each grain had before the pairs were last listed. */
    int[] order() {
        return search.order();
    }

    /** How far anything may go from its anchor. */
    double slack() {
        return skin / 2;
    }

    /** Sorts the grains, whose loads must be zero, and lists their pairs afresh. */
    void rebuild(ContactTable table, double stepSeconds) {
        GrainCensus census = GrainCensus.of(grains);
        double crossing = STEPS_TO_CROSS * census.topSpeed() * stepSeconds;
        double pairs =
                blocks.stream().mapToDouble(block -> block.contacts.count).sum();
        double thickest = pairs < SPARSE_PAIRS * grains.count() ? SPARSE_SKIN : THICKEST_SKIN;
        skin = Math.max(THINNEST_SKIN * census.meanRadius(), Math.min(thickest * census.meanRadius(), crossing));

        gap = skin + 2 * table.rupture() * census.largestRadius();
        search.sort(grains.state, SphereArray.WIDTH, grains.count(), gap);
        memorize();
        grains.reorder(search);
        obstacles.anchor();
        springParts = table.rolls() ? Springs.ALL_PARTS : Springs.SLIP_PARTS;
        list(grains.count());
    }

    /** The slots of the grains that touched something in the last sweep. */
    BitSet touching() {
        BitSet slots = new BitSet();
        blocks.forEach(block -> block.markTouching(slots));
        return slots;
    }

    private void memorize() {
        if (newSlots.length < grains.count()) {
            newSlots = new int[search.order().length];
        }
        int[] order = search.order();
        for (int slot = 0; slot < grains.count(); slot++) {
            newSlots[order[slot]] = slot;
        }
        fileContacts();
    }

    private void fileContacts() {
        int contacts =
                blocks.stream().mapToInt(block -> block.contacts.springs.count).sum();
        memory.reset(grains.count(), contacts, springParts);
        for (Block block : blocks) {
            block.memorize(memory, newSlots);
        }
    }

    private void list(int count) {
        listed = count;
        while (blocks.size() * Block.SIZE < count) {
            blocks.add(new Block(blocks.size() * Block.SIZE, grains, obstacles));
        }
        for (Block block : blocks) {
            block.to = Math.min(count, block.from + Block.SIZE);
            block.inbox.clear();
            block.feeders = 0;
        }
        team.run(blocks.size(), (index, member) -> blocks.get(index).list(search, gap, scratch[member]));
        int slots = count;
        for (Block block : blocks) {
            block.link(slots, blocks);
            slots += block.ghosts.count();
        }
        grains.reserve(slots);
        team.run(blocks.size(), (index, member) -> blocks.get(index).furnish(memory, springParts));
    }

    /** Saves the anchors and not the lists, which follow from them. Every grain must have been listed. */
    void save(DataOutput out) throws IOException {
        out.writeDouble(skin);
        out.writeDouble(gap);
        out.writeInt(springParts);
        CheckpointArrays.write(out, search.sorted(), NeighborSearch.WIDTH * listed);
        Arrays.setAll(newSlots, slot -> slot);
        fileContacts();
        memory.save(out, listed);
    }

    void restore(DataInput in) throws IOException {
        skin = in.readDouble();
        gap = in.readDouble();
        springParts = in.readInt();
        double[] anchors = new double[NeighborSearch.WIDTH * grains.count()];
        CheckpointArrays.read(in, anchors, anchors.length);
        memory.restore(in, grains.count(), springParts);
        search.sort(anchors, NeighborSearch.WIDTH, grains.count(), gap);
        newSlots = new int[search.order().length];
        list(grains.count());
    }
}
