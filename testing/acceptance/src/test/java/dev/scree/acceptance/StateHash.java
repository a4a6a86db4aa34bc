package dev.scree.acceptance;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.zip.CRC32C;

/** A checksum of every bit of the numbers that it is given, in their order. */
final class StateHash {
    private final CRC32C checksum = new CRC32C();

    StateHash add(double... values) {
        ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * values.length);
        bytes.asDoubleBuffer().put(values);
        checksum.update(bytes);
        return this;
    }

    StateHash add(float[] values) {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * values.length);
        bytes.asFloatBuffer().put(values);
        checksum.update(bytes);
        return this;
    }

    @Override
    public String toString() {
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }
}
