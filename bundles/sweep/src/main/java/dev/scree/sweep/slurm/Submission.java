package dev.scree.sweep.slurm;

import dev.scree.api.UncheckableException;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonWriter;
import dev.scree.files.UserFiles;
import dev.scree.files.WholeFile;
import dev.scree.sweep.plan.Entry;
import dev.scree.sweep.plan.EntryJson;
import dev.scree.sweep.store.SweepFolder;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The files of one job array: its script, and for each task a list of jobs, a log, and a mark once it is done. */
public final class Submission {
    private static final int FORMAT = 1;
    private static final String JOBS = ".jobs";
    private static final String DONE = ".done";
    private static final String LOG = ".log";

    /** Set by {@code bin/scree}. */
    private static final String HOME = "scree.home";

    private final Path folder;
    private final int tasks;

    private Submission(Path folder, int tasks) {
        this.folder = folder;
        this.tasks = tasks;
    }

    /** Gives each task a stretch of the due entries, so that the jobs on one pack mostly stay together. */
    static Submission write(SweepFolder sweep, List<Entry> entries, BitSet due, int tasks, Duration stallLimit) {
        String name =
                DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).format(LocalDateTime.now(ZoneOffset.UTC))
                        + "-" + Integer.toHexString(ThreadLocalRandom.current().nextInt());
        Submission submission = new Submission(sweep.slurm().resolve(name).toAbsolutePath(), tasks);
        WholeFile.writeIntoStore(submission.script(), text -> text.write(submission.script(sweep, stallLimit)));
        PrimitiveIterator.OfInt places = due.stream().iterator();
        long jobs = due.cardinality();
        for (int task = 0; task < tasks; task++) {
            long count = jobs * (task + 1) / tasks - jobs * task / tasks;
            WholeFile.writeIntoStore(submission.file(task, JOBS), text -> {
                text.write(JsonWriter.line(Map.of("format", FORMAT)) + "\n");
                for (long written = 0; written < count; written++) {
                    text.write(JsonWriter.line(EntryJson.write(entries.get(places.nextInt()))) + "\n");
                }
            });
        }
        return submission;
    }

    /** For a task: reads its list. */
    public static void read(Path jobs, Consumer<Entry> entries) {
        try (BufferedReader lines = Files.newBufferedReader(jobs)) {
            JsonReader.parse(Objects.requireNonNullElse(lines.readLine(), ""), jobs)
                    .requireFormat(FORMAT);
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                entries.accept(EntryJson.read(JsonReader.parse(line, jobs)));
            }
        } catch (IOException failure) {
            throw UserFiles.unreadable(jobs, failure);
        }
    }

    /** For a task: says that it ran to the end of its list. */
    public static void markDone(Path jobs) {
        WholeFile.writeIntoStore(
                jobs.resolveSibling(String.valueOf(jobs.getFileName()).replace(JOBS, DONE)), text -> {});
    }

    Path folder() {
        return folder;
    }

    Path script() {
        return folder.resolve("task.sh");
    }

    /** Slurm reads a percent sign anywhere in the path as the start of a pattern. */
    String logPattern() {
        return folder.toString().replace("%", "%%") + "/task-%a" + LOG;
    }

    /** The tasks that have not reached the end of their lists. */
    BitSet unfinished() {
        Set<String> names = Set.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]));
        BitSet unfinished = new BitSet();
        IntStream.range(0, tasks)
                .filter(task -> !names.contains(name(task, DONE)))
                .forEach(unfinished::set);
        return unfinished;
    }

    /** A sentence on why a task was lost, as far as its log tells. */
    String explainLoss(int task) {
        Path log = file(task, LOG);
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(Files.newInputStream(log), StandardCharsets.UTF_8))) {
            // Slurm's own word on a time limit or on memory is followed by Scree's, which only says that it stopped.
            return lines.lines()
                    .filter(line -> !line.isBlank())
                    .reduce((earlier, later) -> isSlurms(earlier) && later.contains("stopped before") ? earlier : later)
                    .map(last -> log + " says: " + last.strip())
                    .orElse(log + " is empty.");
        } catch (IOException | UncheckedIOException noLog) {
            return "It left no log: it never started, or its node cannot write in " + folder + ".";
        }
    }

    private static boolean isSlurms(String line) {
        return line.contains("slurmstepd") || line.contains("***");
    }

    private String script(SweepFolder sweep, Duration stallLimit) {
        String home = System.getProperty(HOME);
        if (home == null) {
            throw new UncheckableException(
                    "Slurm's tasks start bin/scree of an unpacked archive. Set the system property " + HOME
                            + " to its top folder.");
        }
        return "#!/bin/sh\ncd " + quoted(Path.of("").toAbsolutePath()) + " || exit\n"
                + "exec " + quoted(Path.of(home, "bin", "scree").toAbsolutePath()) + " sweep"
                + " --task=" + quoted(folder.resolve("task-")) + "\"$SLURM_ARRAY_TASK_ID\"" + JOBS
                + " --out=" + quoted(sweep.root().toAbsolutePath())
                + " --threads=\"${SLURM_CPUS_PER_TASK:-1}\""
                + " --stall-seconds=" + stallLimit.toMillis() / 1000.0 + "\n";
    }

    private static String quoted(Path path) {
        return "'" + path.toString().replace("'", "'\\''") + "'";
    }

    private Path file(int task, String ending) {
        return folder.resolve(name(task, ending));
    }

    private static String name(int task, String ending) {
        return "task-" + task + ending;
    }
}
