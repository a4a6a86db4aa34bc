package dev.scree.sweep.slurm;

import dev.scree.api.Progress;
import dev.scree.api.UncheckableException;
import dev.scree.api.sweep.SlurmOptions;
import dev.scree.sweep.plan.Entry;
import dev.scree.sweep.store.Cancellation;
import dev.scree.sweep.store.ResultStore;
import dev.scree.sweep.store.SweepFolder;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Submits the entries that are due, waits, and submits again the tasks that left the queue without finishing. */
public final class ArrayRun {
    private static final long TICK_MILLIS = 500;
    private static final long LONGEST_POLL_MILLIS = 30_000;

    /** A controller that restarts must not end a night's sweep. */
    private static final Duration LONGEST_OUTAGE = Duration.ofMinutes(30);

    /**
     * What came of it.
     *
     * @param ran how many of the jobs that were due have a result
     * @param loss why some tasks never finished, if any did not
     */
    public record Outcome(int ran, Optional<String> loss) {}

    private final SweepFolder folder;
    private final SlurmOptions options;
    private final Cancellation cancellation;
    private final Progress progress;
    private final Consumer<String> events;
    private final SbatchOptions sbatch;
    private final Slurm slurm;

    public ArrayRun(
            SweepFolder folder,
            SlurmOptions options,
            Cancellation cancellation,
            Progress progress,
            Consumer<String> events) {
        this.folder = folder;
        this.options = options;
        this.cancellation = cancellation;
        this.progress = progress;
        this.events = events;
        sbatch = new SbatchOptions(options.sbatchOptions());
        slurm = new Slurm(folder, sbatch.clusters());
    }

    /** So that a run that was killed and started again submits no job twice. */
    public void awaitEarlierTasks() throws InterruptedException {
        int earlier = total(slurm.tasks());
        if (earlier > 0) {
            events.accept("Waiting for the tasks that an earlier run left in Slurm's queue: " + earlier + ".");
            await(earlier);
        }
    }

    public Outcome run(List<Entry> entries, Duration stallLimit) throws InterruptedException {
        ResultStore store = new ResultStore(folder);
        store.refresh();
        BitSet due = new BitSet();
        for (int place = 0; place < entries.size(); place++) {
            due.set(place, entries.get(place) instanceof Entry.Work work && store.isDue(work.key(), stallLimit));
        }
        if (due.isEmpty()) {
            return new Outcome(0, Optional.empty());
        }
        int tasks = Math.min(Math.min(options.tasks(), due.cardinality()), slurm.arrayLimit(sbatch));
        Optional<String> loss = submit(Submission.write(folder, entries, due, tasks, stallLimit));
        store.refresh();
        long ran = due.stream()
                .filter(place -> loss.isEmpty()
                        || store.find(((Entry.Work) entries.get(place)).key()).isPresent())
                .count();
        return new Outcome((int) ran, loss);
    }

    private Optional<String> submit(Submission submission) throws InterruptedException {
        BitSet tasks = submission.unfinished();
        for (int attempt = 0; ; attempt++) {
            cancellation.check();
            String id = slurm.submit(submission, tasks, sbatch);
            events.accept("Submitted Slurm job " + id + ", tasks " + Slurm.ranges(tasks) + ".");
            await(tasks.cardinality());
            tasks = submission.unfinished();
            if (tasks.isEmpty()) {
                return Optional.empty();
            }
            String first = "Task " + tasks.nextSetBit(0) + ": " + submission.explainLoss(tasks.nextSetBit(0));
            events.accept("Slurm job " + id + " lost tasks " + Slurm.ranges(tasks) + ". " + first);
            if (attempt == options.retries()) {
                return Optional.of("Its Slurm task was lost " + (attempt == 0 ? "once" : attempt + 1 + " times")
                        + ". See the logs in " + submission.folder()
                        + ", and run the sweep again, with more --time or --memory if they ask for it.");
            }
        }
    }

    /** Asks less and less often, since a cluster's controller serves many people. */
    private void await(int tasks) throws InterruptedException {
        long waited = 0;
        long answeredAt = 0;
        while (true) {
            long nextPoll = waited + Math.min(waited / 10, LONGEST_POLL_MILLIS);
            do {
                Thread.sleep(TICK_MILLIS);
                waited += TICK_MILLIS;
                stopIfCancelled();
            } while (waited < nextPoll);
            Map<String, Integer> queued;
            try {
                queued = slurm.tasks();
            } catch (UncheckableException unreachable) {
                if (waited - answeredAt > LONGEST_OUTAGE.toMillis()) {
                    throw unreachable;
                }
                progress.update("Slurm does not answer; tasks ended", 0, tasks);
                continue;
            }
            answeredAt = waited;
            if (queued.isEmpty()) {
                stopIfCancelled();
                return;
            }
            progress.update(describe(queued) + "; tasks ended", Math.max(0, tasks - total(queued)), tasks);
        }
    }

    /** A cancellation may have come just before the array reached the queue. */
    private void stopIfCancelled() throws InterruptedException {
        if (cancellation.isRequested()) {
            slurm.cancel();
            cancellation.check();
        }
    }

    /** As in "2 RUNNING, 6 PENDING (Resources)". */
    public static String describe(Map<String, Integer> tasks) {
        return tasks.entrySet().stream()
                .map(state -> state.getValue() + " " + state.getKey())
                .collect(Collectors.joining(", "));
    }

    private static int total(Map<String, Integer> tasks) {
        return tasks.values().stream().mapToInt(Integer::intValue).sum();
    }
}
