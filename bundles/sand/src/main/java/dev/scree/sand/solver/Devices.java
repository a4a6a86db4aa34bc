package dev.scree.sand.solver;

import dev.scree.api.InputException;
import dev.scree.api.sand.SandDevice;
import dev.scree.dem.SandBinding;
import dev.scree.dem.Shim;
import dev.scree.support.adapter.NativeCache;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Finds what the solver can run on. */
public final class Devices {
    /** The system property that names the NVIDIA driver's library, where the system does not find it. */
    public static final String DRIVER_PROPERTY = "scree.cudaDriver";

    private Devices() {}

    /** Loaded at its first use. */
    private static final class Library {
        private static final Optional<String> FAILURE = SandBinding.missingReason()
                .or(() -> NativeCache.loadEngine(
                        "The sand solver", "sand-" + SandBinding.buildHash(), "Linux", SandBinding::loadFrom));
    }

    /** The CPU, or Java where the native solver is missing. */
    public static SandDevice usual() {
        return Library.FAILURE.isEmpty() ? SandDevice.CPU : SandDevice.JAVA;
    }

    /** What to tell a user who chose no device, if that leaves them with Java. */
    public static Optional<String> fallbackNote() {
        return Library.FAILURE.map(reason ->
                "This runs in Java, several times slower than the native solver, which is missing: " + reason + ".");
    }

    static long openBed(SandDevice device, int threads, boolean wide) {
        Library.FAILURE.ifPresent(reason -> {
            throw new InputException("The native sand solver is missing: " + reason + ". Or use --device java.");
        });
        try {
            return device == SandDevice.CUDA
                    ? Shim.openBed(
                            1,
                            wide,
                            terminated(System.getProperty(DRIVER_PROPERTY, "libcuda.so.1")),
                            terminated(SandBinding.ptx()))
                    : Shim.openBed(threads, wide, null, null);
        } catch (RuntimeException failure) {
            throw refusal(failure);
        }
    }

    static InputException refusal(RuntimeException fromNativeCode) {
        String cause = String.valueOf(fromNativeCode.getMessage())
                .replace("std::bad_alloc", "it is out of memory. Use fewer grains");
        return new InputException("The sand solver cannot run: " + cause + ".", fromNativeCode);
    }

    private static byte[] terminated(String text) {
        return (text + '\0').getBytes(StandardCharsets.UTF_8);
    }
}
