package dev.scree.usd.layer.crate;

import java.util.Arrays;

/** A growing list of ints without boxes. */
final class IndexList {
    private int[] values = new int[16];
    private int size;

    IndexList add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2);
        }
        values[size++] = value;
        return this;
    }

    IndexList addLong(long value) {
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

    IndexList clear() {
        size = 0;
        return this;
    }

    int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
