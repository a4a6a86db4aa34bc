package dev.scree.usd.layer.crate;

/** Numbers distinct runs of ints in the order of their first use. A large pack has millions, so nothing is boxed. */
final class RunTable {
    private static final int GOLDEN_RATIO = 0x9E3779B1;

    private final IndexList pool = new IndexList();
    private final IndexList starts = new IndexList().add(0);
    private final IndexList hashes = new IndexList();
    // Open addressing: a run's number plus 1, or 0 where free.
    private int[] slots = new int[64];

    /** The number of this run, which is {@link #size} before the call if the run is new. */
    int intern(IndexList run) {
        int hash = 0;
        for (int i = 0; i < run.size(); i++) {
            hash = (Integer.rotateLeft(hash, 13) + run.get(i)) * GOLDEN_RATIO;
        }
        int slot = home(hash);
        for (; slots[slot] != 0; slot = next(slot)) {
            int number = slots[slot] - 1;
            if (hashes.get(number) == hash && matches(number, run)) {
                return number;
            }
        }
        for (int i = 0; i < run.size(); i++) {
            pool.add(run.get(i));
        }
        starts.add(pool.size());
        slots[slot] = hashes.add(hash).size();
        if (2 * size() > slots.length) {
            grow();
        }
        return size() - 1;
    }

    int size() {
        return hashes.size();
    }

    /** All runs, one after another. */
    IndexList pool() {
        return pool;
    }

    /** Where a run starts in the pool. */
    int start(int number) {
        return starts.get(number);
    }

    private boolean matches(int number, IndexList run) {
        boolean same = start(number + 1) - start(number) == run.size();
        for (int i = 0; same && i < run.size(); i++) {
            same = pool.get(start(number) + i) == run.get(i);
        }
        return same;
    }

    private void grow() {
        slots = new int[2 * slots.length];
        for (int number = 0; number < size(); number++) {
            int slot = home(hashes.get(number));
            while (slots[slot] != 0) {
                slot = next(slot);
            }
            slots[slot] = number + 1;
        }
    }

    private int home(int hash) {
        return hash >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }

    private int next(int slot) {
        return (slot + 1) & (slots.length - 1);
    }
}
