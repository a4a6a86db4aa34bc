package dev.scree.mujoco;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Loads the native libraries, once. Each load unpacks them into a new private folder and deletes it straight after, so
 * processes and class loaders share no file, need no lock and never meet a stale or half-written copy.
 */
public final class MujocoLibrary {
    /** The release that the binding is built for. */
    public static final String VERSION = "3.12.0";

    private static final String BINDING = "libjniShim.so";

    private MujocoLibrary() {}

    /** Why MuJoCo cannot run here, with the fix; empty once it is loaded. */
    public static Optional<String> unavailableReason() {
        return Loaded.FAILURE;
    }

    private static Optional<String> load() {
        try {
            Optional<String> libraries = text("libraries.txt");
            if (libraries.isEmpty()) {
                return Optional.of("Scree was built without MuJoCo: "
                        + text("missing.txt").orElse("its binding builds only on Linux; build and run Scree there"));
            }
            unpackAndLoad(libraries.get().lines().toList());
            Shim.version();
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of("MuJoCo could not be unpacked (" + e + "); make the cache folder writable");
        } catch (UnsatisfiedLinkError | RuntimeException e) {
            return Optional.of("MuJoCo did not load (" + e.getMessage()
                    + "); build Scree on this system, and keep its cache on a file system that lets programs run");
        }
    }

    private static void unpackAndLoad(List<String> libraries) throws IOException {
        Path cache = Path.of(System.getProperty("scree.cache", System.getProperty("java.io.tmpdir")));
        Path folder = Files.createTempDirectory(Files.createDirectories(cache), "mujoco-")
                .toAbsolutePath();
        try {
            for (String library : libraries) {
                try (InputStream bytes = Objects.requireNonNull(resource(library), library)) {
                    Files.copy(bytes, folder.resolve(library));
                }
            }
            System.load(folder.resolve(BINDING).toString());
        } finally {
            deleteIfPossible(folder, libraries);
        }
    }

    /** A network file system keeps the folder of an open file, which must not make a loaded library count as failed. */
    private static void deleteIfPossible(Path folder, List<String> libraries) {
        libraries.forEach(library -> folder.resolve(library).toFile().delete());
        if (!folder.toFile().delete()) {
            folder.toFile().deleteOnExit();
        }
    }

    private static Optional<String> text(String name) throws IOException {
        try (InputStream bytes = resource(name)) {
            return bytes == null
                    ? Optional.empty()
                    : Optional.of(new String(bytes.readAllBytes(), StandardCharsets.UTF_8).strip());
        }
    }

    private static @Nullable InputStream resource(String name) {
        return MujocoLibrary.class.getResourceAsStream("natives/" + name);
    }

    private static final class Loaded {
        static final Optional<String> FAILURE = load();

        private Loaded() {}
    }
}
