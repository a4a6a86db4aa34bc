package dev.scree.sweep.slurm;

import dev.scree.api.InputException;
import dev.scree.api.UncheckableException;
import dev.scree.files.OwnFiles;
import dev.scree.files.UserFiles;
import dev.scree.files.WholeFile;
import dev.scree.sweep.plan.Digest;
import dev.scree.sweep.store.SweepFolder;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Slurm's own commands, for the arrays of one sweep folder. Those are found by a name that is made from the folder, so no
 * job id can be lost with a killed process, and no accounting database is needed.
 */
public final class Slurm {
    private static final int NAME_DIGITS = 12;
    private static final Pattern ARRAY_LIMIT =
            Pattern.compile("(?im)(?:^MaxArraySize\\s*=\\s*|\\bmax_array_tasks=)(\\d{1,9})");
    private static final Pattern QUEUED = Pattern.compile("([A-Z_]+)\\|(.*)");
    private static final Pattern SUBMITTED = Pattern.compile("(?m)^(\\d+)(;.*)?$");

    private record Answer(int status, String text) {
        String oneLine() {
            return text.strip().replaceAll("\\s*\\R\\s*", "; ");
        }
    }

    /** The name of a file in the sweep's {@code slurm} folder, before the cluster that it stands for. */
    private static final String CLUSTER_MARK = "cluster=";

    private final String jobName;
    private final Path marks;
    private final String usualCluster;

    /**
     * For a folder that exists.
     *
     * @param usualCluster which to ask while no array has been submitted
     */
    Slurm(SweepFolder folder, String usualCluster) {
        this.usualCluster = usualCluster;
        marks = folder.slurm();
        try {
            jobName = "scree-" + Digest.of(folder.root().toRealPath()).substring(0, NAME_DIGITS);
        } catch (IOException failure) {
            throw UserFiles.unreadable(folder.root(), failure);
        }
    }

    /** Empty if the folder never had an array, or has been brought to a machine without Slurm. */
    public static Optional<Slurm> ifUsedBy(SweepFolder folder) {
        boolean installed = Arrays.stream(
                        Objects.requireNonNullElse(System.getenv("PATH"), "").split(":", -1))
                .anyMatch(programs -> Files.isExecutable(Path.of(programs, "squeue")));
        return installed && Files.isDirectory(folder.slurm()) ? Optional.of(new Slurm(folder, "")) : Optional.empty();
    }

    /** How many tasks are in the queue, by state; a waiting task's state has Slurm's reason after it. */
    public Map<String, Integer> tasks() throws InterruptedException {
        Map<String, Integer> counts = new TreeMap<>();
        askEachCluster("squeue", "--all", "--array", "--noheader", "--name=" + jobName, "--format=%T|%r")
                .lines()
                .map(line -> QUEUED.matcher(line.strip()))
                .filter(Matcher::matches)
                .map(task -> task.group(1).equals("PENDING") && !task.group(2).equals("None")
                        ? "PENDING (" + task.group(2) + ")"
                        : task.group(1))
                .forEach(state -> counts.merge(state, 1, Integer::sum));
        return counts;
    }

    public void cancel() throws InterruptedException {
        askEachCluster("scancel", "--name=" + jobName);
    }

    /** The most tasks of one array, whose indices start at 0. */
    int arrayLimit(SbatchOptions options) throws InterruptedException {
        int limit = arrayLimit(ask(List.of(options.clusters().split(",", -1)), "scontrol", "show", "config"));
        if (limit == 0) {
            throw new UncheckableException(
                    "This cluster allows no job arrays (MaxArraySize is 0). Submit \"scree sweep --shard I/N\" as plain jobs.");
        }
        return limit;
    }

    static int arrayLimit(String configuration) {
        return ARRAY_LIMIT
                .matcher(configuration)
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    /** Returns the array's job id. */
    String submit(Submission submission, BitSet tasks, SbatchOptions options) throws InterruptedException {
        List<String> command = new ArrayList<>(List.of("sbatch", "--export=ALL"));
        command.addAll(options.passedOn());
        // The last of an option wins, and the sweep depends on these.
        command.addAll(List.of(
                "--parsable",
                "--job-name=" + jobName,
                "--array=" + ranges(tasks) + options.throttle(),
                "--nodes=1",
                "--ntasks=1",
                "--chdir=" + submission.folder(),
                "--output=" + submission.logPattern(),
                "--open-mode=append",
                submission.script().toString()));
        // Marked first, so that a kill cannot leave an array where nobody looks for it.
        List<Path> fresh = Stream.of(options.clusters().split(",", -1))
                .map(cluster -> marks.resolve(CLUSTER_MARK + URLEncoder.encode(cluster, StandardCharsets.UTF_8)))
                .filter(Files::notExists)
                .toList();
        fresh.forEach(mark -> WholeFile.writeIntoStore(mark, text -> {}));
        Answer answer = run(command);
        Matcher id = SUBMITTED.matcher(answer.text);
        if (answer.status != 0 || !id.find()) {
            fresh.forEach(mark -> mark.toFile().delete());
            throw new InputException("Slurm refused the job array (" + answer.oneLine()
                    + "). Check the options that go to sbatch; \"sinfo\" lists the partitions and their limits.");
        }
        return id.group(1);
    }

    /** As in {@code 0-3,7}. */
    static String ranges(BitSet tasks) {
        StringJoiner ranges = new StringJoiner(",");
        for (int first = tasks.nextSetBit(0); first >= 0; first = tasks.nextSetBit(tasks.nextClearBit(first))) {
            int last = tasks.nextClearBit(first) - 1;
            ranges.add(last == first ? Integer.toString(first) : first + "-" + last);
        }
        return ranges.toString();
    }

    /** Asks every cluster that the folder's arrays went to. */
    private String askEachCluster(String program, String... arguments) throws InterruptedException {
        List<String> clusters = OwnFiles.matching(marks, CLUSTER_MARK + "*").stream()
                .map(mark -> String.valueOf(mark.getFileName()).substring(CLUSTER_MARK.length()))
                .map(name -> URLDecoder.decode(name, StandardCharsets.UTF_8))
                .toList();
        return ask(clusters.isEmpty() ? List.of(usualCluster) : clusters, program, arguments);
    }

    /** @param clusters by name; the empty one is the local cluster */
    private static String ask(List<String> clusters, String program, String... arguments) throws InterruptedException {
        StringBuilder text = new StringBuilder();
        for (String cluster : clusters) {
            List<String> command =
                    new ArrayList<>(cluster.isEmpty() ? List.of(program) : List.of(program, "-M", cluster));
            command.addAll(List.of(arguments));
            Answer answer = run(command);
            if (answer.status != 0) {
                throw new UncheckableException(
                        program + " failed (" + answer.oneLine() + "). Check that \"sinfo\" answers on this machine.");
            }
            text.append(answer.text).append('\n');
        }
        return text.toString();
    }

    private static Answer run(List<String> command) throws InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        // People's own defaults for these commands would hide tasks, or ask questions.
        builder.environment().keySet().removeIf(name -> name.startsWith("SQUEUE_") || name.startsWith("SCANCEL_"));
        try {
            Process process = builder.start();
            process.getOutputStream().close();
            try (InputStream output = process.getInputStream()) {
                String text = new String(output.readAllBytes(), StandardCharsets.UTF_8);
                return new Answer(process.waitFor(), text);
            }
        } catch (IOException missing) {
            throw new UncheckableException("Cannot run " + command.get(0)
                    + ". Use a machine that has Slurm's commands on its PATH, such as a login node.");
        }
    }
}
