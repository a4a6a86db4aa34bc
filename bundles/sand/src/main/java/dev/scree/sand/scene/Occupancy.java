package dev.scree.sand.scene;

import dev.scree.api.math.Vec3;
import dev.scree.particles.IntList;
import java.util.Arrays;

/** The spheres placed so far, in a hashed grid, to tell whether one more fits. */
final class Occupancy {
    private static final int NONE = -1;

    private final double cellSize;
    private final IntList nexts = new IntList();
    private int[] heads = new int[0];
    private double[] spheres = new double[0];

    Occupancy(double largestRadius) {
        cellSize = 2 * largestRadius;
        rehash(64);
    }

    void add(Vec3 center, double radius) {
        int index = nexts.size();
        if (index == heads.length) {
            rehash(2 * index);
        }
        spheres[4 * index] = center.x();
        spheres[4 * index + 1] = center.y();
        spheres[4 * index + 2] = center.z();
        spheres[4 * index + 3] = radius;
        link(index);
    }

    boolean isFree(Vec3 center, double radius) {
        long x = cell(center.x());
        long y = cell(center.y());
        long z = cell(center.z());
        for (int near = 0; near < 27; near++) {
            for (int other = heads[bucket(x + near % 3 - 1, y + near / 3 % 3 - 1, z + near / 9 - 1)];
                    other != NONE;
                    other = nexts.get(other)) {
                if (Vec3.from(spheres, 4 * other).minus(center).length() < radius + spheres[4 * other + 3]) {
                    return false;
                }
            }
        }
        return true;
    }

    private void rehash(int capacity) {
        int count = nexts.size();
        spheres = Arrays.copyOf(spheres, 4 * capacity);
        heads = new int[capacity];
        Arrays.fill(heads, NONE);
        nexts.clear();
        for (int index = 0; index < count; index++) {
            link(index);
        }
    }

    private void link(int index) {
        int bucket = bucket(cell(spheres[4 * index]), cell(spheres[4 * index + 1]), cell(spheres[4 * index + 2]));
        nexts.add(heads[bucket]);
        heads[bucket] = index;
    }

    private long cell(double coordinate) {
        return (long) Math.floor(coordinate / cellSize);
    }

    /** Cells along x stay side by side, which spares the cache. */
    private int bucket(long x, long y, long z) {
        return (int) (x + y * 19_349_663 + z * 83_492_791) & (heads.length - 1);
    }
}
