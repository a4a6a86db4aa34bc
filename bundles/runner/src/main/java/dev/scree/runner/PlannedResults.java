package dev.scree.runner;

import dev.scree.api.Progress;
import dev.scree.api.check.Job;
import dev.scree.api.check.JobRunner;
import dev.scree.api.check.Result;
import dev.scree.api.check.RunOptions;
import dev.scree.files.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Jobs and results in the order in which they were planned, whichever finishes first. */
final class PlannedResults {
    private static final int LONGEST_STEM = 40;

    /** These match only what {@link #stemOf} starts, so that nothing of the user's is removed. */
    private static final Pattern REPLAY_NAME = Pattern.compile("\\d{5,}-[\\w-]*\\.replay\\.json");

    private static final Pattern MODEL_NAME = Pattern.compile("\\d{5,}-[\\w-]*-[\\w-]+-[\\w-]+\\.[\\w.]+");

    private final Optional<Path> replayFolder;
    private final Optional<Path> modelFolder;
    private final List<Job> jobs = new ArrayList<>();
    private final IdentityHashMap<Job, Integer> places = new IdentityHashMap<>();
    private final SortedMap<Integer, Result> results = new TreeMap<>();
    private int size;

    PlannedResults(Optional<Path> replayFolder, Optional<Path> modelFolder) {
        this.modelFolder = modelFolder;
        this.replayFolder = replayFolder;
    }

    void add(Result known) {
        results.put(size++, known);
    }

    void add(Job planned) {
        Job.Builder placed = planned.toBuilder();
        if (planned.engine().isPresent()) {
            replayFolder.ifPresent(folder -> placed.replayFile(folder.resolve(stemOf(planned) + ".replay.json")));
            modelFolder.ifPresent(folder -> placed.modelStem(folder.resolve(stemOf(planned))));
        }
        Job job = placed.build();
        jobs.add(job);
        places.put(job, size++);
    }

    List<Result> run(JobRunner runner, RunOptions options, Progress progress) throws InterruptedException {
        modelFolder.filter(Files::isDirectory).ifPresent(PlannedResults::removeEarlierModels);
        runner.run(jobs.iterator(), options, (job, result) -> {
            results.put(Objects.requireNonNull(places.get(job)), result);
            progress.update("checking", results.size(), size);
        });
        replayFolder.ifPresent(this::removeEarlierReplays);
        return List.copyOf(results.values());
    }

    private String stemOf(Job job) {
        String stem = job.asset()
                .map(asset -> String.valueOf(asset.getFileName()).replaceFirst("\\.[^.]*$", ""))
                .orElse("");
        String words = stem.substring(0, Math.min(stem.length(), LONGEST_STEM)) + "-" + job.suite() + "-"
                + job.engine().orElse("");
        return String.format(Locale.ROOT, "%05d-%s", size, words.replaceAll("[^\\w-]", "_"));
    }

    private void removeEarlierReplays(Path folder) {
        Set<Path> current = results.values().stream()
                .flatMap(result -> result.replayFile().stream())
                .map(Path::getFileName)
                .collect(Collectors.toSet());
        remove(
                folder,
                file -> REPLAY_NAME.matcher(String.valueOf(file.getFileName())).matches()
                        && !current.contains(file.getFileName()));
    }

    private static void remove(Path folder, Predicate<Path> outdated) {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(outdated).toList()) {
                Files.deleteIfExists(file);
            }
        } catch (IOException failure) {
            throw UserFiles.unreadable(folder, failure);
        }
    }

    /** Done before the jobs run, since a job that crashes leaves its model but no word of it. */
    private static void removeEarlierModels(Path folder) {
        remove(
                folder,
                file -> MODEL_NAME.matcher(String.valueOf(file.getFileName())).matches() && Files.isRegularFile(file));
    }
}
