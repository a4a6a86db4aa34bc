package dev.scree.sand.solver;

import dev.scree.api.math.Vec3;
import dev.scree.particles.IntList;
import dev.scree.particles.NeighborSearch;
import java.util.Arrays;

/**
 * A block's stand-ins for what lies outside it: first copies of grains, each in one periodic image, then a sphere for
 * each touch of a grain and an obstacle. They have slots of their own, so the kernel knows only spheres.
 */
final class Ghosts {
    private static final int EMPTY = -1;
    private static final int HASH_MULTIPLIER = 0x9E3779B1;

    /** The grains' force and torque on each obstacle in the last sweep. */
    final double[] wrenches;

    int firstSlot;

    private final SphereArray grains;
    private final Obstacles obstacles;
    private final IntList originals = new IntList();
    private final IntList images = new IntList();
    private final IntList wallGrains = new IntList();
    private final IntList wallObstacles = new IntList();

    /** The copies by their original, with open addressing. */
    private int[] table = new int[0];

    Ghosts(SphereArray grains, Obstacles obstacles) {
        this.grains = grains;
        this.obstacles = obstacles;
        wrenches = new double[Obstacles.WRENCH * obstacles.count()];
    }

    int count() {
        return copies() + walls();
    }

    int copies() {
        return originals.size();
    }

    int walls() {
        return wallGrains.size();
    }

    int wallGrain(int wall) {
        return wallGrains.get(wall);
    }

    /** The slot that a ghost copies, or the complement of its obstacle's index. */
    int original(int ghost) {
        return ghost < copies() ? originals.get(ghost) : ~wallObstacles.get(ghost - copies());
    }

    /** Forgets the copies, and makes room for up to so many. */
    void expectCopies(int most) {
        originals.clear();
        images.clear();
        if (table.length < 2 * most) {
            table = new int[4 * Integer.highestOneBit(most)];
        }
        Arrays.fill(table, EMPTY);
    }

    /** The number of the ghost that copies a slot in an image. */
    int copyOf(int slot, int image) {
        int mask = table.length - 1;
        int bucket = (slot * HASH_MULTIPLIER) & mask;
        for (; table[bucket] != EMPTY; bucket = (bucket + 1) & mask) {
            if (originals.get(table[bucket]) == slot && images.get(table[bucket]) == image) {
                return table[bucket];
            }
        }
        table[bucket] = copies();
        originals.add(slot);
        images.add(image);
        return table[bucket];
    }

    /** Finds the grains of a run of slots that are within a gap of an obstacle. */
    void listWalls(int from, int to, double[] anchors, double gap) {
        wallGrains.clear();
        wallObstacles.clear();
        for (int obstacle = 0; obstacle < obstacles.count(); obstacle++) {
            for (int slot = from; slot < to; slot++) {
                int at = NeighborSearch.WIDTH * slot;
                boolean near = grains.isFree(slot)
                        && obstacles.isNear(obstacle, Vec3.from(anchors, at), anchors[at + SphereArray.RADIUS] + gap);
                for (int touch = 0; near && touch < obstacles.surface(obstacle).mostTouches(); touch++) {
                    wallGrains.add(slot);
                    wallObstacles.add(obstacle + Obstacles.TOUCH_STRIDE * touch);
                }
            }
        }
    }

    /** Sets what stays the same until the pairs are listed again. */
    void prepare() {
        for (int ghost = 0; ghost < copies(); ghost++) {
            System.arraycopy(
                    grains.state,
                    SphereArray.WIDTH * originals.get(ghost),
                    grains.state,
                    SphereArray.WIDTH * (firstSlot + ghost),
                    SphereArray.WIDTH);
        }
        for (int wall = 0; wall < walls(); wall++) {
            obstacles.prepareGhost(obstacleOf(wall), grains, wallGrains.get(wall), firstSlot + copies() + wall);
        }
    }

    /** Brings the copies up to date, with no loads. {@code shifts} has x, y and z for each periodic image. */
    void refreshCopies(double[] shifts) {
        double[] state = grains.state;
        for (int ghost = 0; ghost < copies(); ghost++) {
            int shift = 3 * images.get(ghost);
            int original = SphereArray.WIDTH * originals.get(ghost);
            int copy = SphereArray.WIDTH * (firstSlot + ghost);
            state[copy] = state[original] + shifts[shift];
            for (int part = SphereArray.INVERSE_MASS - 1; part >= SphereArray.VELOCITY; part--) {
                state[copy + part] = state[original + part];
            }
            state[copy + 1] = state[original + 1] + shifts[shift + 1];
            state[copy + 2] = state[original + 2] + shifts[shift + 2];
            grains.clearLoad(firstSlot + ghost);
        }
    }

    void refreshWalls(double rupture) {
        for (int wall = 0;
                wall < walls();
                wall += obstacles.surface(obstacleOf(wall)).mostTouches()) {
            obstacles.impersonate(obstacleOf(wall), grains, wallGrains.get(wall), firstSlot + copies() + wall, rupture);
        }
    }

    void sumWrenches() {
        Arrays.fill(wrenches, 0);
        for (int wall = 0; wall < walls(); wall++) {
            obstacles.addLoad(obstacleOf(wall), grains, firstSlot + copies() + wall, wrenches);
        }
    }

    private int obstacleOf(int wall) {
        return wallObstacles.get(wall) % Obstacles.TOUCH_STRIDE;
    }
}
