package dev.scree.particles;

import java.util.Arrays;

/** A list of ints that keeps its memory when it is cleared. */
public final class IntList {
    private int[] values = new int[16];
    private int size;

    public IntList() {}

    public int size() {
        return size;
    }

    public int get(int index) {
        return values[index];
    }

    /** The live array, for hot loops. It may be longer than the list, and adding may replace it. */
    public int[] values() {
        return values;
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2);
        }
        values[size++] = value;
    }

    public void clear() {
        size = 0;
    }
}
