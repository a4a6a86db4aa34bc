package dev.scree.platform.workers;

import dev.scree.api.Progress;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonWriter;
import dev.scree.jobs.JobJson;
import dev.scree.jobs.ResultJson;
import dev.scree.platform.spi.Container;
import dev.scree.platform.spi.Faults;
import dev.scree.platform.spi.Folders;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The parent's side of one worker process. One thread at a time gives it jobs; any may close it. */
final class Worker implements AutoCloseable {
    /** Added to the stall limit while the JVM starts, which is no fault of the job's. */
    private static final Duration START_ALLOWANCE = Duration.ofSeconds(20);

    private static final Duration LONGEST_WAIT = Duration.ofMillis(250);
    private static final long EXIT_MILLIS = 5_000;

    /** Bounds what a leak in native code can pile up. */
    private static final int MOST_JOBS = 1_000;

    /** Stands in the queue of replies for the end of the pipe. */
    private static final String ENDED = "";

    private final Process process;
    private final Path folder;
    private final long generation;
    private final Writer jobs;
    private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
    private final WorkerLog log = new WorkerLog();
    private final Thread logReader;
    private volatile Progress progress = Progress.NONE;
    private volatile long heardAt;
    private volatile boolean spent;
    private int jobCount;

    private Worker(Process process, Path folder, long generation) {
        this.process = process;
        this.folder = folder;
        this.generation = generation;
        jobs = new OutputStreamWriter(process.getOutputStream(), StandardCharsets.UTF_8);
        logReader = readLines(process.getErrorStream(), this::log, () -> {});
        readLines(process.getInputStream(), this::hear, () -> replies.add(ENDED));
    }

    static Worker start(Container container) throws IOException {
        // Read first: a worker must never seem newer than its bundles are.
        long generation = container.generation();
        Path folder = Files.createTempDirectory(container.temporaryFolder(), "worker-");
        try {
            return new Worker(
                    new ProcessBuilder(Protocol.wrap(container.workerCommand(folder))).start(), folder, generation);
        } catch (IOException failure) {
            Folders.remove(folder);
            throw failure;
        }
    }

    /** Whether it is sound, and has the bundles of this generation. */
    boolean isFitFor(long currentGeneration) {
        return !spent && generation == currentGeneration && process.isAlive();
    }

    Result execute(Job job, Duration stallLimit, Progress listener) throws InterruptedException {
        progress = listener;
        long start = System.nanoTime();
        // Only a clean result below clears this.
        spent = true;
        if (jobCount == 0) {
            Duration limit = stallLimit.plus(START_ALLOWANCE);
            Optional<String> greeting = await(limit);
            if (!greeting.equals(Optional.of(Protocol.READY))) {
                String why = greeting.isEmpty() ? "did not answer in " + limit.toSeconds() + " s" : exit();
                return LostJobResults.error(job, "The worker process did not start: it " + why + ".", since(start));
            }
        }
        send(job);
        Optional<String> reply = await(stallLimit);
        return reply.isPresent()
                ? read(job, reply.get(), start)
                : LostJobResults.hang(job, since(heardAt), stallLimit, since(start));
    }

    private Result read(Job job, String reply, long start) throws InterruptedException {
        if (reply.startsWith(Protocol.RESULT)) {
            Result result = ResultJson.read(
                    JsonReader.parse(reply.substring(Protocol.RESULT.length()), Path.of("worker's reply")));
            spent = jobCount >= MOST_JOBS;
            return result;
        }
        String reason = reply.startsWith(Protocol.FAULT)
                ? "The job ended: " + reply.substring(Protocol.FAULT.length())
                : "The worker process " + exit() + ". Set SCREE_DEBUG=1 to see all that it printed.";
        return LostJobResults.error(job, reason, since(start));
    }

    private void send(Job job) {
        jobCount++;
        log.clear();
        try {
            jobs.write(JsonWriter.line(JobJson.write(job)) + "\n");
            jobs.flush();
        } catch (IOException dead) {
            replies.add(ENDED);
        }
    }

    /** The next reply; empty once the worker has been silent for the limit. */
    private Optional<String> await(Duration limit) throws InterruptedException {
        long lastHeard = System.nanoTime();
        heardAt = lastHeard;
        // Waits are summed, and the clock is not read, so that hours spent suspended (Ctrl-Z) count as one wait.
        Duration left = limit;
        while (left.compareTo(Duration.ZERO) > 0) {
            Duration wait = left.compareTo(LONGEST_WAIT) < 0 ? left : LONGEST_WAIT;
            String reply = replies.poll(wait.toNanos(), TimeUnit.NANOSECONDS);
            if (reply != null) {
                return Optional.of(reply);
            }
            long heard = heardAt;
            left = heard == lastHeard ? left.minus(wait) : limit;
            lastHeard = heard;
        }
        return Optional.empty();
    }

    private String exit() throws InterruptedException {
        if (!process.waitFor(EXIT_MILLIS, TimeUnit.MILLISECONDS)) {
            return "broke off its replies";
        }
        logReader.join(EXIT_MILLIS);
        return log.describeExit(process.exitValue());
    }

    private void hear(String line) {
        if (line.startsWith(Protocol.ALIVE)) {
            heardAt = System.nanoTime();
            int space = line.lastIndexOf(' ');
            progress.update(
                    "",
                    Long.parseLong(line, Protocol.ALIVE.length(), space, 10),
                    Long.parseLong(line.substring(space + 1)));
        } else {
            replies.add(line);
        }
    }

    private void log(String line) {
        log.add(line);
        if (Faults.isDebugging()) {
            System.err.println("worker " + process.pid() + ": " + line);
        }
    }

    private static Thread readLines(InputStream stream, Consumer<String> lines, Runnable atEnd) {
        Thread reader = new Thread(
                () -> {
                    try (BufferedReader in =
                            new BufferedReader(new InputStreamReader(stream, StandardCharsets.UTF_8))) {
                        in.lines().forEach(lines);
                    } catch (IOException | UncheckedIOException killed) {
                        // Killing a process closes its pipes under their readers, which is one more way for them to
                        // end.
                    } finally {
                        atEnd.run();
                    }
                },
                "scree-worker-reader");
        reader.setDaemon(true);
        reader.start();
        return reader;
    }

    private static Duration since(long nanos) {
        return Duration.ofNanos(System.nanoTime() - nanos);
    }

    /** Kills the process, which holds nothing worth saving, and removes its files. */
    @Override
    public void close() {
        spent = true;
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly()
                .onExit()
                .completeOnTimeout(process, EXIT_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        Folders.remove(folder);
    }
}
