package dev.scree.runner;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.UncheckableException;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.check.Check;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Job;
import dev.scree.api.check.JobExecutor;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.SceneOrigin;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Simulator;
import dev.scree.api.export.Exporter;
import dev.scree.api.scene.Scene;
import dev.scree.jobs.ServiceLookup;
import dev.scree.jobs.SettingRules;
import dev.scree.jobs.Verdicts;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Finds a job's suite, engine and reader, runs it, and turns whatever goes wrong into its result. */
@Component
public final class LocalJobExecutor implements JobExecutor {
    private final Simulator simulator;
    private final Exporter exporter;
    private final List<CheckSuite> suites;
    private final List<Engine> engines;
    private final List<AssetReader> readers;

    @Activate
    public LocalJobExecutor(
            @Reference Simulator simulator,
            @Reference Exporter exporter,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<CheckSuite> suites,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Engine> engines,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<AssetReader> readers) {
        this.simulator = simulator;
        this.exporter = exporter;
        this.suites = suites;
        this.engines = engines;
        this.readers = readers;
    }

    /** Measuring an asset can stall or run out of memory with no engine at all. */
    @Override
    public boolean needsWorker(Job job) {
        return job.engine().isPresent() || job.asset().isPresent();
    }

    @Override
    public Result execute(Job job, Progress progress) {
        long start = System.nanoTime();
        ModelSaver model = new ModelSaver(exporter, job);
        Result.Builder result = attempt(job, model, progress).toBuilder();
        model.addTo(result);
        job.engine()
                .flatMap(this::findEngine)
                .ifPresent(engine -> result.engineVersion(
                        engine.configured(job.simulation().engineSettings()).version()));
        return result.seconds((System.nanoTime() - start) / 1e9).build();
    }

    private Result attempt(Job job, ModelSaver model, Progress progress) {
        try {
            CheckSuite suite = ServiceLookup.named("suite", job.suite(), suites, CheckSuite::id);
            Job checked = job.toBuilder()
                    .suiteSettings(SettingRules.check(suite.id(), suite.settings(), job.suiteSettings()))
                    .build();
            Context context = new Context(checked, model, progress);
            Result result = suite.run(context);
            return located(result, context.places);
        } catch (EngineException failure) {
            return failure.kind() == EngineException.Kind.BLOW_UP
                    ? Verdicts.of(
                                    job,
                                    List.of(Verdicts.blowUp(String.valueOf(failure.getMessage()))
                                            .build()))
                            .build()
                    : error(job, String.valueOf(failure.getMessage()));
        } catch (InputException | UncheckableException refusal) {
            return error(job, String.valueOf(refusal.getMessage()));
        } catch (RuntimeException | LinkageError fault) {
            return error(job, "The suite or the engine broke: " + fault + ". Please report this, with the asset.");
        }
    }

    /** Says where the file states what each finding is about. */
    private static Result located(Result result, Map<String, String> places) {
        Result.Builder located = result.toBuilder().checks(List.of());
        for (Check check : result.checks()) {
            String place = places.get(check.prim());
            boolean told = place != null && !check.cause().isEmpty();
            String cause = check.cause() + " See " + place + ".";
            located.check(told ? check.toBuilder().cause(cause).build() : check);
        }
        return located.build();
    }

    private static Result error(Job job, String reason) {
        return Result.builder(job, Status.ERROR).reason(reason).build();
    }

    private Optional<Engine> findEngine(String id) {
        return engines.stream().filter(engine -> engine.id().equals(id)).findFirst();
    }

    private final class Context implements CheckContext {
        private final Job job;
        private final ModelSaver model;
        private final Progress progress;
        private Map<String, String> places = Map.of();
        private Optional<Asset> firstRead = Optional.empty();

        Context(Job job, ModelSaver model, Progress progress) {
            this.model = model;
            this.job = job;
            this.progress = progress;
        }

        @Override
        public Job job() {
            return job;
        }

        @Override
        public Asset asset() {
            return asset(ReadOptions.standard());
        }

        @Override
        public Asset asset(ReadOptions options) {
            Path file =
                    job.asset().orElseThrow(() -> new InputException("The suite " + job.suite() + " needs an asset."));
            Asset asset = ServiceLookup.read(
                    readers,
                    file,
                    options.toBuilder()
                            .variants(job.variants())
                            .imports(job.imports())
                            .build());
            places = asset.places();
            firstRead = firstRead.or(() -> Optional.of(asset));
            return asset;
        }

        @Override
        public Engine engine() {
            String id = job.engine()
                    .orElseThrow(() -> new InputException("The suite " + job.suite() + " needs an engine."));
            return ServiceLookup.named("engine", id, engines, Engine::id)
                    .configured(job.simulation().engineSettings());
        }

        @Override
        public Simulation open(Scene scene, SimulationOptions options) {
            Simulation simulation =
                    simulator.open(engine(), scene, options, new SceneOrigin(firstRead, job.variants(), progress));
            model.saveOwn(simulation);
            return simulation;
        }

        @Override
        public void saveModel(Scene scene, SimulationOptions options) {
            model.save(engine().id(), scene, options);
        }

        @Override
        public Progress progress() {
            return progress;
        }
    }
}
