package dev.scree.engine.physx;

import de.fabmax.physxjni.Loader;
import de.fabmax.physxjni.Platform;
import dev.scree.api.UncheckableException;
import dev.scree.physx.sdk.Sdk;
import dev.scree.support.adapter.NativeCache;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Loads PhysX's native library on first use. */
final class PhysxLibrary {
    static final String VERSION = "5.4.1";

    private static final String PLATFORMS = "Linux and Windows on x86-64, and macOS";
    /** The JVM lets only one class loader have a library file, so each framework in a process needs its own copy. */
    private static final int MOST_COPIES = 32;

    private PhysxLibrary() {}

    /** Why the library cannot be used, with the fix. */
    static Optional<String> failure() {
        return Outcome.FAILURE;
    }

    static void require() {
        failure().ifPresent(reason -> {
            throw new UncheckableException(reason);
        });
    }

    private static Optional<String> load() {
        try {
            NativeCache cache = NativeCache.standard();
            int copy = 1;
            while (!loadCopy(cache, copy)) {
                copy++;
            }
            // Even the binding's arrays need the foundation, which this makes.
            Sdk.physics();
            return Optional.empty();
        } catch (IOException | RuntimeException | LinkageError failure) {
            return Optional.of(NativeCache.explain("PhysX", PLATFORMS, failure));
        }
    }

    private static boolean loadCopy(NativeCache cache, int copy) throws IOException {
        String name = "physx-" + VERSION + "-" + System.getProperty("os.arch") + "-" + copy;
        try {
            cache.load(name, PhysxLibrary::loadFrom);
            return true;
        } catch (UnsatisfiedLinkError failure) {
            if (copy < MOST_COPIES && String.valueOf(failure.getMessage()).contains("another classloader")) {
                return false;
            }
            throw failure;
        }
    }

    private static void loadFrom(Path folder, boolean unpacked) throws IOException {
        NativeCache.withProperties(
                Map.of(
                        "physxjni.nativeLibLocation",
                        folder.toString(),
                        "physxjni.loadFromResources",
                        String.valueOf(!unpacked)),
                () -> {
                    // The binding's own loader tries only once in a process, so it runs when the library is known to
                    // load.
                    try {
                        Platform.getPlatform().getLib().load();
                    } catch (ReflectiveOperationException missing) {
                        throw new IOException("this build has no natives for the platform", missing);
                    }
                    NativeCache.withProperties(Map.of("physxjni.loadFromResources", "false"), Loader::load);
                });
    }

    private static final class Outcome {
        static final Optional<String> FAILURE = load();
    }
}
