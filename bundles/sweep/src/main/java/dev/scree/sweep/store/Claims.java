package dev.scree.sweep.store;

import dev.scree.files.WholeFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Keeps processes that share a folder from running the same job at once. A claim is a lock on one byte of an empty file,
 * which the system drops however its process ends. Where a file system has no locks, every claim is granted: work may
 * then be doubled, but no result is harmed.
 */
public final class Claims implements AutoCloseable {
    /** Of a key, as many as give a position that every file system's locks can hold. */
    private static final int POSITION_DIGITS = 7;

    private final FileChannel channel;
    private final Path file;
    private final Map<String, Optional<FileLock>> held = new HashMap<>();

    public Claims(SweepFolder sweep) {
        file = sweep.claims();
        try {
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException failure) {
            throw WholeFile.unwritable(file, failure);
        }
    }

    /** False if the key is claimed already, by this process or another. */
    public boolean take(String key) {
        if (held.containsKey(key)) {
            return false;
        }
        try {
            FileLock lock = channel.tryLock(Long.parseLong(key.substring(0, POSITION_DIGITS), 16), 1, false);
            if (lock == null) {
                return false;
            }
            held.put(key, Optional.of(lock));
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        } catch (IOException noLocksHere) {
            held.put(key, Optional.empty());
        }
        return true;
    }

    public void release(String key) {
        Optional<FileLock> lock = Objects.requireNonNull(held.remove(key));
        try {
            if (lock.isPresent() && lock.get().isValid()) {
                lock.get().release();
            }
        } catch (IOException failure) {
            throw WholeFile.unwritable(file, failure);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException failure) {
            throw WholeFile.unwritable(file, failure);
        }
    }
}
