package dev.scree.sand.solver;

import dev.scree.particles.IntList;
import dev.scree.particles.NeighborSearch;
import dev.scree.particles.PairList;
import dev.scree.particles.PeriodicBox;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A run of slots that one thread works on, with the pairs whose lower slot is in it.
 *
 * <p>A partner that is in a later block, across a periodic face, or an obstacle is replaced by a ghost: a slot of the
 * block's own that copies it before the forces are found. So the kernel knows only spheres, and no two threads write one
 * load. A ghost's load is added to its grain's in a fixed order, so the sums do not depend on the number of threads.
 */
final class Block {
    /** The grains in a block: enough to need few ghosts, and few enough to stay in the second cache. */
    static final int SIZE = 2048;

    final int from;
    int to;
    final Contacts contacts = new Contacts();
    /** The later blocks that take loads from this one's ghosts, and this one. */
    final IntList dependents = new IntList();
    /** Ghosts of this block's grains, each followed by the slot that it copies. */
    final IntList inbox = new IntList();
    /** How many blocks have this one as a dependent, and how many of those the current sweep has finished. */
    int feeders;

    final AtomicInteger fed = new AtomicInteger();
    /** The grains' force on each obstacle in the current sweep. */
    final double[] obstacleForces;

    private final Grains grains;
    private final Obstacles obstacles;
    /** The pairs with a ghost of a grain. They follow the plain pairs in {@link #contacts}. */
    private final PairList remote = new PairList();
    /** Then come the pairs with an obstacle, as a slot and the obstacle's index. */
    private final IntList walled = new IntList();

    private final double[] scratch = new double[3];
    private int plainCount;
    private int firstGhost;

    Block(int from, Grains grains, Obstacles obstacles) {
        this.from = from;
        this.grains = grains;
        this.obstacles = obstacles;
        obstacleForces = new double[3 * obstacles.count()];
    }

    int ghostCount() {
        return remote.size() + walled.size() / 2;
    }

    /** Lists the pairs, all but the slots of their ghosts. */
    void list(NeighborSearch search, double gap, int historyWidth, PairList found) {
        found.clear();
        search.pairs(from, to, found);
        listObstacles(search.sorted(), gap);
        contacts.reset(found.size() + walled.size() / 2, historyWidth);
        split(found);
        contacts.count = plainCount + ghostCount();
    }

    private void split(PairList found) {
        remote.clear();
        plainCount = 0;
        for (int pair = 0; pair < found.size(); pair++) {
            int one = found.first().get(pair);
            int other = found.second().get(pair);
            int image = found.image().get(pair);
            if (!isFree(one) && !isFree(other)) {
                continue;
            }
            if (other < to && image == PeriodicBox.HOME) {
                contacts.first[plainCount] = one;
                contacts.second[plainCount++] = other;
            } else {
                remote.add(one, other, image);
            }
        }
    }

    private void listObstacles(double[] spheres, double gap) {
        walled.clear();
        for (int obstacle = 0; obstacle < obstacles.count(); obstacle++) {
            for (int slot = from; slot < to; slot++) {
                if (obstacles.anchoredGap(obstacle, spheres, slot, scratch) < gap && isFree(slot)) {
                    walled.add(slot);
                    walled.add(obstacle);
                }
            }
        }
    }

    private boolean isFree(int slot) {
        return grains.motion[Grains.MOTION * slot + Grains.INVERSE_MASS] > 0;
    }

    /** Gives the ghosts their slots, and tells the blocks of their grains. Blocks are linked one after another. */
    void link(int ghostSlot, List<Block> blocks) {
        firstGhost = ghostSlot;
        dependents.clear();
        depend(from / SIZE, blocks);
        for (int ghost = 0; ghost < remote.size(); ghost++) {
            int source = remote.second().get(ghost);
            depend(source / SIZE, blocks);
            IntList box = blocks.get(source / SIZE).inbox;
            box.add(firstGhost + ghost);
            box.add(source);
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
    void furnish(ContactMemory memory, long sweep) {
        for (int ghost = 0; ghost < ghostCount(); ghost++) {
            furnishGhost(ghost);
        }
        for (int pair = 0; pair < contacts.count; pair++) {
            memory.recall(contacts.first[pair], partner(pair), contacts, pair, sweep);
        }
    }

    private void furnishGhost(int ghost) {
        int wall = 2 * (ghost - remote.size());
        int slot = wall < 0 ? remote.first().get(ghost) : walled.get(wall);
        contacts.first[plainCount + ghost] = slot;
        contacts.second[plainCount + ghost] = firstGhost + ghost;
        if (wall < 0) {
            grains.kinds[firstGhost + ghost] = grains.kinds[remote.second().get(ghost)];
        } else {
            obstacles.prepareGhost(walled.get(wall + 1), grains, slot, firstGhost + ghost);
        }
    }

    /** A pair's second grain, or the complement of its obstacle's index. */
    private int partner(int pair) {
        int ghost = pair - plainCount;
        if (ghost < 0) {
            return contacts.second[pair];
        }
        return ghost < remote.size() ? remote.second().get(ghost) : ~walled.get(2 * (ghost - remote.size()) + 1);
    }

    /** Files the contacts that held in a sweep under their grains' new slots. */
    void memorize(ContactMemory memory, int[] newSlots, long sweep) {
        for (int pair = 0; pair < contacts.count; pair++) {
            if (contacts.held(pair, sweep)) {
                int partner = partner(pair);
                memory.put(
                        newSlots[contacts.first[pair]],
                        partner < 0 ? partner : newSlots[partner],
                        contacts.history,
                        contacts.width * pair);
            }
        }
    }

    void markTouching(BitSet slots, long sweep) {
        for (int pair = 0; pair < contacts.count; pair++) {
            if (contacts.held(pair, sweep)) {
                slots.set(contacts.first[pair]);
                slots.set(partner(pair) < 0 ? contacts.first[pair] : partner(pair));
            }
        }
    }

    /** Finds the loads of this block's pairs. {@code shifts} has x, y and z for each periodic image. */
    void collide(ContactKernel kernel, double[] shifts, double stepSeconds, long sweep) {
        Arrays.fill(grains.load, Grains.LOAD * firstGhost, Grains.LOAD * (firstGhost + ghostCount()), 0);
        copyRemoteGrains(shifts);
        impersonateObstacles();
        kernel.apply(contacts, stepSeconds, sweep);
        sumObstacleForces();
    }

    private void copyRemoteGrains(double[] shifts) {
        double[] place = grains.place;
        double[] motion = grains.motion;
        for (int ghost = 0; ghost < remote.size(); ghost++) {
            int source = remote.second().get(ghost);
            int shift = 3 * remote.image().get(ghost);
            int original = Grains.PLACE * source;
            int copy = Grains.PLACE * (firstGhost + ghost);
            place[copy + Grains.RADIUS] = place[original + Grains.RADIUS];
            place[copy] = place[original] + shifts[shift];
            place[copy + 1] = place[original + 1] + shifts[shift + 1];
            place[copy + 2] = place[original + 2] + shifts[shift + 2];
            System.arraycopy(
                    motion, Grains.MOTION * source, motion, Grains.MOTION * (firstGhost + ghost), Grains.MOTION);
        }
    }

    private void impersonateObstacles() {
        int ghost = firstGhost + remote.size();
        for (int wall = 0; wall < walled.size(); wall += 2) {
            obstacles.impersonate(walled.get(wall + 1), grains, walled.get(wall), ghost++, scratch);
        }
    }

    private void sumObstacleForces() {
        int at = Grains.LOAD * (firstGhost + remote.size());
        for (int wall = 0; wall < walled.size(); wall += 2, at += Grains.LOAD) {
            int sum = 3 * walled.get(wall + 1);
            obstacleForces[sum] += grains.load[at];
            obstacleForces[sum + 1] += grains.load[at + 1];
            obstacleForces[sum + 2] += grains.load[at + 2];
        }
    }

    /** Adds the loads of its grains' ghosts, once every feeder has collided. */
    void collect() {
        double[] load = grains.load;
        for (int entry = 0; entry < inbox.size(); entry += 2) {
            int ghost = Grains.LOAD * inbox.get(entry);
            int own = Grains.LOAD * inbox.get(entry + 1);
            for (int part = 0; part < Grains.LOAD; part++) {
                load[own + part] += load[ghost + part];
            }
        }
    }
}
