package dev.scree.engine.external;

import dev.scree.api.Progress;
import dev.scree.api.engine.EngineException;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.files.JsonWriter;
import dev.scree.files.ScratchFolder;
import dev.scree.files.UserFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** One program's Python. It answers each line of JSON with one, and ends when its input does. {@code protocol.py} is its side. */
final class ScriptProcess implements AutoCloseable {
    /** Newton compiles its kernels for minutes at its first use. */
    private static final Duration LONGEST_ANSWER = Duration.ofMinutes(20);

    private static final Duration POLL = Duration.ofMillis(250);
    private static final long EXIT_SECONDS = 2;
    private static final String ENDED = "";

    private final String id;
    private final Path python;
    private final ScratchFolder scripts = new ScratchFolder();
    private final Process process;
    private final Writer requests;
    private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
    private volatile String lastWords = "";

    ScriptProcess(String id, Path python) {
        this.id = id;
        this.python = python;
        try {
            copy("protocol.py");
            process = new ProcessBuilder(
                            python.toString(), "-B", copy("run_" + id + ".py").toString())
                    .directory(scripts.path().toFile())
                    .start();
        } catch (IOException failure) {
            scripts.close();
            throw new EngineException(
                    EngineException.Kind.REFUSED, python + " cannot be started: " + UserFiles.reason(failure), failure);
        }
        requests = process.outputWriter(StandardCharsets.UTF_8);
        listen(process.inputReader(StandardCharsets.UTF_8), replies::add, () -> replies.add(ENDED));
        listen(process.errorReader(StandardCharsets.UTF_8), this::log, () -> {});
    }

    boolean canServe(Path wanted) {
        return process.isAlive() && python.equals(wanted);
    }

    /** Progress is told for as long as the program uses the processor, so that only one that is stuck counts as hung. */
    JsonValue ask(Map<String, Object> request, Progress progress) {
        try {
            requests.write(JsonWriter.line(request) + "\n");
            requests.flush();
        } catch (IOException dead) {
            replies.add(ENDED);
        }
        JsonValue reply = JsonReader.parse(await(progress), Path.of(id + "'s reply"));
        reply.find("error").ifPresent(error -> {
            throw new EngineException(
                    EngineException.Kind.valueOf(reply.get("kind").text()), id + ": " + error.text());
        });
        return reply;
    }

    private String await(Progress progress) {
        String why = "gave no answer in " + LONGEST_ANSWER.toMinutes() + " minutes";
        try {
            Optional<Duration> used = Optional.empty();
            for (long wait = 0; wait < LONGEST_ANSWER.dividedBy(POLL); wait++) {
                String reply = replies.poll(POLL.toMillis(), TimeUnit.MILLISECONDS);
                if (ENDED.equals(reply)) {
                    why = process.waitFor(EXIT_SECONDS, TimeUnit.SECONDS)
                            ? "ended with status " + process.exitValue()
                            : "broke off";
                    break;
                } else if (reply != null) {
                    return reply;
                }
                Optional<Duration> before = used;
                used = process.info().totalCpuDuration();
                if (!used.equals(before)) {
                    progress.update(id, 0, 1);
                }
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            why = "was stopped";
        }
        kill();
        throw new EngineException(
                EngineException.Kind.REFUSED,
                id + ", in " + python + ", " + why + (lastWords.isEmpty() ? "" : ". Its last words: " + lastWords)
                        + ". Set SCREE_DEBUG=1 to see all that it printed.");
    }

    private Path copy(String name) throws IOException {
        Path file = scripts.path().resolve(name);
        try (InputStream script = Objects.requireNonNull(ScriptProcess.class.getResourceAsStream(name))) {
            Files.copy(script, file);
        }
        return file;
    }

    private void log(String line) {
        if (!line.isBlank()) {
            lastWords = line.strip();
        }
        if (!System.getenv().getOrDefault("SCREE_DEBUG", "").isEmpty()) {
            System.err.println(id + ": " + line);
        }
    }

    private static void listen(BufferedReader lines, Consumer<String> each, Runnable atEnd) {
        Thread listener = new Thread(
                () -> {
                    try (lines) {
                        lines.lines().forEach(each);
                    } catch (IOException | UncheckedIOException killed) {
                        // Killing a process closes its pipes under their readers.
                    } finally {
                        atEnd.run();
                    }
                },
                "scree-python-reader");
        listener.setDaemon(true);
        listener.start();
    }

    private void kill() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly()
                .onExit()
                .completeOnTimeout(process, EXIT_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    @Override
    public void close() {
        kill();
        scripts.close();
    }
}
