package dev.scree.raster;

import dev.scree.api.InputException;
import dev.scree.files.WholeFile;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes pictures as 8-bit RGB PNG files. */
public final class Png {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int HEADER_BYTES = 13;
    private static final byte BIT_DEPTH = 8;
    private static final byte TRUE_COLOR = 2;
    private static final byte PAETH_FILTER = 4;

    private Png() {}

    /**
     * Writes the whole file or none of it.
     *
     * @throws InputException if it cannot be written
     */
    public static void write(Picture picture, Path file) {
        WholeFile.write(file, stream -> {
            DataOutputStream out = new DataOutputStream(stream);
            out.writeLong(SIGNATURE);
            chunk(
                    out,
                    "IHDR",
                    ByteBuffer.allocate(HEADER_BYTES)
                            .putInt(picture.width())
                            .putInt(picture.height())
                            .put(BIT_DEPTH)
                            .put(TRUE_COLOR)
                            .array());
            chunk(out, "IDAT", compressed(picture));
            chunk(out, "IEND", new byte[0]);
        });
    }

    private static byte[] compressed(Picture picture) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream deflater = new DeflaterOutputStream(bytes)) {
            byte[] row = new byte[1 + 3 * picture.width()];
            row[0] = PAETH_FILTER;
            for (int y = 0; y < picture.height(); y++) {
                for (int i = 0; i < 3 * picture.width(); i++) {
                    row[1 + i] = (byte) (sample(picture, i, y)
                            - paeth(
                                    sample(picture, i - 3, y),
                                    sample(picture, i, y - 1),
                                    sample(picture, i - 3, y - 1)));
                }
                deflater.write(row);
            }
        }
        return bytes.toByteArray();
    }

    /** A byte of a row; 0 outside the picture. */
    private static int sample(Picture picture, int index, int y) {
        return index < 0 || y < 0 ? 0 : (picture.get(index / 3, y) >> (16 - 8 * (index % 3))) & 0xFF;
    }

    private static int paeth(int left, int above, int corner) {
        int fromLeft = Math.abs(above - corner);
        int fromAbove = Math.abs(left - corner);
        int fromCorner = Math.abs(left + above - 2 * corner);
        if (fromLeft <= fromAbove && fromLeft <= fromCorner) {
            return left;
        }
        return fromAbove <= fromCorner ? above : corner;
    }

    private static void chunk(DataOutputStream out, String type, byte[] data) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 checksum = new CRC32();
        checksum.update(name);
        checksum.update(data);
        out.writeInt(data.length);
        out.write(name);
        out.write(data);
        out.writeInt((int) checksum.getValue());
    }
}
