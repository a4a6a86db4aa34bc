package dev.scree.mujoco;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The native libraries in this bundle. They must be loaded by one of its classes, before a world is made. */
public final class MujocoBinding {
    /** The release that the binding is built for. */
    public static final String VERSION = "3.12.0";

    private static final String FOLDER = "natives/";
    private static boolean loaded;

    private MujocoBinding() {}

    /** Why the build left the libraries out, with the fix; empty if they are here. */
    public static Optional<String> missingReason() {
        return text("libraries.txt").isPresent()
                ? Optional.empty()
                : text("missing.txt")
                        .or(() -> Optional.of("its binding builds only on Linux; build and run Scree there"));
    }

    /** A hash of what the libraries were built from. */
    public static String buildHash() {
        return text("build.txt").orElseThrow();
    }

    /** Loads the libraries from a folder, into which it first copies them unless they are {@code unpacked}. */
    public static synchronized void loadFrom(Path folder, boolean unpacked) throws IOException {
        if (!unpacked) {
            for (String library : text("libraries.txt").orElseThrow().lines().toList()) {
                try (InputStream bytes = MujocoBinding.class.getResourceAsStream(FOLDER + library)) {
                    Files.copy(Objects.requireNonNull(bytes, library), folder.resolve(library));
                }
            }
        }
        if (!loaded) {
            System.load(folder.resolve("libjniShim.so").toAbsolutePath().toString());
            Shim.version();
            // MuJoCo's own plug-ins register themselves as they load. A second copy in one process would abort it.
            boolean missing = !Shim.hasPlugins();
            Stream.of("actuator", "elasticity", "sdf_plugin", "sensor")
                    .map(name -> folder.resolve("lib" + name + ".so").toAbsolutePath())
                    .filter(plugin -> missing && Files.exists(plugin))
                    .forEach(plugin -> System.load(plugin.toString()));
            loaded = true;
        }
    }

    private static Optional<String> text(String name) {
        try (InputStream bytes = MujocoBinding.class.getResourceAsStream(FOLDER + name)) {
            return bytes == null
                    ? Optional.empty()
                    : Optional.of(new String(bytes.readAllBytes(), StandardCharsets.UTF_8).strip());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
