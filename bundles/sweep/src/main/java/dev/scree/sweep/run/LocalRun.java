package dev.scree.sweep.run;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.check.Job;
import dev.scree.api.check.JobRunner;
import dev.scree.api.check.Result;
import dev.scree.api.check.RunOptions;
import dev.scree.api.check.Status;
import dev.scree.sweep.plan.Entry;
import dev.scree.sweep.plan.ResultKeys;
import dev.scree.sweep.plan.SceneSource;
import dev.scree.sweep.store.Cancellation;
import dev.scree.sweep.store.Claims;
import dev.scree.sweep.store.ResultStore;
import dev.scree.sweep.store.SweepFolder;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the entries that are due, and stores each result as it arrives. Jobs that others have claimed are left to them. */
public final class LocalRun {
    private static final long RECHECK_MILLIS = 250;
    private static final String CHANGED =
            "Its files, or Scree's bundles, are not those that the sweep was planned with. Run the sweep again.";

    private final JobRunner runner;
    private final Packs packs;
    private final ResultKeys keys;
    private final SweepFolder folder;
    private final ResultStore store;
    private final RunOptions options;
    private final BitSet waiting = new BitSet();
    private final IdentityHashMap<Job, Entry.Work> underWay = new IdentityHashMap<>();
    private int ran;
    private boolean erred;

    public LocalRun(JobRunner runner, Packs packs, ResultKeys keys, SweepFolder folder, RunOptions options) {
        this.runner = runner;
        this.packs = packs;
        this.keys = keys;
        this.folder = folder;
        this.store = new ResultStore(folder);
        this.options = options;
    }

    /** Returns, once every entry has a result, how many jobs ran here. */
    public int run(List<? extends Entry> entries, Cancellation cancellation, Progress progress)
            throws InterruptedException {
        waiting.set(0, entries.size());
        try (Claims claims = new Claims(folder)) {
            while (true) {
                Pass pass = new Pass(entries, claims, cancellation, progress);
                runner.run(pass, options, (job, result) -> {
                    Entry.Work work = Objects.requireNonNull(underWay.remove(job));
                    finish(work, result);
                    claims.release(work.key());
                });
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                if (waiting.isEmpty()) {
                    return ran;
                }
                cancellation.check();
                progress.update("waiting for other processes", entries.size() - waiting.cardinality(), entries.size());
                Thread.sleep(RECHECK_MILLIS);
            }
        }
    }

    /** Whether some job that ran here ended in an error. */
    public boolean erred() {
        return erred;
    }

    private void finish(Entry.Work work, Result result) {
        Result kept = isAsPlanned(work) ? result : error(work, CHANGED);
        store.save(work.key(), kept);
        erred |= kept.status() == Status.ERROR;
        ran++;
    }

    /** Hours may pass between planning and running, and a result must never be stored under another content's key. */
    private boolean isAsPlanned(Entry.Work work) {
        try {
            return keys.of(work.job(), keys.content(work.source())).equals(work.key());
        } catch (InputException brokenSince) {
            return false;
        }
    }

    private static Result error(Entry.Work work, String reason) {
        return Result.builder(work.job(), Status.ERROR).reason(reason).build();
    }

    /** One walk through the waiting entries. A job is claimed only when a worker is free for it. */
    private final class Pass implements Iterator<Job> {
        private final List<? extends Entry> entries;
        private final Claims claims;
        private final Cancellation cancellation;
        private final Progress progress;
        private int place = waiting.nextSetBit(0);
        private int left = waiting.cardinality();
        private @Nullable Job drawn;

        Pass(List<? extends Entry> entries, Claims claims, Cancellation cancellation, Progress progress) {
            this.entries = entries;
            this.claims = claims;
            this.cancellation = cancellation;
            this.progress = progress;
        }

        @Override
        public boolean hasNext() {
            while (drawn == null && place >= 0 && !Thread.currentThread().isInterrupted()) {
                progress.update("sweeping", entries.size() - left - underWay.size(), entries.size());
                if (!(entries.get(place) instanceof Entry.Work work) || !isDue(work)) {
                    strikeOff();
                } else if (cancellation.isRequested()) {
                    return false;
                } else if (claims.take(work.key())) {
                    strikeOff();
                    draw(work);
                }
                place = waiting.nextSetBit(place + 1);
            }
            return drawn != null;
        }

        @Override
        public Job next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            Job job = Objects.requireNonNull(drawn);
            drawn = null;
            return job;
        }

        private void strikeOff() {
            waiting.clear(place);
            left--;
        }

        private boolean isDue(Entry.Work work) {
            return store.isDue(work.key(), options.stallLimit());
        }

        private void draw(Entry.Work work) {
            try {
                // Whoever held the claim before may have finished the job just now.
                if (isDue(work)) {
                    drawn = withAsset(work);
                    underWay.put(drawn, work);
                    return;
                }
            } catch (Packs.Refused refused) {
                finish(work, error(work, String.valueOf(refused.getMessage())));
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
            }
            claims.release(work.key());
        }

        private Job withAsset(Entry.Work work) throws Packs.Refused, InterruptedException {
            Job.Builder job = work.job().toBuilder();
            if (work.source() instanceof SceneSource.Pack pack) {
                job.asset(packs.provide(pack, keys, folder.packs(), options.workers()));
            }
            return job.build();
        }
    }
}
