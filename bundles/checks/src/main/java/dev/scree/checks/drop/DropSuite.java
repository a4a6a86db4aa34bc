package dev.scree.checks.drop;

import dev.scree.api.Setting;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.Finding.Effect;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.check.Check;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.checks.JudgedCurves;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.Threshold;
import dev.scree.checks.WatchedRun;
import dev.scree.checks.lint.LintCauses;
import dev.scree.files.Numbers;
import dev.scree.jobs.Verdicts;
import dev.scree.replay.Recorder;
import dev.scree.replay.Replay;
import dev.scree.replay.ReplayFile;
import dev.scree.replay.ReplayVariant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What both drops do alike: the pre-checks, the rig's scale, the run, and the shape of the result. */
abstract class DropSuite implements CheckSuite {
    /** The faults that can make each check fail. */
    private static final Map<String, Set<Effect>> EXPLAINED_BY = Map.of(
            "collider", Set.of(Effect.CONTACT),
            "touch", Set.of(Effect.START, Effect.CONTACT),
            "contact", Set.of(Effect.START, Effect.CONTACT),
            "launch", Set.of(Effect.START, Effect.CONTACT, Effect.MASS),
            "ramp-penetration", Set.of(Effect.START, Effect.CONTACT, Effect.MASS, Effect.TUNNELLING),
            "floor-penetration", Set.of(Effect.START, Effect.CONTACT, Effect.MASS, Effect.TUNNELLING),
            "rest", Set.of(Effect.START, Effect.MASS),
            "finite", Set.of(Effect.START, Effect.MASS));

    private final List<Threshold> thresholds;

    DropSuite(List<Threshold> own) {
        thresholds = Stream.concat(
                        own.stream(),
                        Stream.of(
                                DropLimits.FLOOR_MARGIN,
                                DropLimits.STATIC_FRICTION,
                                DropLimits.DYNAMIC_FRICTION,
                                DropLimits.LONGEST,
                                DropLimits.FULL_SIZE))
                .toList();
    }

    abstract Drop drop(Specimen specimen, DropLimits rig);

    @Override
    public final boolean isDefaultFor(Asset asset) {
        return !asset.grainPack() && !asset.scene().movesOnlyDeformables();
    }

    @Override
    public final List<Setting> settings() {
        return thresholds.stream().map(Threshold::setting).toList();
    }

    @Override
    public final Result run(CheckContext context) {
        Asset asset = context.asset(ReadOptions.builder().visuals(true).build());
        Result result = PreChecks.of(asset)
                .map(verdict -> undropped(context, asset, verdict))
                .orElseGet(() -> simulate(context, asset))
                .build();
        Result.Builder whole = result.toBuilder()
                .metric(prefixed("passed"), result.status() == Status.PASS)
                .metric(prefixed("skipped"), result.status() == Status.SKIP);
        asset.warnings().forEach(whole::note);
        return whole.build();
    }

    /** A failure gets a replay of one frame, which shows what the asset has and lacks. */
    private static Result.Builder undropped(CheckContext context, Asset asset, Check verdict) {
        if (verdict.status() != Status.FAIL) {
            return Verdicts.of(context.job(), List.of(verdict));
        }
        Check shown = verdict.toBuilder().timeSeconds(0).build();
        Result.Builder result = Verdicts.of(context.job(), explained(List.of(shown), context, List.of(verdict.prim())));
        context.job().replayFile().ifPresent(file -> {
            Recorder recorder = new Recorder(asset.scene(), 1);
            recorder.frame(new BodyStates(asset.scene()), Map.of());
            ReplayVariant still = recorder.finish(context.engine().id(), 0, false);
            if (!still.shapes().isEmpty()) {
                ReplayFile.write(Replay.of(context.job().asset().orElse(null), Map.of(), List.of(still)), file);
                result.replayFile(file);
            }
        });
        return result;
    }

    private Result.Builder simulate(CheckContext context, Asset asset) {
        Specimen specimen = new Specimen(asset.scene());
        DropLimits rig = DropLimits.of(specimen, context.job());
        Drop drop = drop(specimen, rig);
        SimulationOptions options = context.job().simulation().toBuilder()
                .frameSeconds(rig.frameSeconds())
                .impactSpeedMps(Math.sqrt(2 * PlainBodies.GRAVITY_MPS2 * drop.fallM()))
                .build();
        try (WatchedRun run = new WatchedRun(context, drop.scene(), options, rig.span())) {
            Supplier<Map<String, Double>> curves = () -> {
                Map<String, Double> values = JudgedCurves.of(drop.checks(run.states()));
                values.put("lowest_point_m", specimen.box(run.states()).min().z());
                return values;
            };
            run.record(curves);
            boolean undecided = true;
            for (int frame = 1; undecided && run.advance(); frame++) {
                undecided = drop.observe(frame, run.states());
                run.record(curves);
            }
            List<Check> checks = new ArrayList<>(run.brokeDown() ? List.of() : drop.checks(run.states()));
            checks.add(run.finite());
            List<String> parts = Stream.concat(
                            specimen.bodies().stream().map(Body::path),
                            specimen.joints().stream().map(Joint::path))
                    .toList();
            Result.Builder result = run.result(explained(checks, context, parts))
                    .settings(drop.dimensions())
                    .setting("rigScale", rig.scale());
            thresholds.stream()
                    .filter(threshold -> !threshold.equals(DropLimits.FULL_SIZE))
                    .forEach(threshold ->
                            result.setting(id() + "." + threshold.setting().key(), rig.get(threshold)));
            drop.metrics().forEach((name, value) -> result.metric(prefixed(name), value));
            if (rig.scale() < 1) {
                result.note("The asset is " + Numbers.brief(specimen.startBox().longestSide())
                        + " m long, so the rig and its length limits shrink to " + Numbers.brief(rig.scale())
                        + " of their size, and its times to " + Numbers.brief(Math.sqrt(rig.scale())) + ".");
            }
            if (asset.scene().bodies().stream().anyMatch(body -> body.motion() != Body.Motion.DYNAMIC)) {
                result.note("The asset's static and kinematic colliders are left out of the rig.");
            }
            FreeBodies.anchor(asset.scene())
                    .ifPresent(joint -> result.note("The bodies that joints such as " + joint.path()
                            + " anchor to the world are left out of the rig."));
            if (!asset.scene().deformables().isEmpty()) {
                result.note("The asset's deformable bodies are left out of the rig; the suite soft-drop judges them.");
            }
            return result;
        }
    }

    /** Gives each failure the finding of lint that accounts for it, if there is one. */
    private static List<Check> explained(List<Check> checks, CheckContext context, List<String> parts) {
        if (checks.stream()
                .noneMatch(check -> check.status() == Status.FAIL && EXPLAINED_BY.containsKey(check.name()))) {
            return checks;
        }
        LintCauses causes = new LintCauses(context, parts);
        return checks.stream()
                .map(check -> check.status() == Status.FAIL
                        ? causes.explain(check, EXPLAINED_BY.getOrDefault(check.name(), Set.of()))
                        : check)
                .toList();
    }

    private String prefixed(String name) {
        return id().replace('-', '_') + "_" + name;
    }
}
