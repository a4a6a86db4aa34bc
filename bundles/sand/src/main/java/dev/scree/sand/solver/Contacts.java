package dev.scree.sand.solver;

import java.util.Arrays;

/** A block's candidate pairs, and what each remembers from the step before. */
final class Contacts {
    /** In {@link #history}: the number of the last sweep in which the pair held, then its springs. */
    static final int STAMP = 0;

    static final int SLIP = 1;
    static final int ROLL = 4;
    static final int SLIP_ONLY = 4;
    static final int WITH_ROLL = 7;

    int count;
    int width = SLIP_ONLY;
    int[] first = new int[0];
    int[] second = new int[0];
    double[] history = new double[0];

    boolean held(int pair, long sweep) {
        return history[width * pair + STAMP] == (double) sweep;
    }

    /** Makes room for pairs that remember nothing. */
    void reset(int pairs, int historyWidth) {
        count = pairs;
        width = historyWidth;
        if (first.length < pairs || history.length < width * pairs) {
            int capacity = pairs + pairs / 4;
            first = new int[capacity];
            second = new int[capacity];
            history = new double[width * capacity];
        } else {
            Arrays.fill(history, 0, width * pairs, 0);
        }
    }
}
