package dev.scree.engine.external;

import dev.scree.files.ScratchFolder;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A Python that has a program's packages.
 *
 * @param version that of the first package
 */
record Interpreter(Path python, String version) {
    private static final long PROBE_SECONDS = 20;
    private static final String MARK = "scree-has ";
    /** Importing a simulator takes seconds, so only its metadata is read. */
    private static final String PROBE =
            """
            import sys, importlib.metadata as m
            for name in sys.argv[1:]:
                for found in m.distributions(name=name):
                    print("%s" + name, found.version)
            """
                    .formatted(MARK);

    /** What was found, or else why nothing was, with the fix. */
    record Search(Optional<Interpreter> found, String reason, Instant when) {
        Search(Optional<Interpreter> found, String reason) {
            this(found, reason, Instant.now());
        }
    }

    /** Tries the Python that the user named, or else each on the PATH. */
    static Search search(Program program, Optional<String> named) {
        List<Path> candidates = named.map(Interpreter::meantBy).orElseGet(() -> onPath("python3"));
        String lacking = "";
        List<Map<String, String>> held = candidates.parallelStream()
                .map(python -> versionsIn(python, program.packages()))
                .toList();
        for (int at = 0; at < candidates.size(); at++) {
            Path python = candidates.get(at);
            Map<String, String> versions = held.get(at);
            List<String> missing = program.packages().stream()
                    .filter(name -> !versions.containsKey(name))
                    .toList();
            if (missing.isEmpty()) {
                String version = versions.getOrDefault(program.packages().get(0), "");
                return new Search(Optional.of(new Interpreter(python, version)), "");
            }
            if (lacking.isEmpty()
                    && (named.isPresent()
                            || versions.containsKey(program.packages().get(0)))) {
                lacking = python + " lacks " + String.join(", ", missing);
            }
        }
        String cause = !lacking.isEmpty()
                ? lacking
                : named.map(name -> name + " is no program")
                        .orElse("no Python on the PATH has "
                                + program.packages().get(0));
        return new Search(
                Optional.empty(),
                cause + ". Run \"pip install " + String.join(" ", program.packages()) + "\" in "
                        + program.pythonNeeded() + ", and put it on the PATH or name it with --set " + program.id()
                        + ".python=PATH.");
    }

    private static List<Path> meantBy(String name) {
        return name.contains("/") ? runnable(Stream.of(Path.of(name))) : onPath(name);
    }

    private static List<Path> onPath(String name) {
        return runnable(Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                // A relative folder would run whatever lies beside an asset.
                .filter(folder -> folder.startsWith("/"))
                .map(folder -> Path.of(folder, name)));
    }

    /** Links are not followed, since a virtual environment is one. */
    private static List<Path> runnable(Stream<Path> files) {
        return files.filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .map(Path::toAbsolutePath)
                .distinct()
                .toList();
    }

    private static Map<String, String> versionsIn(Path python, List<String> packages) {
        try (ScratchFolder scratch = new ScratchFolder()) {
            Path answer = scratch.path().resolve("versions");
            Process probe = new ProcessBuilder(
                            Stream.concat(Stream.of(python.toString(), "-c", PROBE), packages.stream())
                                    .toList())
                    .directory(scratch.path().toFile())
                    .redirectOutput(answer.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                probe.getOutputStream().close();
                probe.waitFor(PROBE_SECONDS, TimeUnit.SECONDS);
            } finally {
                probe.destroyForcibly();
            }
            return Files.readAllLines(answer, StandardCharsets.ISO_8859_1).stream()
                    .filter(line -> line.startsWith(MARK))
                    .map(line -> line.split(" ", 3))
                    .collect(Collectors.toMap(words -> words[1], words -> words[2], (first, later) -> first));
        } catch (IOException noPython) {
            return Map.of();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return Map.of();
        }
    }
}
