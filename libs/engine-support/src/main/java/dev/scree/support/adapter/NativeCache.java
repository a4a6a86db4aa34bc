package dev.scree.support.adapter;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folders into which bindings unpack their native libraries. One process at a time works in a folder, and a list of
 * its files, written last, lets later starts skip the unpacking.
 */
public final class NativeCache {
    private static final String CONTENTS = "contents-1.txt";

    /** The JVM lets only one class loader have a library file, so each framework in a process needs its own copy. */
    private static final int MOST_COPIES = 32;

    private final Path root;

    NativeCache(Path root) {
        this.root = root;
    }

    /**
     * Loads an engine's libraries from the standard cache.
     *
     * @param build a name that changes whenever the libraries do
     * @param platforms where the libraries exist, for the message
     * @return why they did not load, with the fix
     */
    public static Optional<String> loadEngine(String engine, String build, String platforms, Loading loading) {
        try {
            standard().loadFreeCopy(build + "-" + System.getProperty("os.arch"), loading);
            return Optional.empty();
        } catch (IOException | RuntimeException | LinkageError failure) {
            return Optional.of(explain(engine, platforms, failure));
        }
    }

    private void loadFreeCopy(String name, Loading loading) throws IOException {
        for (int copy = 1; ; copy++) {
            try {
                load(name + "-" + copy, loading);
                return;
            } catch (UnsatisfiedLinkError failure) {
                if (copy == MOST_COPIES || !String.valueOf(failure.getMessage()).contains("another classloader")) {
                    throw failure;
                }
            }
        }
    }

    /** Under the system property {@code scree.cache}, or else in a folder of the user's own in the temporary folder. */
    static NativeCache standard() throws IOException {
        String chosen = System.getProperty("scree.cache", "");
        Path base = chosen.isBlank() ? privateTemporaryFolder() : Path.of(chosen);
        return new NativeCache(base.toAbsolutePath().resolve("natives"));
    }

    /** Runs {@code loading} with the folder of this name to itself. */
    @SuppressWarnings("LockOnNonEnclosingClassLiteral") // Each framework has its own copy of this class.
    void load(String name, Loading loading) throws IOException {
        Path folder = Files.createDirectories(root.resolve(name));
        // A file lock keeps other processes out, but not other frameworks in this one; they all share this monitor.
        synchronized (FileChannel.class) {
            try (FileChannel lock = FileChannel.open(
                    root.resolve(name + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                boolean unpacked = isWhole(folder);
                if (!unpacked) {
                    empty(folder);
                }
                loading.load(folder, unpacked);
                if (!unpacked) {
                    Files.write(folder.resolve(CONTENTS), list(folder));
                }
            }
        }
    }

    /** Runs {@code action} with system properties set, which is how bindings are configured, and then restores them. */
    public static void withProperties(Map<String, String> properties, Action action) throws IOException {
        Map<String, @Nullable String> before = new HashMap<>();
        properties.forEach((key, value) -> before.put(key, System.setProperty(key, value)));
        try {
            action.run();
        } finally {
            before.forEach((key, value) -> {
                if (value == null) {
                    System.clearProperty(key);
                } else {
                    System.setProperty(key, value);
                }
            });
        }
    }

    /** Says why an engine's library did not load, and what to do about it. */
    static String explain(String engine, String platforms, Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String detail = cause.toString().lines().findFirst().orElse("");
        return engine + "'s native library did not load on " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + " (" + detail + "). It exists for " + platforms
                + ": use a Scree built on this platform, and point the system property scree.cache at a writable folder from which programs may run";
    }

    private static Path privateTemporaryFolder() throws IOException {
        String user = System.getProperty("user.name", "").replaceAll("[^\\w.-]", "_");
        Path folder = Path.of(System.getProperty("java.io.tmpdir"), "scree-" + user);
        if (!folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            return folder;
        }
        Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        // Code is loaded from here, so a folder that another user prepared must not be trusted.
        Path own = Files.createTempFile(folder, "owner", null);
        try {
            if (!Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(own))) {
                throw new IOException(folder + " belongs to another user");
            }
        } finally {
            Files.delete(own);
        }
        return folder;
    }

    private static boolean isWhole(Path folder) throws IOException {
        Path contents = folder.resolve(CONTENTS);
        if (!Files.isRegularFile(contents)) {
            return false;
        }
        List<String> expected = new String(Files.readAllBytes(contents), StandardCharsets.UTF_8)
                .lines()
                .toList();
        return !expected.isEmpty() && expected.equals(list(folder));
    }

    /** The size and name of each library. Empty files are the bindings' own locks. */
    private static List<String> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                            && !file.endsWith(CONTENTS)
                            && file.toFile().length() > 0)
                    .sorted()
                    .map(file -> file.toFile().length() + " " + folder.relativize(file))
                    .toList();
        }
    }

    private static void empty(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    /** Loads a binding's libraries from a folder. */
    @FunctionalInterface
    public interface Loading {
        /** Unless {@code unpacked}, the folder is empty and the libraries must be put there first. */
        void load(Path folder, boolean unpacked) throws IOException;
    }

    /** Work that touches files. */
    @FunctionalInterface
    public interface Action {
        void run() throws IOException;
    }
}
