package dev.scree.files;

import dev.scree.api.InputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives one command an output folder to itself. The system drops the lock however the process ends. */
public final class FolderLock implements AutoCloseable {
    private static final String NAME = ".scree.lock";

    /** Java would drop a lock of this process if a second command opened its file and closed it. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;
    private final List<Path> madeFolders;

    private FolderLock(Path file, FileChannel channel, List<Path> madeFolders) {
        this.file = file;
        this.channel = channel;
        this.madeFolders = madeFolders;
    }

    /**
     * Makes the folder if there is none.
     *
     * @throws InputException if it takes no files, or another command is writing in it
     */
    public static FolderLock take(Path folder) {
        List<Path> made = Stream.iterate(
                        folder.toAbsolutePath(), above -> above != null && Files.notExists(above), Path::getParent)
                .toList();
        WholeFile.prepareFolder(folder);
        try {
            Path file = folder.toRealPath().resolve(NAME);
            if (HELD.add(file)) {
                FileChannel channel = null;
                try {
                    channel = lock(file);
                } finally {
                    if (channel == null) {
                        HELD.remove(file);
                    }
                }
                if (channel != null) {
                    return new FolderLock(file, channel, made);
                }
            }
        } catch (IOException failure) {
            throw WholeFile.unwritable(folder, failure);
        }
        throw InputException.in(
                folder,
                "",
                "another run of Scree is writing in this folder",
                "Wait for it to end, or choose another --out");
    }

    /** Null if another process holds it, or has let go of it in this very moment and removed the file. */
    private static @Nullable FileChannel lock(Path file) throws IOException {
        FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
        boolean held;
        try {
            // The length tells the file that was locked from a new one of its name, and needs no second channel.
            long mark = ThreadLocalRandom.current().nextLong(1, 1 << 12);
            held = channel.tryLock() != null
                    && channel.truncate(0).write(ByteBuffer.allocate(1), mark - 1) == 1
                    && file.toFile().length() == mark;
        } catch (IOException unsupported) {
            // Some cluster file systems have no locks.
            held = true;
        }
        if (!held) {
            channel.close();
        }
        return held ? channel : null;
    }

    /** A command that was refused leaves no empty folder behind. */
    @Override
    public void close() {
        try (channel) {
            Files.deleteIfExists(file);
        } catch (IOException failure) {
            throw WholeFile.unwritable(file, failure);
        } finally {
            HELD.remove(file);
        }
        madeFolders.forEach(folder -> folder.toFile().delete());
    }
}
