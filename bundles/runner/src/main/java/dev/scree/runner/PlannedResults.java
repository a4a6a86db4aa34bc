package dev.scree.runner;

import dev.scree.api.Progress;
import dev.scree.api.check.Job;
import dev.scree.api.check.JobRunner;
import dev.scree.api.check.Result;
import dev.scree.api.check.RunOptions;
import dev.scree.files.OwnFiles;
import dev.scree.files.WholeFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Jobs and results in the order in which they were planned, whichever finishes first. */
final class PlannedResults {
    private static final int LONGEST_STEM = 40;

    /** What {@link #stemOf} starts. */
    private static final String STEMS = "[0-9][0-9][0-9][0-9][0-9]*-*";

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
        Stream.concat(replayFolder.stream(), modelFolder.stream())
                .filter(Files::isDirectory)
                .forEach(PlannedResults::clear);
        runner.run(jobs.iterator(), options, (job, result) -> {
            results.put(Objects.requireNonNull(places.get(job)), result);
            progress.update("checking", results.size(), size);
        });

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

    /** Done before the jobs run, since a job that crashes leaves its files but no word of them. */
    private static void clear(Path folder) {
        WholeFile.prepareFolder(folder);
        OwnFiles.remove(folder, List.of(STEMS));
    }
}
