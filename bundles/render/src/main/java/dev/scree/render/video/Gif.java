package dev.scree.render.video;

import dev.scree.files.WholeFile;
import dev.scree.raster.Picture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;

/** Writes a looping GIF89a, with a palette for each frame. The JDK's own writer needs AWT's native library. */
final class Gif {
    private static final int EXTENSION = 0x21;
    private static final int APPLICATION = 0xFF;
    private static final int FRAME_CONTROL = 0xF9;
    private static final int IMAGE = 0x2C;
    private static final int TRAILER = 0x3B;
    private static final int OWN_PALETTE_OF_256 = 0x87;
    private static final int EIGHT_BIT_COLOR = 0x70;
    private static final int HUNDREDTHS_PER_FRAME = 100 / Clip.FPS;
    private static final int BLOCK_BYTES = 255;
    private static final int INDEX_BITS = 8;
    private static final int CLEAR = 1 << INDEX_BITS;
    private static final int END = CLEAR + 1;
    private static final int MOST_CODES = 1 << 12;

    private final ByteArrayOutputStream codes = new ByteArrayOutputStream();
    private int pendingBits;
    private int pendingCount;

    private Gif() {}

    static void write(Clip clip, Path file) {
        WholeFile.write(file, out -> {
            for (int index = 0; index < clip.frames(); index++) {
                Picture frame = clip.frame(index);
                if (index == 0) {
                    header(frame, out);
                }
                image(frame, out);
            }
            out.write(TRAILER);
        });
    }

    private static void header(Picture frame, OutputStream out) throws IOException {
        out.write("GIF89a".getBytes(StandardCharsets.US_ASCII));
        size(frame, out);
        bytes(out, EIGHT_BIT_COLOR, 0, 0);
        // The extension that asks for endless looping.
        bytes(out, EXTENSION, APPLICATION, 11);
        out.write("NETSCAPE2.0".getBytes(StandardCharsets.US_ASCII));
        bytes(out, 3, 1, 0, 0, 0);
    }

    private static void image(Picture frame, OutputStream out) throws IOException {
        GifPalette palette = new GifPalette(frame);
        bytes(out, EXTENSION, FRAME_CONTROL, 4, 0, HUNDREDTHS_PER_FRAME, 0, 0, 0);
        bytes(out, IMAGE, 0, 0, 0, 0);
        size(frame, out);
        out.write(OWN_PALETTE_OF_256);
        out.write(palette.table());
        out.write(INDEX_BITS);
        byte[] data = new Gif().compress(palette.indices());
        for (int start = 0; start < data.length; start += BLOCK_BYTES) {
            int length = Math.min(BLOCK_BYTES, data.length - start);
            out.write(length);
            out.write(data, start, length);
        }
        out.write(0);
    }

    /** LZW, starting afresh whenever its table is full. */
    private byte[] compress(byte[] indices) {
        short[] longer = new short[MOST_CODES << INDEX_BITS];
        int next = END + 1;
        emit(CLEAR, next);
        int run = indices[0] & 0xFF;
        for (int i = 1; i < indices.length; i++) {
            int index = indices[i] & 0xFF;
            int key = (run << INDEX_BITS) | index;
            if (longer[key] != 0) {
                run = longer[key];
                continue;
            }
            emit(run, next);
            run = index;
            if (next < MOST_CODES) {
                longer[key] = (short) next++;
            } else {
                emit(CLEAR, next);
                Arrays.fill(longer, (short) 0);
                next = END + 1;
            }
        }
        emit(run, next);
        emit(END, Math.min(next + 1, MOST_CODES));
        codes.write(pendingBits);
        return codes.toByteArray();
    }

    /** A code is as wide as the highest one in the table. */
    private void emit(int code, int next) {
        pendingBits |= code << pendingCount;
        pendingCount += Integer.SIZE - Integer.numberOfLeadingZeros(next - 1);
        for (; pendingCount >= Byte.SIZE; pendingCount -= Byte.SIZE) {
            codes.write(pendingBits);
            pendingBits >>>= Byte.SIZE;
        }
    }

    private static void size(Picture frame, OutputStream out) throws IOException {
        bytes(out, frame.width(), frame.width() >> 8, frame.height(), frame.height() >> 8);
    }

    private static void bytes(OutputStream out, int... values) throws IOException {
        for (int value : values) {
            out.write(value);
        }
    }
}
