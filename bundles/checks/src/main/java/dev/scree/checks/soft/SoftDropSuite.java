package dev.scree.checks.soft;

import dev.scree.api.InputException;
import dev.scree.api.Setting;
import dev.scree.api.asset.Asset;
import dev.scree.api.check.Check;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.scene.DeformableBody;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.Threshold;
import dev.scree.checks.WatchedRun;
import dev.scree.files.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Drops one of an asset's deformable bodies on a floor, and measures its strain with Scree's own geometry. */
@Component
public final class SoftDropSuite implements CheckSuite {
    private static final Threshold BODY = Threshold.of(
            Setting.builder("body", Setting.Kind.COUNT, "Which of the deformable bodies to drop, from 0."), 0);
    private static final Threshold STRAIN = Threshold.of(
            Setting.builder(
                            "strain",
                            Setting.Kind.NUMBER,
                            "The strain that would hold the fall's energy; gravity is raised to reach it.")
                    .minimum(0.01)
                    .maximum(1),
            0.1);

    public SoftDropSuite() {}

    @Override
    public String id() {
        return "soft-drop";
    }

    @Override
    public String summary() {
        return "Drops a deformable body; it must squash as its material says, recover and come to rest.";
    }

    @Override
    public boolean isDefaultFor(Asset asset) {
        return !asset.scene().deformables().isEmpty();
    }

    @Override
    public Set<Capability> neededCapabilities() {
        return Set.of(Capability.DEFORMABLE);
    }

    @Override
    public List<Setting> settings() {
        return Threshold.settings(
                BODY, STRAIN, SoftWatch.DEPTH, SoftWatch.SQUASH, SoftWatch.POISSON, SoftWatch.RECOVERY, SoftWatch.REST);
    }

    @Override
    public Result run(CheckContext context) {
        Job job = context.job();
        Asset asset = context.asset();
        List<DeformableBody> bodies = asset.scene().deformables();
        if (bodies.isEmpty()) {
            return Result.builder(job, Status.SKIP)
                    .reason("The asset has no deformable body.")
                    .notes(asset.warnings())
                    .build();
        }
        int chosen = (int) BODY.in(job.suiteSettings());
        if (chosen >= bodies.size()) {
            throw new InputException("soft-drop.body is " + chosen
                    + ", past the asset's last deformable body. Choose from 0 to " + (bodies.size() - 1) + ".");
        }
        Result.Builder result = drop(context, SoftRig.of(bodies.get(chosen), STRAIN.in(job.suiteSettings())));
        if (bodies.size() > 1) {
            result.note("Of " + bodies.size() + " deformable bodies, only "
                    + bodies.get(chosen).path() + " was dropped; soft-drop.body chooses another.");
        }
        asset.warnings().forEach(result::note);
        return result.build();
    }

    private static Result.Builder drop(CheckContext context, SoftRig rig) {
        SimulationOptions options = context.job().simulation().toBuilder()
                .frameSeconds(rig.frameSeconds())
                .impactSpeedMps(rig.impactSpeedMps())
                .build();
        SoftWatch watch = new SoftWatch(rig, context.job().suiteSettings());
        try (WatchedRun run = new WatchedRun(context, rig.scene(), options, rig.span())) {
            run.record(watch::series);
            while (!watch.isDecided() && run.advance()) {
                watch.observe(run.seconds(), run.nodesM());
                run.record(watch::series);
            }
            List<Check> checks = new ArrayList<>(List.of(run.finite()));
            if (!run.brokeDown()) {
                checks.addAll(watch.checks());
            }
            Result.Builder result = run.result(checks)
                    .metrics(watch.metrics())
                    .setting("gravityMps2", rig.gravityMps2())
                    .setting("impactSpeedMps", rig.impactSpeedMps());
            if (rig.gravityMps2() > PlainBodies.GRAVITY_MPS2) {
                result.note("Gravity is raised to " + Numbers.brief(rig.gravityMps2())
                        + " m/s², so that a short fall squashes the body.");
            }
            return result;
        }
    }
}
