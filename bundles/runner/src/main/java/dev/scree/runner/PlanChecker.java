package dev.scree.runner;

import dev.scree.api.Progress;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.check.CheckPlan;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Checker;
import dev.scree.api.check.JobRunner;
import dev.scree.api.check.Report;
import dev.scree.api.check.Result;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineDefaults;
import dev.scree.files.WholeFile;
import dev.scree.jobs.AssetSearch;
import dev.scree.jobs.JobChoices;
import dev.scree.jobs.ServiceLookup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Finds a plan's assets, chooses their suites and engines, and hands the jobs to the runner. */
@Component
public final class PlanChecker implements Checker {
    private final JobRunner runner;
    private final EngineDefaults defaults;
    private final List<CheckSuite> suites;
    private final List<Engine> engines;
    private final List<AssetReader> readers;

    @Activate
    public PlanChecker(
            @Reference JobRunner runner,
            @Reference EngineDefaults defaults,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<CheckSuite> suites,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Engine> engines,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<AssetReader> readers) {
        this.runner = runner;
        this.defaults = defaults;
        this.suites = suites;
        this.engines = engines;
        this.readers = readers;
    }

    @Override
    public Report check(CheckPlan plan, Progress progress) throws InterruptedException {
        long start = System.nanoTime();
        List<String> notes = new ArrayList<>();
        JobChoices choices = new JobChoices(plan, suites, engines, defaults, notes);
        List<Path> assets = new AssetSearch(readers).find(plan.paths(), notes);
        plan.replayFolder().ifPresent(WholeFile::prepareFolder);

        PlannedResults batch = new PlannedResults(plan.replayFolder(), plan.modelFolder());
        if (plan.paths().isEmpty()) {
            choices.jobsWithoutAsset().forEach(batch::add);
        }
        for (int done = 0; done < assets.size(); done++) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            progress.update("reading assets", done, assets.size());
            plan(assets.get(done), plan, choices, batch);
        }
        List<Result> results = batch.run(runner, plan.run(), progress);
        String title = plan.paths().isEmpty()
                ? String.join(", ", plan.suites())
                : plan.paths().stream().map(Path::toString).collect(Collectors.joining(", "));
        return Report.builder(title)
                .results(results)
                .notes(notes)
                .seconds((System.nanoTime() - start) / 1e9)
                .build();
    }

    /** Reading the asset here makes a broken one a single result, and not one for each suite and engine. */
    private void plan(Path file, CheckPlan plan, JobChoices choices, PlannedResults batch) {
        Asset asset;
        try {
            asset = ServiceLookup.read(
                    readers,
                    file,
                    ReadOptions.builder()
                            .variants(plan.variants())
                            .imports(plan.imports())
                            .build());
        } catch (RuntimeException unreadable) {
            batch.add(JobChoices.unreadable(file, unreadable));
            return;
        }
        choices.jobsFor(file, asset).forEach(batch::add);
        choices.skipsFor(file, asset).forEach(batch::add);
    }
}
