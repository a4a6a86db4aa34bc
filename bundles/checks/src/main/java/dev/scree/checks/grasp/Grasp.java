package dev.scree.checks.grasp;

import dev.scree.api.asset.GraspMark;
import dev.scree.api.check.Check;
import dev.scree.api.check.Status;
import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.JointTargets;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Scene;
import dev.scree.checks.JudgedCurves;
import dev.scree.checks.Ramps;
import dev.scree.checks.Threshold;
import dev.scree.checks.WatchedRun;
import dev.scree.checks.WorstValue;
import dev.scree.checks.drop.DropLimits;
import dev.scree.files.Numbers;
import dev.scree.geometry.Bounds;
import dev.scree.jobs.Verdicts;
import dev.scree.support.joints.Forest;
import dev.scree.support.joints.JointTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** One try at one line: close, lift, shake and release. The figures are SimReady's, for an asset of 0.1 m or more. */
final class Grasp {
    private static final Threshold DROP =
            Threshold.length("maxDrop", 0.1, "How far the asset may sink in the jaws while it is lifted and held.");
    private static final Threshold SLIP = Threshold.length(
            "maxSlip", 0.05, "How far it, or anything loose that it carries, may slip while it is shaken.");
    private static final Threshold SHAKE = Threshold.length(
            "shakeRadius", 0.01, "The radius of the level circle in which it is shaken, twice a second.");
    static final List<Threshold> THRESHOLDS = List.of(DROP, SLIP, SHAKE);

    private static final double CLOSING_MPS = 0.04;
    private static final double LONGEST_CLOSING_S = 1.5;
    private static final double SHAKES_PER_S = 2;
    private static final double LEAST_LIFT_M = 0.3;
    private static final double MOST_LIFT_M = 0.5;
    private static final double LEAST_FALL_M = 0.05;

    private final WatchedRun run;
    private final Scene scene;
    private final Gripper gripper;
    private final DropLimits rig;
    private final GraspMark mark;
    private final int palm;
    private final int gantry;
    private final double[] targets;
    private final double[] speeds;
    private final double[] positions;
    private final double[] efforts;
    private Vec3 heldAt = Vec3.ZERO;
    private Runnable charting = () -> {};

    Grasp(WatchedRun run, Scene settled, Gripper gripper, GraspMark mark, DropLimits rig) {
        this.run = run;
        this.gripper = gripper;
        this.mark = mark;
        this.rig = rig;
        scene = gripper.in(settled);
        palm = settled.bodies().size();
        List<Coordinate> coordinates = scene.coordinates();
        gantry = coordinates.size() - Gripper.COORDINATES;
        targets = coordinates.stream()
                .mapToDouble(each ->
                        each.drive().map(drive -> drive.position().at(0)).orElse(0.0))
                .toArray();
        speeds = coordinates.stream()
                .mapToDouble(each ->
                        each.drive().map(drive -> drive.velocity().at(0)).orElse(0.0))
                .toArray();
        positions = new double[targets.length];
        efforts = new double[targets.length];
    }

    /** Those after the first failure are skipped. */
    List<Check> run(Bounds box) {
        run.restart(scene);
        double liftM = rig.scale() * Math.max(LEAST_LIFT_M, Math.min(MOST_LIFT_M, 2 * box.longestSide()));
        // It cannot fall farther than it was lifted.
        double fallM = Math.min(
                0.8 * liftM, Math.max(rig.scale() * LEAST_FALL_M, box.size().z()));
        Map<String, Supplier<Check>> stages = new LinkedHashMap<>();
        stages.put("close", this::close);
        stages.put("lift", () -> lift(liftM));
        stages.put("shake", () -> shake(liftM));
        stages.put("release", () -> release(fallM));
        List<Check> checks = new ArrayList<>();
        stages.forEach((name, stage) -> {
            boolean reached = checks.stream().allMatch(check -> check.status() == Status.PASS) && !run.brokeDown();
            Check check =
                    reached ? stage.get() : Check.builder(name, Status.SKIP).build();
            checks.add(Verdicts.onlyIf(reached && !run.brokeDown(), check).toBuilder()
                    .prim(mark.path())
                    .build());
        });
        return checks;
    }

    private Check close() {
        double travel = gripper.openM() + gripper.squeezeM();
        double seconds = Math.min(LONGEST_CLOSING_S, travel / (CLOSING_MPS * rig.scale()));
        chart("close", this::gapM);
        during(
                seconds,
                time -> aimJaws(time * travel),
                () -> efforts[gantry + 3] + efforts[gantry + 4] >= 2 * gripper.gripN());
        during(0.3, time -> {}, () -> false);
        heldAt = pose(mark.body()).inverse().transform(run.states().center(palm));
        return Verdicts.explained(
                Verdicts.atLeast("close", gapM(), 0).unit("m").timeSeconds(run.seconds()),
                "The jaws met with nothing between them: the line misses the colliders, or the asset slid out.",
                "Lay the line across two faces of a collider that lie opposite each other.");
    }

    private double gapM() {
        return 2 * gripper.openM() - positions[gantry + 3] - positions[gantry + 4];
    }

    private Check lift(double liftM) {
        chart("lift", () -> slip().length());
        during(
                1,
                time -> aimGantry(2, gripper.sagM() + liftM * Ramps.way(time), liftM * Ramps.speed(time)),
                () -> false);
        during(1, time -> {}, () -> slip().length() > rig.get(DROP));
        return Verdicts.explained(
                Verdicts.atMost("lift", slip().length(), rig.get(DROP))
                        .unit("m")
                        .timeSeconds(run.seconds()),
                "The asset slipped out of jaws that press with " + Numbers.brief(gripper.gripN())
                        + " N, ten times its weight.",
                "Raise its friction, or lay the line across parallel faces near its centre of mass.");
    }

    private Check shake(double liftM) {
        JointTree held = new Forest(scene).treeOf(mark.body());
        Map<Integer, Vec3> riders = new LinkedHashMap<>();
        IntStream.range(0, palm - 1)
                .filter(body -> held.nodes().stream().noneMatch(node -> node.body() == body))
                .filter(body -> pose(body).position().z()
                                - scene.bodies().get(body).pose().position().z()
                        > liftM / 2)
                .forEach(body -> riders.put(body, fromPalm(body)));
        Vec3 before = slip();
        WorstValue worst = new WorstValue();
        BooleanSupplier lost = () -> {
            worst.offer(slip().minus(before).length(), "The asset", run.seconds());
            riders.forEach((body, place) -> worst.offer(
                    fromPalm(body).minus(place).length(),
                    "The loose body " + scene.bodies().get(body).path(),
                    run.seconds()));
            return worst.value() > 2 * rig.get(SLIP);
        };
        chart("shake", worst::value);
        double radius = rig.get(SHAKE);
        double seconds = 1.5;
        double rate = 2 * Math.PI * SHAKES_PER_S;
        during(
                seconds,
                time -> {
                    double turn = rate * seconds * time;
                    aimGantry(0, radius * Math.sin(turn), radius * rate * Math.cos(turn));
                    aimGantry(1, radius * (1 - Math.cos(turn)), radius * rate * Math.sin(turn));
                },
                lost);
        speeds[gantry] = 0;
        speeds[gantry + 1] = 0;
        during(1, time -> {}, lost);
        return Verdicts.explained(
                Verdicts.atMost("shake", worst.value(), rig.get(SLIP)).unit("m").timeSeconds(worst.seconds()),
                worst.prim() + " slipped while the asset was shaken.",
                "Raise its friction, or join what is loose to the rest.");
    }

    private Check release(double fallM) {
        double closed = targets[gantry + 3];
        double before = slip().z();
        chart("release", () -> before - slip().z());
        during(0.5, time -> aimJaws(closed * (1 - time)), () -> false);
        during(3, time -> {}, () -> before - slip().z() >= fallM);
        return Verdicts.explained(
                Verdicts.atLeast("release", before - slip().z(), fallM)
                        .unit("m")
                        .timeSeconds(run.seconds()),
                "The asset did not fall when the jaws opened. It hangs on them.",
                "Make the line longer than what overhangs it, or move it.");
    }

    private void chart(String check, DoubleSupplier lengthM) {
        charting = () -> run.chart(JudgedCurves.name(check, mark.path(), "m"), lengthM.getAsDouble());
    }

    private void aimJaws(double travel) {
        Arrays.fill(targets, gantry + 3, gantry + Gripper.COORDINATES, travel);
    }

    /** Takes a speed in the seconds of a full-size rig. */
    private void aimGantry(int axis, double position, double speed) {
        targets[gantry + axis] = position;
        speeds[gantry + axis] = speed / Math.sqrt(rig.scale());
    }

    /** Runs for the seconds of a full-size rig, and tells the control what share of them has passed. */
    private void during(double seconds, DoubleConsumer control, BooleanSupplier done) {
        int frames = (int) Math.ceil(seconds * Math.sqrt(rig.scale()) / rig.frameSeconds() - 1e-6);
        for (int frame = 1; frame <= frames && !done.getAsBoolean(); frame++) {
            control.accept((double) frame / frames);
            run.feature(JointTargets.class).set(targets, speeds);
            if (!run.advance()) {
                return;
            }
            run.feature(JointStates.class).read(positions, new double[positions.length], efforts);
            charting.run();
            run.record(() -> Map.of(
                    "grip_n",
                    (efforts[gantry + 3] + efforts[gantry + 4]) / 2,
                    "height_m",
                    run.states().center(mark.body()).z()));
        }
        charting.run();
    }

    /** From the middle of the jaws to the point of the asset that was there when they closed. */
    private Vec3 slip() {
        return pose(mark.body()).transform(heldAt).minus(run.states().center(palm));
    }

    private Vec3 fromPalm(int body) {
        return run.states().center(body).minus(run.states().center(palm));
    }

    private Pose pose(int body) {
        return run.states().pose(body, scene.bodies().get(body));
    }
}
