package dev.scree.sand.solver;

/** A block's candidate pairs, and the springs of those that hold. */
final class BlockContacts {
    int count;
    /** Where the two records of each pair start in {@link SphereArray#state}, packed so that one read gets both. */
    long[] ends = new long[0];

    Springs springs = new Springs();

    static long endsOf(int firstSlot, int secondSlot) {
        return SphereArray.WIDTH * (((long) secondSlot << Integer.SIZE) + firstSlot);
    }

    static int first(long ends) {
        return (int) ends;
    }

    static int second(long ends) {
        return (int) (ends >>> Integer.SIZE);
    }

    int firstSlot(int pair) {
        return first(ends[pair]) / SphereArray.WIDTH;
    }

    int secondSlot(int pair) {
        return second(ends[pair]) / SphereArray.WIDTH;
    }

    /** Empties the list, and makes room for so many. */
    void reset(int pairs) {
        count = 0;
        if (ends.length < pairs) {
            ends = new long[pairs + pairs / 4];
        }
    }

    void add(int firstSlot, int secondSlot) {
        ends[count++] = endsOf(firstSlot, secondSlot);
    }
}
