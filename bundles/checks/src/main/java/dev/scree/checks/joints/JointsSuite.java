package dev.scree.checks.joints;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.asset.Asset;
import dev.scree.api.check.Check;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.scene.Joint;
import dev.scree.checks.Threshold;
import dev.scree.checks.WatchedRun;
import dev.scree.jobs.Verdicts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Tries each joint of an asset in turn. Every check names its joint as its prim. */
@Component
public final class JointsSuite implements CheckSuite {
    /** The time that it takes grows with the square of this. */
    private static final int MOST_COORDINATES = 200;

    /** Far more than all trials of one coordinate can take. */
    private static final double SECONDS_EACH = 200;

    private static final double RECORDS_PER_SECOND = 20;

    public JointsSuite() {}

    @Override
    public String id() {
        return "joints";
    }

    @Override
    public String summary() {
        return "Takes each joint to its limits, and each drive to a target, which it must hold under gravity.";
    }

    @Override
    public Set<Capability> neededCapabilities() {
        return Set.of(Capability.ARTICULATION);
    }

    @Override
    public boolean isDefaultFor(Asset asset) {
        return asset.scene().joints().stream().anyMatch(joint -> JointRig.isMovable(asset.scene(), joint));
    }

    @Override
    public List<Setting> settings() {
        return Stream.concat(Sweeps.THRESHOLDS.stream(), DriveTrials.THRESHOLDS.stream())
                .map(Threshold::setting)
                .toList();
    }

    @Override
    public Result run(CheckContext context) {
        Asset asset = context.asset();
        JointRig rig = isDefaultFor(asset) ? new JointRig(asset.scene()) : null;
        if (rig == null || rig.tried().isEmpty()) {
            return skipped(context, "The asset has no joint that can move.");
        }
        if (rig.tried().size() > MOST_COORDINATES) {
            return skipped(
                    context,
                    "The asset has " + rig.tried().size() + " freedoms, and the suite tries at most " + MOST_COORDINATES
                            + ". Check its parts one by one.");
        }
        SimulationOptions options = context.job().simulation().toBuilder()
                .frameSeconds(JointBench.FRAME_SECONDS)
                .impactSpeedMps(0)
                .build();
        WatchedRun.Span span =
                new WatchedRun.Span(SECONDS_EACH * (1 + rig.tried().size()), 1 / RECORDS_PER_SECOND);
        try (WatchedRun run = new WatchedRun(context, rig.scene(), options, span)) {
            JointBench bench = new JointBench(run, rig);
            Settings chosen = context.job().suiteSettings();
            List<Check> checks = new ArrayList<>();
            try {
                Sweeps sweeps = new Sweeps(run, rig, bench, chosen);
                checks.addAll(sweeps.neighbours());
                checks.addAll(sweeps.ranges());
                checks.addAll(new DriveTrials(rig, bench, chosen).run());
            } catch (JointBench.BrokeDown failure) {
                // The run's own check says what happened.
                checks.removeIf(check -> check.status() == Status.SKIP);
            }
            checks.add(run.finite());
            Result.Builder result = run.result(checks)
                    .metric(
                            "joints",
                            rig.tried().stream()
                                    .map(joint -> row(joint, checks))
                                    .toList());
            if (rig.scene().joints().stream().anyMatch(Joint::swivels)) {
                result.note("A ball joint within a loop, or within a D6 joint, is left free, and has no row.");
            }
            if (asset.scene()
                    .engineModel()
                    .filter(own -> own.engine().equals(context.engine().id()))
                    .isPresent()) {
                result.note(
                        "The drives are tried in the file's own model. The sweeps need the suite's servos, and so run on its conversion.");
            }
            asset.warnings().forEach(result::note);
            return result.build();
        }
    }

    /** Its moment is that of its first failure, or else the start of its sweep. */
    private static Map<String, Object> row(Tried joint, List<Check> all) {
        List<Check> own =
                all.stream().filter(check -> check.prim().equals(joint.name())).toList();
        Optional<Check> failed =
                own.stream().filter(check -> check.status() == Status.FAIL).findFirst();
        Optional<Check> swept = own.stream()
                .filter(check -> List.of("range", "mimic").contains(check.name()))
                .findFirst();
        Map<String, Object> row = new LinkedHashMap<>();
        row.put("path", joint.name());
        row.put("status", (failed.isPresent() ? Status.FAIL : swept.isPresent() ? Status.PASS : Status.SKIP).id());
        row.put(
                "failed",
                own.stream()
                        .filter(check -> check.status() == Status.FAIL)
                        .map(Check::name)
                        .toList());
        row.put(
                "timeSeconds",
                failed.or(() -> swept)
                        .map(check -> check.timeSeconds().orElse(0))
                        .orElse(0.0));
        return row;
    }

    private static Result skipped(CheckContext context, String why) {
        return Verdicts.of(
                        context.job(),
                        List.of(Check.builder("movable", Status.SKIP).cause(why).build()))
                .build();
    }
}
