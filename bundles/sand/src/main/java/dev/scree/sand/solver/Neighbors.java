package dev.scree.sand.solver;

import dev.scree.particles.NeighborSearch;
import dev.scree.particles.PairList;
import dev.scree.particles.PeriodicBox;
import dev.scree.particles.Team;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the blocks' lists of pairs. They hold all that is within a gap, so they last until something moves half of it. */
final class Neighbors {
    private final SphereArray grains;
    private final Obstacles obstacles;
    private final Team team;
    private final NeighborSearch search;
    private final ContactMemory memory = new ContactMemory();
    private final List<Block> blocks = new ArrayList<>();
    private final PairList[] scratch;
    private int[] newSlots = new int[0];
    private int springParts = Springs.SLIP_PARTS;

    /** What the next listing starts from, in place of the blocks' contacts and the grains' positions. */
    private @Nullable HeldContacts givenContacts;

    private double @Nullable [] givenAnchors;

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

    boolean isListed() {
        return givenContacts == null;
    }

    void startFrom(HeldContacts contacts, double @Nullable [] anchors) {
        givenContacts = contacts;
        givenAnchors = anchors;
    }

    HeldContacts contacts() {
        if (givenContacts != null) {
            return givenContacts;
        }
        Arrays.setAll(newSlots, slot -> slot);
        fileContacts();
        return memory.contacts();
    }

    /** Sorts the grains, and lists their pairs afresh. */
    void rebuild(double gap, int partsOfEach) {
        double[] anchors = givenAnchors;
        if (anchors == null) {
            search.sort(grains.state, SphereArray.WIDTH, grains.count(), gap);
        } else {
            search.sort(anchors, NeighborSearch.WIDTH, grains.count(), gap);
        }
        memorize();
        grains.reorder(search, anchors == null);
        givenContacts = null;
        givenAnchors = null;
        springParts = partsOfEach;
        list(grains.count(), gap);
    }

    private void memorize() {
        if (newSlots.length < grains.count()) {
            newSlots = new int[search.order().length];
        }
        int[] order = search.order();
        for (int slot = 0; slot < grains.count(); slot++) {
            newSlots[order[slot]] = slot;
        }
        if (givenContacts == null) {
            fileContacts();
        } else {
            memory.fill(grains.count(), givenContacts.renumbered(newSlots));
        }
    }

    private void fileContacts() {
        int contacts =
                blocks.stream().mapToInt(block -> block.contacts.springs.count).sum();
        memory.reset(grains.count(), contacts, springParts);
        for (Block block : blocks) {
            block.memorize(memory, newSlots);
        }
    }

    private void list(int count, double gap) {
        blocks.removeIf(block -> block.from >= count);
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
}
