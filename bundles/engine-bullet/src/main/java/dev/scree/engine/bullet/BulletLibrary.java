package dev.scree.engine.bullet;

import dev.scree.support.adapter.NativeCache;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bytedeco.bullet.global.BulletDynamics;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Loader;

/** Loads Bullet's native libraries on first use. */
final class BulletLibrary {
    static final String VERSION = "3.25";

    private static final String PLATFORMS = "Linux and macOS on x86-64";
    private static final String JAVACPP = "org.bytedeco.javacpp.";

    private BulletLibrary() {}

    /** Why the libraries cannot be used, with the fix. */
    static Optional<String> failure() {
        return Outcome.FAILURE;
    }

    /**
     * JavaCPP reads these properties once. Left to itself it would unpack again whenever the bundle's time stamp changes,
     * and would let the garbage collector free objects that Bullet still uses.
     */
    private static void loadFrom(Path folder, boolean unpacked) throws IOException {
        Map<String, String> properties = Map.of(
                JAVACPP + "cachedir",
                folder.toString(),
                JAVACPP + "pathsFirst",
                String.valueOf(unpacked),
                JAVACPP + "noPointerGC",
                "true");
        NativeCache.withProperties(properties, () -> {
            if (unpacked) {
                Loader.loadProperties().setProperty("platform.preloadpath", foldersIn(folder));
            }
            Loader.load(BulletDynamics.class);
            // The first native object makes JavaCPP read the rest of its properties.
            new BytePointer(1).close();
        });
    }

    private static String foldersIn(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isDirectory).map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        }
    }

    private static final class Outcome {
        static final Optional<String> FAILURE =
                NativeCache.loadEngine("Bullet", "bullet-" + VERSION, PLATFORMS, BulletLibrary::loadFrom);
    }
}
