package dev.scree.sweep;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.JobRunner;
import dev.scree.api.check.RunOptions;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineDefaults;
import dev.scree.api.grain.GrainGenerator;
import dev.scree.api.grain.PackStore;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.api.sweep.Sweep;
import dev.scree.api.sweep.SweepOptions;
import dev.scree.api.sweep.Sweeper;
import dev.scree.sweep.plan.Entry;
import dev.scree.sweep.plan.EntryJson;
import dev.scree.sweep.plan.Installed;
import dev.scree.sweep.plan.Planner;
import dev.scree.sweep.plan.ResultKeys;
import dev.scree.sweep.run.LocalRun;
import dev.scree.sweep.run.Packs;
import dev.scree.sweep.slurm.Slurm;
import dev.scree.sweep.slurm.Submission;
import dev.scree.sweep.store.Cancellation;
import dev.scree.sweep.store.Spool;
import dev.scree.sweep.store.SweepFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Sweeps into a folder, which is all that the processes of a sweep share. */
@Component(service = {Sweeper.class, FolderSweeper.class})
public final class FolderSweeper implements Sweeper {
    private static final long SIGNAL_MILLIS = 1_000;

    private final JobRunner runner;
    private final Installed installed;
    private final Packs packs;

    @Activate
    public FolderSweeper(
            @Reference JobRunner runner,
            @Reference EngineDefaults defaults,
            @Reference PresetCatalog presets,
            @Reference GrainGenerator generator,
            @Reference PackStore packStore,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<CheckSuite> suites,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Engine> engines,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<AssetReader> readers,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<ShapeFamily> families) {
        this.runner = runner;
        installed = new Installed(suites, engines, readers, families, presets, defaults);
        packs = new Packs(presets, generator, packStore);
    }

    @Override
    public Sweep open(SweepOptions options) {
        SweepFolder folder = new SweepFolder(options.folder());
        Cancellation cancellation = new Cancellation(folder);
        Planner planner = new Planner(options, installed, folder.packs());
        return new OpenSweep(options, folder, planner, cancellation, () -> localRun(folder, options.run()));
    }

    @Override
    public void cancel(Path root) throws InterruptedException {
        SweepFolder folder = new SweepFolder(root);
        if (!Files.isDirectory(folder.results())) {
            throw InputException.in(
                    root, "", "no sweep has run in this folder", "Give the --out that the sweep was given");
        }
        try {
            Cancellation.request(folder);
        } finally {
            // A full disk is a likely reason to cancel, and must not keep the tasks alive.
            Optional<Slurm> slurm = Slurm.ifUsedBy(folder);
            if (slurm.isPresent()) {
                slurm.get().cancel();
            }
        }
    }

    /** Runs one task of a Slurm array, and returns how many jobs ran. */
    public int runTask(Path jobs, Path root, RunOptions options, Progress progress) throws InterruptedException {
        SweepFolder folder = new SweepFolder(root);
        try (Spool<Entry> entries = new Spool<>(EntryJson::write, EntryJson::read)) {
            Submission.read(jobs, entries::add);
            LocalRun run = localRun(folder, options);
            int ran = run.run(entries, new Cancellation(folder), progress);
            if (run.erred()) {
                // The signal that ends a task may reach its worker first. The task must then not pass for done.
                Thread.sleep(SIGNAL_MILLIS);
            }
            Submission.markDone(jobs);
            return ran;
        }
    }

    private LocalRun localRun(SweepFolder folder, RunOptions options) {
        return new LocalRun(runner, packs, new ResultKeys(installed), folder, options);
    }
}
