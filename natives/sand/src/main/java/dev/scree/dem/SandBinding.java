package dev.scree.dem;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** The native library in this bundle. It must be loaded by one of its classes, before {@link Shim} is used. */
public final class SandBinding {
    private static final String LIBRARY = "libjniSand.so";
    private static boolean loaded;

    private SandBinding() {}

    /** Why the build left the library out, with the fix; empty if it is here. */
    public static Optional<String> missingReason() {
        return SandBinding.class.getResource("natives/" + LIBRARY) != null
                ? Optional.empty()
                : Optional.of(
                        SandBinding.class.getResource("natives/missing.txt") != null
                                ? text("natives/missing.txt")
                                : "it builds only on Linux");
    }

    /** A hash of what the library was built from. */
    public static String buildHash() {
        return text("natives/build.txt");
    }

    /** The kernels for a card. */
    public static String ptx() {
        return text("kernels.ptx");
    }

    /** Loads the library from a folder, into which it first copies it unless it is {@code unpacked}. */
    public static synchronized void loadFrom(Path folder, boolean unpacked) throws IOException {
        if (!unpacked) {
            Files.write(folder.resolve(LIBRARY), bytes("natives/" + LIBRARY));
        }
        if (!loaded) {
            System.load(folder.resolve(LIBRARY).toAbsolutePath().toString());
            loaded = true;
        }
    }

    private static String text(String name) {
        return new String(bytes(name), StandardCharsets.UTF_8).strip();
    }

    private static byte[] bytes(String name) {
        try (InputStream stream = Objects.requireNonNull(SandBinding.class.getResourceAsStream(name), name)) {
            return stream.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
