package dev.scree.platform.launcher;

import dev.scree.platform.spi.Faults;
import dev.scree.platform.spi.Folders;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;

/**
 * A process's private temporary folder. Its owner holds a lock in it, which the system drops however the process
 * ends, so a later start can tell the folder of a killed process from one in use.
 */
final class RunFolder implements AutoCloseable {
    /** The system property that names the folder for native libraries. */
    static final String CACHE = "scree.cache";

    private static final String PREFIX = "scree-run-";
    private static final String LOCK = "lock";
    private static final int PROBE_BYTES = 1 << 16;

    private final Path path;
    private final FileChannel lock;

    private RunFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Makes the folder, and starts to remove those of killed processes. */
    static RunFolder createInTemporaryFolder() {
        RunFolder folder = createIn(Path.of(System.getProperty("java.io.tmpdir")));
        // Without a cache that lasts, native libraries are extracted anew for each run.
        if (System.getProperty(CACHE, "").isEmpty()) {
            System.setProperty(CACHE, folder.path.toString());
        }
        Thread sweeper = new Thread(folder::sweep, "scree-clean-temporary");
        sweeper.setDaemon(true);
        sweeper.start();
        return folder;
    }

    private static RunFolder createIn(Path parent) {
        // Files.createTempDirectory would spend a twentieth of the start on seeding its random numbers.
        Path path = parent.toAbsolutePath()
                .resolve(PREFIX + Long.toHexString(System.nanoTime()) + "-"
                        + ProcessHandle.current().pid());
        try {
            Files.createDirectory(
                    path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            Path draft = path.resolve(LOCK + ".new");
            FileChannel lock = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            if (tryLock(lock)) {
                Files.move(draft, path.resolve(LOCK));
            }
            return new RunFolder(path, lock);
        } catch (IOException failure) {
            throw new LaunchException("cannot make a temporary folder in " + parent + " (" + Faults.cause(failure)
                    + "). Set TMPDIR to a writable folder with free space.");
        }
    }

    /** Refuses to go on if a folder within a run's own takes no more, be it for want of space, of inodes or of quota. */
    static void requireRoom(Path within) {
        try {
            Path probe = Files.createDirectories(within).resolve("room");
            try {
                Files.write(probe, new byte[PROBE_BYTES]);
            } finally {
                Files.deleteIfExists(probe);
            }
        } catch (IOException failure) {
            throw new LaunchException("the temporary folder " + System.getProperty("java.io.tmpdir") + " is full ("
                    + Faults.cause(failure) + "). Free some space there, or set TMPDIR to another folder.");
        }
    }

    Path path() {
        return path;
    }

    Path felix() {
        return path.resolve("felix");
    }

    /** Removes the folders beside this one that this user's killed processes left. */
    private void sweep() {
        for (Path other : Folders.list(path.resolve("..").normalize(), name -> name.startsWith(PREFIX))) {
            if (!other.getFileName().equals(path.getFileName()) && isAbandoned(other)) {
                Folders.remove(other);
            }
        }
    }

    private boolean isAbandoned(Path other) {
        try {
            if (!Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(path))) {
                return false;
            }
            try (FileChannel channel = FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE)) {
                return tryLock(channel);
            }
        } catch (IOException startingOrGone) {
            return false;
        }
    }

    /** Some cluster file systems have no locks; folders there are never swept. */
    private static boolean tryLock(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException unsupported) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
        Folders.remove(path);
    }
}
