package dev.scree.usd.layer.crate;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A little-endian buffer that grows. */
final class Bytes {
    private ByteBuffer buffer = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN);

    /** The buffer, with room for this many more bytes at its position. */
    ByteBuffer room(int length) {
        if (buffer.remaining() < length) {
            int capacity = Math.max(2 * buffer.capacity(), Math.addExact(buffer.position(), length));
            buffer =
                    ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(buffer.flip());
        }
        return buffer;
    }

    /** A view of the next bytes, which count as written. */
    ByteBuffer claim(int length) {
        int start = room(length).position();
        return buffer.position(start + length).slice(start, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    Bytes int8(int value) {
        room(1).put((byte) value);
        return this;
    }

    Bytes int32(int value) {
        room(Integer.BYTES).putInt(value);
        return this;
    }

    Bytes int64(long value) {
        room(Long.BYTES).putLong(value);
        return this;
    }

    Bytes float64(double value) {
        return int64(Double.doubleToRawLongBits(value));
    }

    Bytes bytes(byte[] source, int length) {
        room(length).put(source, 0, length);
        return this;
    }

    int size() {
        return buffer.position();
    }

    /** The storage, of which the first {@link #size} bytes are in use. */
    byte[] array() {
        return buffer.array();
    }

    Bytes clear() {
        buffer.clear();
        return this;
    }
}
