package dev.scree.sweep;

import dev.scree.api.Progress;
import dev.scree.api.check.Report;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.sweep.SlurmOptions;
import dev.scree.api.sweep.Sweep;
import dev.scree.api.sweep.SweepOptions;
import dev.scree.api.sweep.SweepStatus;
import dev.scree.jobs.ResultJson;
import dev.scree.sweep.plan.Entry;
import dev.scree.sweep.plan.EntryJson;
import dev.scree.sweep.plan.Planner;
import dev.scree.sweep.run.LocalRun;
import dev.scree.sweep.run.Merge;
import dev.scree.sweep.slurm.ArrayRun;
import dev.scree.sweep.slurm.Slurm;
import dev.scree.sweep.store.Cancellation;
import dev.scree.sweep.store.ResultStore;
import dev.scree.sweep.store.Spool;
import dev.scree.sweep.store.SweepFolder;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** An open sweep. Its entries and its merged results stay on disk. */
final class OpenSweep implements Sweep {
    private record Counts(Map<Status, Integer> results, int missing, Map<String, Integer> tasks)
            implements SweepStatus {}

    private final long start = System.nanoTime();
    private final SweepOptions options;
    private final SweepFolder folder;
    private final Planner planner;
    private final Supplier<LocalRun> localRuns;
    private final Cancellation cancellation;
    private final Spool<Entry> entries = new Spool<>(EntryJson::write, EntryJson::read);
    private final List<Spool<Result>> reports = new ArrayList<>();
    private boolean planned;
    private String whyMissing = "It has not run yet. Run the sweep, or the shard that holds it.";

    OpenSweep(
            SweepOptions options,
            SweepFolder folder,
            Planner planner,
            Cancellation cancellation,
            Supplier<LocalRun> localRuns) {
        this.options = options;
        this.folder = folder;
        this.planner = planner;
        this.cancellation = cancellation;
        this.localRuns = localRuns;
    }

    /** Reading thousands of assets takes minutes, so it comes after all that could refuse at once. */
    private void plan(Progress progress) throws InterruptedException {
        if (!planned) {
            if (!entries.isEmpty()) {
                throw new IllegalStateException("planning was broken off; open the sweep again");
            }
            planner.list(entries::add, progress);
            planned = true;
        }
    }

    @Override
    public int run(Progress progress) throws InterruptedException {
        folder.prepare();
        plan(progress);
        return localRuns.get().run(entries, cancellation, progress);
    }

    @Override
    public int runOnSlurm(SlurmOptions slurm, Progress progress, Consumer<String> events) throws InterruptedException {
        folder.prepare();
        ArrayRun array = new ArrayRun(folder, slurm, cancellation, progress, events);
        array.awaitEarlierTasks();
        plan(progress);
        ArrayRun.Outcome outcome = array.run(entries, options.run().stallLimit());
        whyMissing = outcome.loss().orElse(whyMissing);
        return outcome.ran();
    }

    @Override
    public SweepStatus status(Progress progress) throws InterruptedException {
        Optional<Slurm> slurm = Slurm.ifUsedBy(folder);
        Map<String, Integer> tasks = slurm.isPresent() ? slurm.get().tasks() : Map.of();
        Merge merge = new Merge(new ResultStore(folder));
        Map<Status, Integer> results = new EnumMap<>(Status.class);
        EnumSet.allOf(Status.class).forEach(status -> results.put(status, 0));
        walk("counting", progress, entry -> merge.resultOf(entry)
                .ifPresent(result -> results.merge(result.status(), 1, Integer::sum)));
        int found = results.values().stream().mapToInt(Integer::intValue).sum();
        return new Counts(results, entries.size() - found, tasks);
    }

    @Override
    public Report report(Progress progress) throws InterruptedException {
        Merge merge = new Merge(new ResultStore(folder));
        // Reporters walk the results several times, and each walk must see the same, whatever other processes store.
        Spool<Result> results = new Spool<>(ResultJson::write, ResultJson::read);
        reports.add(results);
        walk("merging", progress, entry -> results.add(merge.resultOf(entry, whyMissing)));
        return Report.builder(options.plan().toString())
                .resultsView(results)
                .notes(planner.notes())
                .seconds((System.nanoTime() - start) / 1e9)
                .build();
    }

    private void walk(String task, Progress progress, Consumer<Entry> visit) throws InterruptedException {
        plan(progress);
        for (int place = 0; place < entries.size(); place++) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            progress.update(task, place, entries.size());
            visit.accept(entries.get(place));
        }
    }

    @Override
    public void close() {
        entries.close();
        reports.forEach(Spool::close);
    }
}
