package dev.scree.usd.layer.crate;

import java.util.Arrays;

/** A growing list of ints without boxes. */
final class IntList {
    private int[] values = new int[16];
    private int size;

    IntList add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2);
        }
        values[size++] = value;
        return this;
    }

    IntList addLong(long value) {
        return add((int) value).add((int) (value >>> Integer.SIZE));
    }

    int get(int index) {
        return values[index];
    }

    long getLong(int index) {
        return Integer.toUnsignedLong(values[index]) | (long) values[index + 1] << Integer.SIZE;
    }

    int size() {
        return size;
    }

    IntList clear() {
        size = 0;
        return this;
    }

    int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
