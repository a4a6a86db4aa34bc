package dev.scree.sand.solver;

import dev.scree.particles.IntList;
import java.util.Arrays;

/**
 * A block's stand-ins for what lies outside it: first copies of grains, each in one periodic image, then a sphere for
 * each pair of a grain and an obstacle. They have slots of their own, so the kernel knows only spheres.
 */
final class Ghosts {
    private static final int EMPTY = -1;
    private static final int HASH_MULTIPLIER = 0x9E3779B1;

    /** The grains' force on each obstacle in the current sweep. */
    final double[] obstacleForces;

    int firstSlot;

    private final SphereArray grains;
    private final Obstacles obstacles;
    private final IntList originals = new IntList();
    private final IntList images = new IntList();
    private final IntList wallGrains = new IntList();
    private final IntList wallObstacles = new IntList();
    private final double[] scratch = new double[3];
    /** The copies by their original, with open addressing. */
    private int[] table = new int[0];

    Ghosts(SphereArray grains, Obstacles obstacles) {
        this.grains = grains;
        this.obstacles = obstacles;
        obstacleForces = new double[3 * obstacles.count()];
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
                if (obstacles.anchoredGap(obstacle, anchors, slot, scratch) < gap && grains.isFree(slot)) {
                    wallGrains.add(slot);
                    wallObstacles.add(obstacle);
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
            obstacles.prepareGhost(wallObstacles.get(wall), grains, wallGrains.get(wall), firstSlot + copies() + wall);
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

    void refreshWalls() {
        for (int wall = 0; wall < walls(); wall++) {
            obstacles.impersonate(
                    wallObstacles.get(wall), grains, wallGrains.get(wall), firstSlot + copies() + wall, scratch);
        }
    }

    void sumObstacleForces() {
        for (int wall = 0; wall < walls(); wall++) {
            int force = SphereArray.WIDTH * (firstSlot + copies() + wall) + SphereArray.FORCE;
            int sum = 3 * wallObstacles.get(wall);
            obstacleForces[sum] += grains.state[force];
            obstacleForces[sum + 1] += grains.state[force + 1];
            obstacleForces[sum + 2] += grains.state[force + 2];
        }
    }
}
