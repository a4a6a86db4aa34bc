package dev.scree.usd.layer.crate;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.zip.CRC32;

/** The file being written. Equal values are stored once. Failures are {@link UncheckedIOException}s. */
final class CrateOutput {
    private static final int FLUSH_BYTES = 1 << 18;
    private static final int LARGEST_REMEMBERED_VALUE = 128;

    private final FileChannel channel;
    private final Bytes pending = new Bytes();
    private long flushed;
    private final IndexList key = new IndexList();
    private final RunTable known = new RunTable();
    private final IndexList knownOffsets = new IndexList();

    CrateOutput(FileChannel channel) {
        this.channel = channel;
    }

    long position() {
        return flushed + pending.size();
    }

    /** Adds bytes at the end and returns their offset. */
    long append(Bytes bytes) {
        long offset = position();
        pending.bytes(bytes.array(), bytes.size());
        if (pending.size() >= FLUSH_BYTES) {
            flush();
        }
        return offset;
    }

    /** The offset of these bytes, which are added unless they are there. Large ones are compared in the file. */
    long store(Bytes value) {
        boolean small = value.size() <= LARGEST_REMEMBERED_VALUE;
        int count = known.size();
        int number = known.intern(small ? contentKey(value) : checksumKey(value));
        if (number < count && (small || isAt(knownOffsets.getLong(2 * number), value))) {
            return knownOffsets.getLong(2 * number);
        }
        // OpenUSD maps large arrays in place if they are aligned.
        while (!small && position() % Long.BYTES != 0) {
            pending.int8(0);
        }
        long offset = append(value);
        if (number == count) {
            knownOffsets.addLong(offset);
        }
        return offset;
    }

    /** Writes what is left, and then the header over the start of the file. */
    void finish(Bytes header) {
        flush();
        write(header, 0);
    }

    private IndexList contentKey(Bytes value) {
        key.clear().add(value.size());
        byte[] bytes = value.array();
        int word = 0;
        for (int i = 0; i < value.size(); i++) {
            word = word << Byte.SIZE | Byte.toUnsignedInt(bytes[i]);
            if (i % Integer.BYTES == Integer.BYTES - 1 || i == value.size() - 1) {
                key.add(word);
            }
        }
        return key;
    }

    private IndexList checksumKey(Bytes value) {
        CRC32 checksum = new CRC32();
        checksum.update(value.array(), 0, value.size());
        return key.clear().add(value.size()).add((int) checksum.getValue());
    }

    private boolean isAt(long offset, Bytes value) {
        flush();
        ByteBuffer stored = ByteBuffer.allocate(value.size());
        try {
            int read = 0;
            while (stored.hasRemaining() && read >= 0) {
                read = channel.read(stored, offset + stored.position());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return stored.flip().equals(ByteBuffer.wrap(value.array(), 0, value.size()));
    }

    private void flush() {
        write(pending, flushed);
        flushed += pending.size();
        pending.clear();
    }

    private void write(Bytes bytes, long offset) {
        ByteBuffer source = ByteBuffer.wrap(bytes.array(), 0, bytes.size());
        try {
            while (source.hasRemaining()) {
                channel.write(source, offset + source.position());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
