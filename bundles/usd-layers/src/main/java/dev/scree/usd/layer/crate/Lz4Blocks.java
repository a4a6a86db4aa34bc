package dev.scree.usd.layer.crate;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;

/** A compressed block: its size, a chunk count of 0, and LZ4 data. Only data of about 2 GB is split into chunks. */
final class Lz4Blocks {
    /** LZ4 cannot shrink data by more than this factor. */
    static final int BEST_RATIO = 255;

    // The pure Java codec: bounds-checked, and the same bytes on every platform.
    private static final LZ4Factory LZ4 = LZ4Factory.safeInstance();

    private Lz4Blocks() {}

    /** Inflates the next block, which must give between {@code least} and {@code most} bytes. */
    static ByteBuffer read(Cursor in, long least, long most) {
        byte[] block = in.copy(in.count(1));
        long possible = (long) BEST_RATIO * block.length;
        in.require(least <= possible, "it claims more elements than its compressed data can hold");
        in.require(block.length > 1 && block[0] == 0, "a compressed block has a false header");
        byte[] plain = new byte[(int) Math.min(most, possible)];
        try {
            int length = LZ4.safeDecompressor().decompress(block, 1, block.length - 1, plain, 0, plain.length);
            in.require(length >= least, "it claims more elements than its compressed data holds");
            return ByteBuffer.wrap(plain, 0, length).order(ByteOrder.LITTLE_ENDIAN);
        } catch (LZ4Exception | IndexOutOfBoundsException malformed) {
            throw in.damaged("a compressed block does not decode");
        }
    }

    static void write(byte[] plain, int length, Bytes out) {
        LZ4Compressor compressor = LZ4.fastCompressor();
        ByteBuffer target = out.room(Long.BYTES + 1 + compressor.maxCompressedLength(length));
        int start = target.position() + Long.BYTES + 1;
        int size = compressor.compress(plain, 0, length, target.array(), start);
        target.putLong(size + 1L).put((byte) 0).position(start + size);
    }
}
