package dev.scree.sand.scene;

import dev.scree.api.math.Vec3;
import dev.scree.particles.IntList;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The spheres placed so far, in a hashed grid for each class of size, to tell whether one more fits. */
final class Occupancy {
    private static final int NONE = -1;

    /** Each has cells of half the width of the one before. */
    private static final int LEVELS = 8;

    private final double largestRadius;
    private final IntList nexts = new IntList();
    private final boolean[] used = new boolean[LEVELS];
    private int[] heads = new int[0];
    private double[] spheres = new double[0];

    Occupancy(double largestRadius) {
        this.largestRadius = largestRadius;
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
        for (int level = 0; level < LEVELS; level++) {
            if (used[level] && !isFreeIn(level, center, radius)) {
                return false;
            }
        }
        return true;
    }

    private boolean isFreeIn(int level, Vec3 center, double radius) {
        double reach = radius + Math.scalb(largestRadius, -level);
        if (Math.pow(reach / Math.scalb(largestRadius, -level), 3) > nexts.size()) {
            return IntStream.range(0, nexts.size()).noneMatch(other -> overlaps(other, center, radius));
        }
        for (long z = cell(level, center.z() - reach); z <= cell(level, center.z() + reach); z++) {
            for (long y = cell(level, center.y() - reach); y <= cell(level, center.y() + reach); y++) {
                for (long x = cell(level, center.x() - reach); x <= cell(level, center.x() + reach); x++) {
                    for (int other = heads[bucket(level, x, y, z)]; other != NONE; other = nexts.get(other)) {
                        if (overlaps(other, center, radius)) {
                            return false;
                        }
                    }
                }
            }
        }
        return true;
    }

    private boolean overlaps(int other, Vec3 center, double radius) {
        return Vec3.from(spheres, 4 * other).minus(center).length() < radius + spheres[4 * other + 3];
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
        int at = 4 * index;
        int level = Math.max(0, Math.min(LEVELS - 1, Math.getExponent(largestRadius / spheres[at + 3])));
        int bucket =
                bucket(level, cell(level, spheres[at]), cell(level, spheres[at + 1]), cell(level, spheres[at + 2]));
        used[level] = true;
        nexts.add(heads[bucket]);
        heads[bucket] = index;
    }

    private long cell(int level, double coordinate) {
        return (long) Math.floor(coordinate * (1 << level) / (2 * largestRadius));
    }

    /** Cells along x stay side by side, which spares the cache. */
    private int bucket(int level, long x, long y, long z) {
        return (int) (x + y * 19_349_663 + z * 83_492_791 + level * 73_856_093L) & (heads.length - 1);
    }
}
