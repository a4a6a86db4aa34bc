package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.platform.spi.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Runs {@code bin/scree} of the built archive as a user would. Each {@code with} method gives a changed copy. */
final class Scree {
    private static final Path ARCHIVE = Path.of(System.getProperty("scree.archive"));
    private static final Path SCRATCH = emptied(ARCHIVE.resolveSibling("it-" + System.getProperty("scree.fork")));
    private static final Duration LIMIT = Duration.ofMinutes(5);
    /** Short runs gain nothing from Java's optimising compiler, which would double their cost. */
    static final String QUICK_JAVA = "-XX:TieredStopAtLevel=1";

    private static Path home;

    private final Path workingFolder;
    private final List<String> program;
    private final Map<String, String> environment;

    /** How a run ended. */
    record Outcome(int status, String out, String err) {
        JsonValue json() {
            return JsonReader.parse(out, Path.of("standard output"));
        }
    }

    private Scree(Path workingFolder, List<String> program, Map<String, String> environment) {
        this.workingFolder = workingFolder;
        this.program = program;
        this.environment = environment;
    }

    /** Runs in the folder, on the tests' own Java, with a cache that is apart from the user's. */
    static Scree in(Path workingFolder) {
        return new Scree(
                workingFolder,
                List.of(home().resolve("bin/scree").toString()),
                Map.of(
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "SCREE_CACHE",
                        SCRATCH.resolve("cache").toString(),
                        "SCREE_JAVA_OPTS",
                        QUICK_JAVA));
    }

    /** The top folder of the archive, unpacked once for all tests. They must not change it. */
    static synchronized Path home() {
        if (home == null) {
            home = unpack(SCRATCH);
        }
        return home;
    }

    /** Unpacks the archive in a folder, and returns its top folder there. */
    static Path unpack(Path folder) {
        Outcome tar = new Scree(created(folder), List.of("tar"), Map.of()).run("-xzf", ARCHIVE.toString());
        assertThat(tar.status()).as(tar.err()).isZero();
        return folder.resolve("scree-" + System.getProperty("scree.version"));
    }

    private static Path emptied(Path folder) {
        Folders.remove(folder);
        return created(folder);
    }

    private static Path created(Path folder) {
        try {
            return Files.createDirectories(folder);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Scree with(String variable, Object value) {
        Map<String, String> changed = new HashMap<>(environment);
        changed.put(variable, value.toString());
        return new Scree(workingFolder, program, changed);
    }

    Scree withProgram(String... words) {
        return new Scree(workingFolder, List.of(words), environment);
    }

    Outcome run(String... arguments) {
        return runWithInput("", arguments);
    }

    Outcome runWithInput(String input, String... arguments) {
        try (Running running = start(arguments)) {
            running.type(input);
            return running.finish();
        }
    }

    Running start(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(program.stream(), Stream.of(arguments)).toList());
        builder.directory(workingFolder.toFile()).environment().keySet().removeIf(name -> name.startsWith("SCREE_"));
        builder.environment().putAll(environment);
        try {
            Path out = Files.createTempFile(SCRATCH, "out", ".txt");
            Path err = Files.createTempFile(SCRATCH, "err", ".txt");
            return new Running(
                    builder.redirectOutput(out.toFile())
                            .redirectError(err.toFile())
                            .start(),
                    out,
                    err);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Waits for a condition, and fails the test if it never holds. */
    static void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + LIMIT.toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(deadline - System.nanoTime())
                    .as("time left to wait until " + what)
                    .isPositive();
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }

    /** A run under way. Closing it kills what is left of it. */
    record Running(Process process, Path outFile, Path errFile) implements AutoCloseable {
        void type(String input) {
            try {
                process.getOutputStream().write(input.getBytes(StandardCharsets.UTF_8));
                process.getOutputStream().flush();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }

        String out() {
            return read(outFile);
        }

        String err() {
            return read(errFile);
        }

        /** Ends the input and waits for the exit. */
        Outcome finish() {
            try {
                process.getOutputStream().close();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            await("the process ends", () -> !process.isAlive());
            return new Outcome(process.exitValue(), out(), err());
        }

        @Override
        public void close() {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }

        private static String read(Path file) {
            try {
                return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
