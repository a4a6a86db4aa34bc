package dev.scree.checks.grasp;

import dev.scree.api.Setting;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.GraspMark;
import dev.scree.api.check.Check;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.Threshold;
import dev.scree.checks.WatchedRun;
import dev.scree.checks.drop.DropLimits;
import dev.scree.checks.drop.PreChecks;
import dev.scree.checks.drop.Specimen;
import dev.scree.files.Numbers;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.Bounds;
import dev.scree.jobs.Verdicts;
import dev.scree.support.mjcf.MjcfLink;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Lets an asset settle, and tries its grasp marks one after another until one holds. */
@Component
public final class GraspSuite implements CheckSuite {
    private static final double LONGEST_SETTLING_S = 3;
    private static final double STILL_S = 1;
    private static final double STILL_M = 0.002;
    private static final double LONGEST_TRY_S = 12;

    public GraspSuite() {}

    @Override
    public String id() {
        return "grasp";
    }

    @Override
    public String summary() {
        return "Grips the asset along its grasp marks, then lifts, shakes and releases it.";
    }

    @Override
    public Set<Capability> neededCapabilities() {
        return Set.of(Capability.ARTICULATION);
    }

    @Override
    public boolean isDefaultFor(Asset asset) {
        return !asset.graspMarks().isEmpty();
    }

    @Override
    public List<Setting> settings() {
        return Stream.concat(Grasp.THRESHOLDS.stream(), Stream.of(DropLimits.FULL_SIZE))
                .map(Threshold::setting)
                .toList();
    }

    @Override
    public Result run(CheckContext context) {
        Asset asset = context.asset();
        Result.Builder result = PreChecks.of(asset)
                .map(verdict -> Verdicts.of(context.job(), List.of(verdict)))
                .orElseGet(() -> grasp(context, asset));
        asset.warnings().forEach(result::note);
        return result.build();
    }

    private static Result.Builder grasp(CheckContext context, Asset asset) {
        Specimen specimen = new Specimen(asset.scene());
        DropLimits rig = DropLimits.of(specimen, context.job());
        Bounds box = specimen.wholeBox();
        Scene standing = specimen.placed(
                new Vec3(
                        -box.center().x(),
                        -box.center().y(),
                        STILL_M * rig.scale() - box.min().z()),
                PlainBodies.floor(Material.standard()));
        List<GraspMark> own = marksOn(specimen, asset);
        List<GraspMark> marks = own.isEmpty() ? acrossItsWidths(specimen) : own;
        // The replay has one set of shapes, so all tries share the pads of the shortest line.
        double padLineM = marks.stream()
                .mapToDouble(mark -> mark.toM().minus(mark.fromM()).length())
                .min()
                .orElseThrow();
        Vec3 overhead = Vec3.UNIT_Z.times(2 * box.longestSide() + padLineM);
        Gripper parked = new Gripper(
                specimen.bodies().stream()
                        .map(body -> body.toBuilder().colliders(List.of()).build())
                        .toList(),
                overhead,
                overhead.plus(Vec3.UNIT_X.times(padLineM)),
                padLineM,
                rig.scale());
        SimulationOptions options = context.job().simulation().toBuilder()
                .frameSeconds(rig.frameSeconds())
                .impactSpeedMps(Math.sqrt(rig.scale()))
                .build();
        WatchedRun.Span span = new WatchedRun.Span(
                LONGEST_SETTLING_S + LONGEST_TRY_S * marks.size(), rig.span().recordEverySeconds());
        try (WatchedRun run = new WatchedRun(context, parked.in(standing), options, span)) {
            Scene settled = settle(run, standing, rig);
            List<Body> bodies = settled.bodies().subList(0, specimen.bodies().size());
            List<Check> best = List.of();
            List<String> failures = new ArrayList<>();
            for (int at = 0; at < marks.size() && !run.brokeDown() && passes(best) < 4; at++) {
                GraspMark mark = marks.get(at);
                Pose pose = bodies.get(mark.body()).pose();
                Gripper gripper = new Gripper(
                        bodies, pose.transform(mark.fromM()), pose.transform(mark.toM()), padLineM, rig.scale());
                List<Check> checks = new Grasp(run, settled, gripper, mark, rig).run(box);
                checks.stream()
                        .filter(check -> check.status() == Status.FAIL)
                        .forEach(check ->
                                failures.add("The grasp along " + mark.path() + " fails at " + check.name() + "."));
                best = best.isEmpty() || passes(checks) > passes(best) ? checks : best;
            }
            Result.Builder result = run.result(Stream.concat(best.stream(), Stream.of(run.finite()))
                            .toList())
                    .setting("rigScale", rig.scale());
            if (own.isEmpty()) {
                result.note(
                        "The asset has no grasp marks on a free body, so it is gripped through its centre of mass, across its narrowest width first.");
            }
            if (marks.size() > 1) {
                failures.forEach(result::note);
            }
            return result;
        }
    }

    private static long passes(List<Check> checks) {
        return checks.stream().filter(check -> check.status() == Status.PASS).count();
    }

    private static List<GraspMark> marksOn(Specimen specimen, Asset asset) {
        List<String> paths = specimen.bodies().stream().map(Body::path).toList();
        return asset.graspMarks().stream()
                .map(mark -> new GraspMark(
                        mark.path(),
                        paths.indexOf(asset.scene().bodies().get(mark.body()).path()),
                        mark.fromM(),
                        mark.toM()))
                .filter(mark -> mark.body() >= 0)
                .toList();
    }

    /** Of the heaviest body that has colliders, along its three principal axes. A ring has nothing along the narrowest. */
    private static List<GraspMark> acrossItsWidths(Specimen specimen) {
        Body body = specimen.bodies().stream()
                .filter(each -> !each.colliders().isEmpty())
                .max(Comparator.comparingDouble(
                        each -> each.mass().orElseThrow().massKg()))
                .orElseThrow();
        Pose principal = MjcfLink.frameOf(body);
        Bounds box = BodyOutline.ofColliders(body).bounds(principal.inverse());
        List<Vec3> axes = List.of(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z);
        return IntStream.range(0, 3)
                .boxed()
                .sorted(Comparator.comparingDouble(axis -> box.size().get(axis)))
                .map(axis -> new GraspMark(
                        body.path() + " (" + Numbers.brief(box.size().get(axis)) + " m wide)",
                        specimen.bodies().indexOf(body),
                        principal.transform(axes.get(axis).times(box.min().get(axis))),
                        principal.transform(axes.get(axis).times(box.max().get(axis)))))
                .toList();
    }

    /** The scene with its bodies where they came to lie. This cannot fail. */
    private static Scene settle(WatchedRun run, Scene standing, DropLimits rig) {
        double pace = Math.sqrt(rig.scale());
        BodyStates states = run.states();
        Vec3 anchor = states.center(0);
        double since = 0;
        run.record(Map::of);
        while (run.seconds() < LONGEST_SETTLING_S * pace && run.seconds() - since < STILL_S * pace && run.advance()) {
            run.record(Map::of);
            if (states.center(0).minus(anchor).length() > STILL_M * rig.scale()) {
                anchor = states.center(0);
                since = run.seconds();
            }
        }
        return run.brokeDown()
                ? standing
                : standing.toBuilder()
                        .bodies(IntStream.range(0, standing.bodies().size())
                                .mapToObj(index -> {
                                    Body body = standing.bodies().get(index);
                                    Pose pose = states.pose(index, body);
                                    return body.toBuilder()
                                            .pose(new Pose(
                                                    pose.position(),
                                                    pose.rotation().normalized()))
                                            .build();
                                })
                                .toList())
                        .build();
    }
}
