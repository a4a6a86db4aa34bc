package dev.scree.sand.solver;

import dev.scree.particles.IntList;
import dev.scree.particles.NeighborSearch;
import dev.scree.particles.PairList;
import dev.scree.particles.PeriodicBox;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A run of slots that one thread works on, with the pairs whose lower slot is in it.
 *
 * <p>A partner that is in a later block, across a periodic face, or an obstacle is replaced by one of the block's {@link
 * Ghosts}, so no two threads write one load. A ghost's load is added to its grain's in a fixed order, so the sums do not
 * depend on the number of threads.
 */
final class Block {
    /** The grains in a block: enough to need few ghosts, and few enough to stay in the second cache. */
    static final int SIZE = 2048;

    final int from;
    int to;
    final BlockContacts contacts = new BlockContacts();
    final Ghosts ghosts;
    /** The later blocks that take loads from this one's ghosts, and this one. */
    final IntList dependents = new IntList();
    /** Ghosts of this block's grains, each followed by the slot that it copies. */
    final IntList inbox = new IntList();
    /** How many blocks have this one as a dependent, and how many of those the current sweep has finished. */
    int feeders;

    final AtomicInteger fed = new AtomicInteger();

    /** Kept so that the compiler keeps the reads. */
    long fetched;

    private final SphereArray grains;
    /** The pairs whose second is a ghost's number until the ghosts have slots. */
    private final IntList ghostPairs = new IntList();

    Block(int from, SphereArray grains, Obstacles obstacles) {
        this.from = from;
        this.grains = grains;
        ghosts = new Ghosts(grains, obstacles);
    }

    /** Lists the pairs, all but the slots of their ghosts. */
    void list(NeighborSearch search, double gap, PairList found) {
        found.clear();
        search.pairs(from, to, found);
        ghosts.listWalls(from, to, search.sorted(), gap);
        contacts.reset(found.size() + ghosts.walls());
        ghostPairs.clear();
        ghosts.expectCopies(countOutside(found));
        addGrainPairs(found);
        for (int wall = 0; wall < ghosts.walls(); wall++) {
            addGhostPair(ghosts.wallGrain(wall), ghosts.copies() + wall);
        }
    }

    private int countOutside(PairList found) {
        int outside = 0;
        for (int pair = 0; pair < found.size(); pair++) {
            outside += isInside(found, pair) ? 0 : 1;
        }
        return outside;
    }

    private void addGrainPairs(PairList found) {
        for (int pair = 0; pair < found.size(); pair++) {
            int one = found.first().get(pair);
            int other = found.second().get(pair);
            if (!grains.isFree(one) && !grains.isFree(other)) {
                continue;
            }
            if (isInside(found, pair)) {
                contacts.add(one, other);
            } else {
                addGhostPair(one, ghosts.copyOf(other, found.image().get(pair)));
            }
        }
    }

    private boolean isInside(PairList found, int pair) {
        return found.second().get(pair) < to && found.image().get(pair) == PeriodicBox.HOME;
    }

    private void addGhostPair(int slot, int ghost) {
        ghostPairs.add(contacts.count);
        contacts.add(slot, ghost);
    }

    /** Gives the ghosts their slots, and tells the blocks of their grains. Blocks are linked one after another. */
    void link(int ghostSlot, List<Block> blocks) {
        ghosts.firstSlot = ghostSlot;
        dependents.clear();
        depend(from / SIZE, blocks);
        for (int ghost = 0; ghost < ghosts.copies(); ghost++) {
            int original = ghosts.original(ghost);
            depend(original / SIZE, blocks);
            IntList box = blocks.get(original / SIZE).inbox;
            box.add(ghostSlot + ghost);
            box.add(original);
        }
    }

    private void depend(int block, List<Block> blocks) {
        for (int known = dependents.size() - 1; known >= 0; known--) {
            if (dependents.get(known) == block) {
                return;
            }
        }
        dependents.add(block);
        blocks.get(block).feeders++;
    }

    /** Completes the pairs once there is room for the ghosts, and gives them their springs back. */
    void furnish(ContactMemory memory, int springParts) {
        ghosts.prepare();
        for (int entry = 0; entry < ghostPairs.size(); entry++) {
            contacts.ends[ghostPairs.get(entry)] += BlockContacts.endsOf(0, ghosts.firstSlot);
        }
        contacts.springs.reset(contacts.count, springParts);
        recall(memory);
    }

    private void recall(ContactMemory memory) {
        for (int pair = 0; pair < contacts.count; pair++) {
            memory.recall(contacts.firstSlot(pair), partner(pair), pair, contacts.springs);
        }
    }

    /** A pair's second grain, or the complement of its obstacle's index. */
    private int partner(int pair) {
        int slot = contacts.secondSlot(pair);
        return slot < to ? slot : ghosts.original(slot - ghosts.firstSlot);
    }

    /** Files the contacts that hold under their grains' new slots. */
    void memorize(ContactMemory memory, int[] newSlots) {
        Springs springs = contacts.springs;
        for (int entry = 0; entry < springs.count; entry++) {
            if (springs.holds(entry)) {
                int partner = partner(springs.pair(entry));
                memory.put(
                        newSlots[contacts.firstSlot(springs.pair(entry))],
                        partner < 0 ? partner : newSlots[partner],
                        springs,
                        entry);
            }
        }
    }

    /** Finds the loads of this block's pairs. */
    void collide(ContactKernel kernel, double[] shifts, double stepSeconds) {
        fetched = grains.fetch(from, to) + grains.fetch(ghosts.firstSlot, ghosts.firstSlot + ghosts.count());
        ghosts.refreshCopies(shifts);
        ghosts.refreshWalls(kernel.rupture());
        kernel.apply(contacts, stepSeconds);
        ghosts.sumWrenches();
    }

    /** Adds the loads of its grains' ghosts, once every feeder has collided. */
    void collect() {
        double[] state = grains.state;
        for (int entry = 0; entry < inbox.size(); entry += 2) {
            int ghost = SphereArray.WIDTH * inbox.get(entry);
            int own = SphereArray.WIDTH * inbox.get(entry + 1);
            for (int part = SphereArray.FORCE; part < SphereArray.INVERSE_INERTIA; part++) {
                state[own + part] += state[ghost + part];
            }
        }
    }
}
