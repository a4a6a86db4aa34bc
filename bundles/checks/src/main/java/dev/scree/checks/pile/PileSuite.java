package dev.scree.checks.pile;

import dev.scree.api.Setting;
import dev.scree.api.asset.Asset;
import dev.scree.api.check.Check;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.engine.ImportingEngine;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.StockModel;
import dev.scree.api.engine.Tuning;
import dev.scree.checks.WatchedRun;
import dev.scree.jobs.Verdicts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Drops a file's bodies from where they stand, and judges the pile with Scree's own geometry. */
@Component
public final class PileSuite implements CheckSuite {
    /** The replay takes this many frames in the time that a grain needs to fall half its size. */
    private static final double RECORDS_PER_GRAIN_TIME = 3;

    /** Past this many grains the replay takes fewer frames, so that its size stops growing. */
    private static final double GRAINS_AT_FULL_RATE = 500;

    public PileSuite() {}

    @Override
    public String id() {
        return "pile";
    }

    @Override
    public String summary() {
        return "Drops all grains at once; they must stay apart, above the ground, and come to rest.";
    }

    @Override
    public boolean isDefaultFor(Asset asset) {
        return asset.grainPack() && !asset.scene().movesOnlyDeformables();
    }

    @Override
    public List<Setting> settings() {
        return PileLimits.SETTINGS;
    }

    @Override
    public Result run(CheckContext context) {
        Job job = context.job();
        Asset asset = context.asset();
        if (asset.scene().bodies().stream().noneMatch(Pile::isGrain)) {
            return Verdicts.of(job, List.of(Verdicts.noRigidBody(asset.scene())))
                    .build();
        }
        PileLimits limits = PileLimits.of(job.suiteSettings());
        Tuning tuning = job.simulation().tuning();
        Optional<StockModel> stock = context.engine().stockModel().filter(model -> tuning == Tuning.STOCK);
        boolean imports = context.engine() instanceof ImportingEngine;
        boolean keepsGroundBox = tuning == Tuning.AS_AUTHORED
                || imports
                || stock.filter(StockModel::keepsGroundBox).isPresent();
        // An export gives rolling resistance to a pack's grains alone.
        boolean rollsFreely = tuning == Tuning.AS_AUTHORED || ((stock.isPresent() || imports) && !asset.grainPack());
        Pile pile = new Pile(asset, rollsFreely ? 0 : limits.rollingResistance(), keepsGroundBox);
        SimulationOptions options = job.simulation().toBuilder()
                .frameSeconds(pile.frameSeconds(job.simulation().tuning()))
                .impactSpeedMps(pile.impactSpeedMps())
                .build();
        double recordEvery = pile.grainSeconds()
                / RECORDS_PER_GRAIN_TIME
                * Math.max(1, pile.grains().size() / GRAINS_AT_FULL_RATE);
        context.saveModel(pile.scene(), options);
        try (WatchedRun run = new WatchedRun(
                context, pile.scene(), options, new WatchedRun.Span(pile.longestSeconds(), recordEvery))) {
            List<Check> checks = new ArrayList<>(
                    CookingChecks.of(pile.scene(), run.simulation(), asset.brokenColliders(), !imports));
            PileWatch watch = new PileWatch(pile, limits, run.states());
            boolean endsEarly = options.tuning() != Tuning.REFERENCE;
            run.record(watch::series);
            while (!(endsEarly && watch.restHolds()) && run.advance()) {
                watch.observe(run.seconds());
                run.record(watch::series);
            }
            checks.add(run.finite());
            checks.addAll(run.brokeDown() ? PileWatch.unmeasured() : watch.checks());
            Result.Builder result =
                    run.result(checks).metrics(pile.metrics()).setting("rollingResistanceM", pile.rollingResistanceM());
            if (!run.brokeDown()) {
                result.metrics(watch.metrics());
            }
            Stream.concat(pile.notes().stream(), asset.warnings().stream()).forEach(result::note);
            return result.build();
        }
    }
}
