package dev.scree.usd.layer.crate;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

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

    static void write(int[] values, Bytes out) {
        int common = commonDifference(values);
        int at = Integer.BYTES + codeBytes(values.length);
        byte[] data = new byte[at + Integer.BYTES * values.length];
        ByteBuffer view = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN).putInt(common);
        int previous = 0;
        for (int i = 0; i < values.length; i++) {
            int difference = values[i] - previous;
            previous = values[i];
            if (difference != common) {
                int code = difference == (byte) difference ? SMALL : difference == (short) difference ? MEDIUM : LARGE;
                data[Integer.BYTES + i / CODES_PER_BYTE] |= (byte) (code << 2 * (i % CODES_PER_BYTE));
                // The next number overwrites the high bytes that this one does not need.
                view.putInt(at, difference);
                at += 1 << (code - 1);
            }
        }
        Lz4Blocks.write(data, values.length == 0 ? 0 : at, out);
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
        return (data.get(width + index / CODES_PER_BYTE) >> 2 * (index % CODES_PER_BYTE)) & LARGE;
    }

    private static int codeBytes(int count) {
        return (count + CODES_PER_BYTE - 1) / CODES_PER_BYTE;
    }
}
