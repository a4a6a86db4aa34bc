package dev.scree.render;

import dev.scree.files.WholeFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Writes a picture of 32-bit numbers as a NumPy file of format 1.0. */
final class Npy {
    private static final int HEADER_BYTES = 128;
    private static final byte[] MAGIC = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0};

    private Npy() {}

    /** @param type {@code f4} or {@code i4}, of which each pixel gives its bits */
    static void write(Path file, String type, int width, int height, IntUnaryOperator bits) {
        int room = HEADER_BYTES - MAGIC.length - Short.BYTES;
        String header =
                "{'descr': '<" + type + "', 'fortran_order': False, 'shape': (" + height + ", " + width + "), }";
        ByteBuffer bytes = ByteBuffer.allocate(HEADER_BYTES + Integer.BYTES * width * height)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(MAGIC)
                .putShort((short) room)
                .put((header + " ".repeat(room - 1 - header.length()) + "\n").getBytes(StandardCharsets.US_ASCII));
        IntStream.range(0, width * height).map(bits).forEach(bytes::putInt);
        WholeFile.write(file, stream -> stream.write(bytes.array()));
    }
}
