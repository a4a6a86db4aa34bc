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

    private static final int LONGEST_RUN_IN_TOKEN = 15;
    private static final int TOKEN_SHIFT = 4;
    private static final int FULL_LENGTH_BYTE = 255;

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
        int size = compressor.compress(plain, 0, length, target.array(), target.arrayOffset() + start);
        target.putLong(size + 1L).put((byte) 0).position(start + size);
    }

    /** Writes a valid block that is one run of literals, and so no smaller than the data. */
    static void writeVerbatim(byte[] plain, int length, Bytes out) {
        Bytes header = new Bytes().int8(0).int8(Math.min(length, LONGEST_RUN_IN_TOKEN) << TOKEN_SHIFT);
        for (int left = length - LONGEST_RUN_IN_TOKEN; left >= 0; left -= FULL_LENGTH_BYTE) {
            header.int8(Math.min(left, FULL_LENGTH_BYTE));
        }
        out.int64((long) header.size() + length)
                .bytes(header.array(), header.size())
                .bytes(plain, length);
    }
}
