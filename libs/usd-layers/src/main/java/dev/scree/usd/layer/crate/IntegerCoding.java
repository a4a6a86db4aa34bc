package dev.scree.usd.layer.crate;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;

/**
 * Compressed integers: the commonest difference between neighbours, a 2-bit code for each difference (that one, or a
 * small, medium or full-width number), then those numbers, all in one LZ4 block.
 */
final class IntegerCoding {
    private static final int CODES_PER_BYTE = 4;
    private static final int COMMON = 0;
    private static final int SMALL = 1;
    private static final int MEDIUM = 2;
    private static final int LARGE = 3;
    private static final int SIGN_BIT = Integer.SIZE - 1;
    private static final int SAMPLES = 64;

    private IntegerCoding() {}

    static int[] readInts(Cursor in, int count) {
        ByteBuffer data = inflate(in, count, Integer.BYTES);
        int common = data.getInt(0);
        int[] values = new int[count];
        int value = 0;
        try {
            for (int i = 0; i < count; i++) {
                value += switch (code(data, Integer.BYTES, i)) {
                    case COMMON -> common;
                    case SMALL -> data.get();
                    case MEDIUM -> data.getShort();
                    default -> data.getInt();
                };
                values[i] = value;
            }
        } catch (BufferUnderflowException cut) {
            throw in.damaged("compressed integers end early");
        }
        return values;
    }

    static long[] readLongs(Cursor in, int count) {
        ByteBuffer data = inflate(in, count, Long.BYTES);
        long common = data.getLong(0);
        long[] values = new long[count];
        long value = 0;
        try {
            for (int i = 0; i < count; i++) {
                value += switch (code(data, Long.BYTES, i)) {
                    case COMMON -> common;
                    case SMALL -> data.getShort();
                    case MEDIUM -> data.getInt();
                    default -> data.getLong();
                };
                values[i] = value;
            }
        } catch (BufferUnderflowException cut) {
            throw in.damaged("compressed integers end early");
        }
        return values;
    }

    static void writeTable(int[] values, Bytes out) {
        byte[] data = new byte[worstBytes(values.length)];
        Lz4Blocks.write(data, encode(values, data), out);
    }

    /** On irregular numbers, such as a mesh's indices, LZ4's search would take half the time of writing a pack. */
    static void writeArray(int[] values, Bytes out) {
        byte[] data = new byte[worstBytes(values.length)];
        int length = encode(values, data);
        if (length > 2 * codeBytes(values.length)) {
            Lz4Blocks.writeVerbatim(data, length, out);
        } else {
            Lz4Blocks.write(data, length, out);
        }
    }

    /** Returns the bytes used. The loop has no branch, since a mesh's differences cannot be predicted. */
    private static int encode(int[] values, byte[] data) {
        int common = commonDifference(values);
        putInt(data, 0, common);
        int at = Integer.BYTES + codeBytes(values.length);
        int previous = 0;
        for (int i = 0; i < values.length; i++) {
            int difference = values[i] - previous;
            previous = values[i];
            int magnitude = difference ^ (difference >> SIGN_BIT);
            int isUncommon = ((difference - common) | (common - difference)) >>> SIGN_BIT;
            int code = isUncommon
                    * (SMALL
                            + ((Byte.MAX_VALUE - magnitude) >>> SIGN_BIT)
                            + ((Short.MAX_VALUE - magnitude) >>> SIGN_BIT));
            data[Integer.BYTES + i / CODES_PER_BYTE] |= (byte) (code << (2 * (i % CODES_PER_BYTE)));
            // The next number overwrites the bytes that this one does not need.
            putInt(data, at, difference);
            at += (1 << code) >> 1;
        }
        return values.length == 0 ? 0 : at;
    }

    private static void putInt(byte[] data, int at, int value) {
        data[at] = (byte) value;
        data[at + 1] = (byte) (value >> 8);
        data[at + 2] = (byte) (value >> 16);
        data[at + 3] = (byte) (value >> 24);
    }

    private static int worstBytes(int count) {
        return Math.addExact(Integer.BYTES + codeBytes(count), Math.multiplyExact(count, Integer.BYTES));
    }

    /** Any choice decodes rightly, so a majority vote over a sample stands in for a full count. */
    private static int commonDifference(int[] values) {
        int candidate = 0;
        int lead = 0;
        for (int i = 1; i < values.length; i += 1 + values.length / SAMPLES) {
            int difference = values[i] - values[i - 1];
            candidate = lead == 0 ? difference : candidate;
            lead += difference == candidate ? 1 : -1;
        }
        return candidate;
    }

    private static ByteBuffer inflate(Cursor in, int count, int width) {
        if (count == 0) {
            in.take(in.count(1));
            return ByteBuffer.allocate(width);
        }
        int header = width + codeBytes(in.allowed(count, width));
        return Lz4Blocks.read(in, header, header + (long) count * width).position(header);
    }

    private static int code(ByteBuffer data, int width, int index) {
        return (data.get(width + index / CODES_PER_BYTE) >> (2 * (index % CODES_PER_BYTE))) & LARGE;
    }

    private static int codeBytes(int count) {
        return (count + CODES_PER_BYTE - 1) / CODES_PER_BYTE;
    }
}
