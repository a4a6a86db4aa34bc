package dev.scree.bulk.lab;

import dev.scree.api.Progress;
import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.UncheckableException;
import dev.scree.api.check.Job;
import dev.scree.api.check.JobRunner;
import dev.scree.api.check.Result;
import dev.scree.api.check.RunOptions;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.StockModel;
import dev.scree.api.engine.Tuning;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.PackWriter;
import dev.scree.bulk.pour.GrainUnits;
import dev.scree.files.ScratchFolder;
import dev.scree.jobs.ServiceLookup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;

/** Runs packs through a suite in one engine, in worker processes. */
final class PourRunner {
    private static final String FORMAT = "usdc";

    private static final String THREADS = "threads";

    /** An engine's thread pays only if it has this many grains to itself. */
    private static final int GRAINS_A_THREAD = 300;

    private static final int MOST_THREADS = 8;

    private final JobRunner runner;
    private final List<PackWriter> writers;
    private final Engine engine;
    private final SimulationOptions simulation;
    private final RunOptions run;
    private volatile Map<String, Object> settingsUsed = Map.of();

    /** A pack, and the values of its suite. */
    record Task(GrainPack pack, Settings settings, double frictionScale) {
        Task(GrainPack pack, Settings settings) {
            this(pack, settings, 1);
        }
    }

    /** Makes each task only as a worker comes free, so that they need not all fit in memory. */
    interface Tasks {
        Task make(int index) throws InterruptedException;
    }

    /** Hears of each task that its suite saw through. */
    interface Listener {
        void finished(int index, Result result);
    }

    PourRunner(
            JobRunner runner, List<PackWriter> writers, Engine engine, SimulationOptions simulation, RunOptions run) {
        this.runner = runner;
        this.writers = writers;
        this.engine = engine;
        this.simulation = simulation;
        this.run = run;
    }

    /** The same with Scree's contact model, which pours faster. */
    PourRunner tuned() {
        return new PourRunner(
                runner,
                writers,
                engine,
                simulation.toBuilder().tuning(Tuning.TUNED).build(),
                run);
    }

    /** Whether grains that were seated by {@link #tuned()}, if that is another model, stay seated here. */
    boolean canSeatTuned() {
        return simulation.tuning() == Tuning.STOCK
                && engine.stockModel().filter(StockModel::touchesAsTuned).isPresent();
    }

    /** What the engine ran the latest job with. */
    Map<String, Object> settingsUsed() {
        return settingsUsed;
    }

    Engine engine() {
        return engine;
    }

    RigWalls props(GrainUnits units) {
        return new RigWalls(units, engine.capabilities().contains(Capability.BOX));
    }

    Result runOne(String suite, Task task, Progress progress) throws InterruptedException {
        List<Result> results = new ArrayList<>();
        run(suite, 1, index -> task, (index, result) -> results.add(result), progress);
        return results.get(0);
    }

    /** The progress is in hundredths of all the tasks. */
    void run(String suite, int count, Tasks tasks, Listener listener, Progress progress) throws InterruptedException {
        Map<Job, Integer> indices = Collections.synchronizedMap(new IdentityHashMap<>());
        double[] shares = new double[count];
        try (ScratchFolder scratch = new ScratchFolder()) {
            Iterator<Job> jobs = IntStream.range(0, count)
                    .mapToObj(index -> {
                        Job job = job(
                                suite,
                                make(tasks, index),
                                count,
                                scratch.path().resolve("pour" + index + "." + FORMAT));
                        indices.put(job, index);
                        return job;
                    })
                    .iterator();
            runner.run(jobs, run, new JobRunner.Listener() {
                @Override
                public void progressed(Job job, long done, long total) {
                    synchronized (shares) {
                        shares[Objects.requireNonNull(indices.get(job))] = (double) done / Math.max(1, total);
                        progress.update(
                                suite, (long) (100 * Arrays.stream(shares).sum() / count), 100);
                    }
                }

                @Override
                public void finished(Job job, Result result) {
                    progressed(job, 1, 1);
                    settingsUsed = result.settings();
                    listener.finished(Objects.requireNonNull(indices.get(job)), seenThrough(result));
                }
            });
        } catch (CancellationException stopped) {
            throw (InterruptedException) new InterruptedException("the pour was stopped").initCause(stopped);
        }
    }

    private static Task make(Tasks tasks, int index) {
        try {
            return tasks.make(index);
        } catch (InterruptedException stopped) {
            // An iterator can throw nothing that is checked.
            throw (CancellationException) new CancellationException().initCause(stopped);
        }
    }

    private Job job(String suite, Task task, int tasks, Path file) {
        ServiceLookup.forFile(file, writers, PackWriter::extensions).write(task.pack(), file, Progress.NONE);
        return Job.builder(suite)
                .asset(file)
                .engine(engine.id())
                .suiteSettings(task.settings())
                .simulation(simulation.toBuilder()
                        .frictionScale(task.frictionScale())
                        .engineSettings(withSpareCores(task, tasks))
                        .build())
                .build();
    }

    /** Gives the cores that no other task needs to an engine that can use them. */
    private Settings withSpareCores(Task task, int tasks) {
        Settings chosen = simulation.engineSettings();
        int threads = Math.min(
                MOST_THREADS,
                Math.min(run.workers() / tasks, task.pack().grains().size() / GRAINS_A_THREAD));
        boolean canUse = engine.settings().stream()
                .anyMatch(setting -> setting.key().equals(THREADS) && setting.kind() == Setting.Kind.COUNT);
        return threads > 1 && canUse && !chosen.has(THREADS) ? chosen.with(THREADS, threads) : chosen;
    }

    /** Both suites list the engine's settings, which the result of a crash, a hang or a blow-up lacks. */
    private Result seenThrough(Result result) {
        if (result.settings().isEmpty()) {
            throw new UncheckableException(engine.id() + " could not pour these grains: " + result.reason());
        }
        return result;
    }
}
