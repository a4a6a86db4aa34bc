package dev.scree.usd.layer.crate;

import dev.scree.api.InputException;
import dev.scree.usd.layer.LayerId;
import dev.scree.usd.layer.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A place in a crate file. Every read and every count is checked against the bytes that are there. */
final class Cursor {
    static final String FIX = "Copy or export the file again";

    private final LayerId id;
    private final ByteBuffer bytes;
    private int at;

    Cursor(LayerId id, ByteBuffer littleEndianBytes) {
        this.id = id;
        this.bytes = littleEndianBytes;
    }

    /** Another cursor on the same file. */
    Cursor at(long offset) {
        require(offset >= 0 && offset <= bytes.limit(), "an offset lies beyond its end");
        Cursor moved = new Cursor(id, bytes);
        moved.at = (int) offset;
        return moved;
    }

    /** Another cursor at the same place. */
    Cursor fork() {
        return at(at);
    }

    int remaining() {
        return bytes.limit() - at;
    }

    int uint8() {
        return Byte.toUnsignedInt(bytes.get(advance(1)));
    }

    int int32() {
        return bytes.getInt(advance(Integer.BYTES));
    }

    long int64() {
        return bytes.getLong(advance(Long.BYTES));
    }

    double float64() {
        return Double.longBitsToDouble(int64());
    }

    /** Follows an offset that counts from its own place. */
    void jump() {
        long start = at;
        at = at(start + int64()).at;
    }

    /** Reads the number of the items that follow, each of at least the given size. */
    int count(int itemBytes) {
        return fitting(int64(), itemBytes);
    }

    /** Checks that this many items can follow. */
    int fitting(long count, int itemBytes) {
        if (count < 0 || count > remaining() / itemBytes) {
            throw damaged("it claims " + Long.toUnsignedString(count) + " elements where at most "
                    + remaining() / itemBytes + " fit");
        }
        return allowed(count, itemBytes);
    }

    /** Checks that this many decoded items are within the limit on memory. */
    int allowed(long count, int itemBytes) {
        if (count < 0 || count > Limits.MAX_ARRAY_BYTES / itemBytes) {
            throw id.error(
                    "",
                    "it claims " + Long.toUnsignedString(count) + " elements, over the limit of "
                            + (Limits.MAX_ARRAY_BYTES >> 20)
                            + " MiB for one array (an eighth of Java's memory, and 1 GiB at most)",
                    "If the file is sound, split the array or raise -Xmx");
        }
        return (int) count;
    }

    /** A little-endian view of the next bytes. */
    ByteBuffer take(int length) {
        return bytes.slice(advance(length), length).order(ByteOrder.LITTLE_ENDIAN);
    }

    byte[] copy(int length) {
        int start = advance(length);
        byte[] copy = new byte[length];
        bytes.get(start, copy);
        return copy;
    }

    /** Checks an index into a table. */
    int index(int index, int tableSize) {
        require(index >= 0 && index < tableSize, "an index lies outside its table");
        return index;
    }

    void require(boolean condition, String otherwise) {
        if (!condition) {
            throw damaged(otherwise);
        }
    }

    InputException damaged(String cause) {
        return id.error("", "the file is damaged: " + cause, FIX);
    }

    void requireDepth(int depth) {
        if (depth > Limits.MAX_DEPTH) {
            throw id.error(
                    "",
                    "its content is nested deeper than the limit of " + Limits.MAX_DEPTH + " levels",
                    "Flatten the hierarchy");
        }
    }

    private int advance(int length) {
        require(length >= 0 && length <= remaining(), "data runs past its end");
        at += length;
        return at - length;
    }
}
