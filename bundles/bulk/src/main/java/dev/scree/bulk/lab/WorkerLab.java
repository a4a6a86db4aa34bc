package dev.scree.bulk.lab;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.Settings;
import dev.scree.api.UncheckableException;
import dev.scree.api.bulk.BulkLab;
import dev.scree.api.bulk.Calibration;
import dev.scree.api.bulk.Estimate;
import dev.scree.api.bulk.MeasureRequest;
import dev.scree.api.bulk.Measurement;
import dev.scree.api.bulk.Mix;
import dev.scree.api.bulk.PourOptions;
import dev.scree.api.bulk.SettleRequest;
import dev.scree.api.bulk.Settled;
import dev.scree.api.check.JobRunner;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineDefaults;
import dev.scree.api.engine.GrainCost;
import dev.scree.api.engine.ImportingEngine;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.grain.GrainGenerator;
import dev.scree.api.grain.PackWriter;
import dev.scree.api.soft.Outcome;
import dev.scree.files.Numbers;
import dev.scree.jobs.ServiceLookup;
import dev.scree.jobs.SettingRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Pours in whichever engine is named, through the job runner. */
@Component
public final class WorkerLab implements BulkLab {
    private final GrainGenerator generator;
    private final JobRunner runner;
    private final EngineDefaults defaults;
    private final List<Engine> engines;
    private final List<PackWriter> writers;

    private record Calibrated(Outcome outcome, List<Trial> trials, Map<String, Object> settings, List<String> warnings)
            implements Calibration {}

    @Activate
    public WorkerLab(
            @Reference GrainGenerator generator,
            @Reference JobRunner runner,
            @Reference EngineDefaults defaults,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Engine> engines,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<PackWriter> writers) {
        this.generator = generator;
        this.runner = runner;
        this.defaults = defaults;
        this.engines = engines;
        this.writers = writers;
    }

    @Override
    public Estimate estimate(SettleRequest request) throws InterruptedException {
        PourRunner bench = bench(request.pour());
        Supply supply = supply(request.mix(), request.pour(), bench);
        SettlePlan plan = new SettlePlan(request, supply.units());
        GrainCost engine = bench.engine().grainCost();
        return PourCost.ofPour(engine, supply, plan.rig())
                .plus(PourCost.ofReloading(engine, supply, plan.looseGrains()));
    }

    @Override
    public Estimate estimate(MeasureRequest request) throws InterruptedException {
        PourRunner bench = bench(request.pour());
        Supply supply = supply(request.mix(), request.pour(), bench);
        GrainCost engine = bench.engine().grainCost();
        return PourCost.ofPour(engine, supply, new HeapRig(supply.units(), request.grains()))
                .times(request.heaps())
                .plus(PourCost.ofPour(engine, supply, FillRig.cube(supply.units(), request.grains())));
    }

    @Override
    public Settled settle(SettleRequest request, Progress progress) throws InterruptedException {
        PourRunner bench = bench(request.pour());
        return new Settling(bench, supply(request.mix(), request.pour(), bench), request).run(progress);
    }

    @Override
    public Measurement measure(MeasureRequest request, Progress progress) throws InterruptedException {
        PourRunner bench = bench(request.pour());
        String stage = "Pouring in " + bench.engine().id() + ", percent";
        return new Meter(bench, supply(request.mix(), request.pour(), bench), request.grains())
                .measure(
                        request.heaps(),
                        request.pour().seed(),
                        (task, done, total) -> progress.update(stage, done, total));
    }

    @Override
    public Calibration calibrate(MeasureRequest request, double reposeDeg, Progress progress)
            throws InterruptedException {
        if (request.mix().parts().size() > 1 || !(reposeDeg > 0 && reposeDeg < 90)) {
            throw new IllegalArgumentException("calibration takes one preset, and an angle between 0 and 90 degrees");
        }
        PourRunner bench = bench(request.pour());
        Supply supply = supply(request.mix(), request.pour(), bench);
        List<Meter> meters = new ArrayList<>();
        Search search =
                new Search(new Grip(supply.material(), supply.units().sizeM()), reposeDeg, (material, heaps, seed) -> {
                    Meter meter = new Meter(bench, supply.with(material), request.grains());
                    meters.add(meter);
                    String stage = "Trial " + meters.size() + " at friction " + Numbers.brief(material.staticFriction())
                            + ", percent";
                    return meter.repose(heaps, seed, (task, done, total) -> progress.update(stage, done, total));
                });
        Calibration.Outcome outcome = search.run(request.pour().seed(), request.heaps());
        return new Calibrated(
                outcome,
                search.trials(),
                bench.settingsUsed(),
                meters.get(meters.size() - 1).warnings());
    }

    private PourRunner bench(PourOptions options) {
        Engine engine = ServiceLookup.named("engine", options.engine(), engines, Engine::id);
        if (engine instanceof ImportingEngine) {
            throw new InputException(engine.id() + " runs files, and cannot pour. Pour in physx, and run the result in "
                    + engine.id() + " with \"scree simulate\".");
        }
        Map<String, String> settings = new HashMap<>(defaults.of(engine.id()).asMap());
        settings.putAll(SettingRules.check(engine.id(), engine.settings(), options.engineSettings())
                .asMap());
        engine.unavailableReason().ifPresent(reason -> {
            throw new UncheckableException(engine.id() + " is unavailable: " + reason);
        });
        return new PourRunner(
                runner,
                writers,
                engine,
                SimulationOptions.builder()
                        .tuning(options.tuning())
                        .engineSettings(Settings.of(settings))
                        .build(),
                options.run());
    }

    private Supply supply(Mix mix, PourOptions options, PourRunner bench) throws InterruptedException {
        return Supply.of(
                generator,
                mix,
                options,
                options.spheres() || !bench.engine().capabilities().contains(Capability.HULL));
    }
}
