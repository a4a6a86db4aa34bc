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

    private static final String PLATFORMS = "Linux on x86-64, and macOS";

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
        // Even the binding's arrays need the foundation, which this makes.
        Sdk.physics();
    }

    private static final class Outcome {
        static final Optional<String> FAILURE =
                NativeCache.loadEngine("PhysX", "physx-" + VERSION, PLATFORMS, PhysxLibrary::loadFrom);
    }
}
