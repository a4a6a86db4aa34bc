package dev.scree.bulk;

import dev.scree.api.Progress;
import dev.scree.api.Settings;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.bulk.BulkLab;
import dev.scree.api.check.Job;
import dev.scree.api.check.JobExecutor;
import dev.scree.api.check.JobRunner;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Simulator;
import dev.scree.api.grain.GrainGenerator;
import dev.scree.api.grain.PackStore;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.bulk.lab.WorkerLab;
import dev.scree.bulk.pour.PourSuite;
import dev.scree.bulk.pour.RestSuite;
import dev.scree.engine.bullet.BulletEngine;
import dev.scree.engine.physx.PhysxEngine;
import dev.scree.export.ScalingExporter;
import dev.scree.runner.LocalJobExecutor;
import dev.scree.sand.engine.SandEngine;
import dev.scree.shapes.family.RockFamily;
import dev.scree.shapes.family.SphereFamily;
import dev.scree.shapes.family.SuperellipsoidFamily;
import dev.scree.shapes.pack.Generator;
import dev.scree.shapes.preset.PresetLibrary;
import dev.scree.shapes.store.FolderStore;
import dev.scree.simulator.ScalingSimulator;
import dev.scree.usd.UsdAssetReader;
import dev.scree.usd.pack.UsdPackWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The real services, wired without a framework. Jobs run in this process. */
public final class Wiring {
    private static final List<ShapeFamily> FAMILIES =
            List.of(new RockFamily(), new SuperellipsoidFamily(), new SphereFamily());

    public static final PresetCatalog CATALOG = new PresetLibrary(FAMILIES);
    public static final GrainGenerator GENERATOR = new Generator(FAMILIES, List.of());
    public static final PackStore STORE = new FolderStore(List.of(new UsdPackWriter()));
    public static final AssetReader READER = new UsdAssetReader();
    public static final Simulator SIMULATOR = new ScalingSimulator(List.of());
    public static final List<Engine> ENGINES = List.of(new PhysxEngine(), new BulletEngine(), new SandEngine());
    public static final JobExecutor EXECUTOR = executor(ENGINES);
    public static final BulkLab LAB = lab(ENGINES);

    private Wiring() {}

    public static BulkLab lab(List<Engine> engines) {
        JobExecutor executor = executor(engines);
        // With several workers, jobs finish in the opposite order.
        JobRunner runner = (jobs, options, results) -> {
            List<Job> all = new ArrayList<>();
            jobs.forEachRemaining(all::add);
            if (options.workers() > 1) {
                Collections.reverse(all);
            }
            all.forEach(job -> results.finished(job, executor.execute(job, Progress.NONE)));
        };
        return new WorkerLab(GENERATOR, runner, engine -> Settings.NONE, engines, List.of(new UsdPackWriter()));
    }

    private static JobExecutor executor(List<Engine> engines) {
        return new LocalJobExecutor(
                SIMULATOR,
                new ScalingExporter(List.of(), List.of(), List.of()),
                List.of(new PourSuite(), new RestSuite()),
                engines,
                List.of(READER));
    }
}
