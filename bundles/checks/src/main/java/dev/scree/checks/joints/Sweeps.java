package dev.scree.checks.joints;

import dev.scree.api.Settings;
import dev.scree.api.check.Check;
import dev.scree.api.check.Status;
import dev.scree.api.engine.ContactLoads;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Mimic;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.Threshold;
import dev.scree.checks.WatchedRun;
import dev.scree.checks.WorstValue;
import dev.scree.files.Numbers;
import dev.scree.jobs.Verdicts;
import dev.scree.support.joints.Kinematics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Takes each joint to its stops with the suite's own servo, without gravity. */
final class Sweeps {
    private static final Threshold RANGE =
            Threshold.number("minRange", 0.95, "The share of its range that a joint must cover.");
    private static final Threshold OVERRUN =
            Threshold.number("maxOverrunDeg", 2, "How far a joint may be pushed past a limit.");
    private static final Threshold MIMIC = Threshold.number(
            "maxMimicError", 0.1, "How far a follower may be from where its leader puts it, as a share of its travel.");
    private static final Threshold PRESSURE = Threshold.number(
            "maxPressure", 0.1, "How hard links may press on each other at rest, in their own weights.");
    static final List<Threshold> THRESHOLDS = List.of(RANGE, OVERRUN, MIMIC, PRESSURE);

    private static final double PAST_STOP_DEGREES = 8;

    /** A mechanism sets the range of the joints in its loop, so they need only move this far. */
    private static final double LOOP_DEGREES = 5;

    private static final double SETTLING_S = 0.4;
    private static final double PUSHING_S = 0.2;

    private final WatchedRun run;
    private final JointRig rig;
    private final JointBench bench;
    private final Settings chosen;
    private final Map<Tried, WorstValue> overruns = new HashMap<>();

    Sweeps(WatchedRun run, JointRig rig, JointBench bench, Settings chosen) {
        this.run = run;
        this.rig = rig;
        this.bench = bench;
        this.chosen = chosen;
    }

    /** Holds the asset as it stands, and finds the links that press on others. */
    List<Check> neighbours() {
        bench.start(rig.served());
        ContactLoads loads = run.simulation().feature(ContactLoads.class).orElse(null);
        if (loads == null) {
            return List.of(Check.builder("neighbours", Status.SKIP)
                    .cause("Not measured, since the engine tells no contact forces.")
                    .build());
        }
        bench.stay(SETTLING_S);
        List<Body> bodies = rig.scene().bodies();
        double[] forces = new double[3 * bodies.size()];
        double[] sums = new double[bodies.size()];
        int[] frames = {0};
        Function<Tried, Check> pressure = joint -> {
            double weight = PlainBodies.GRAVITY_MPS2
                    * joint.bodies().stream()
                            .flatMap(body -> bodies.get(body).mass().stream())
                            .mapToDouble(MassProperties::massKg)
                            .sum();
            int pressed = Collections.max(joint.bodies(), Comparator.comparingDouble(body -> sums[body]));
            double meanN = sums[pressed] / frames[0];
            return Verdicts.explained(
                    Verdicts.atMost("neighbours", meanN / weight, PRESSURE.in(chosen))
                            .unit("x weight")
                            .prim(joint.name())
                            .timeSeconds(bench.seconds()),
                    bodies.get(pressed).path() + " presses on another link with " + Numbers.brief(meanN)
                            + " N while nothing moves, since their colliders overlap.",
                    "Shrink the colliders, or filter the pair (PhysicsFilteredPairsAPI in USD, exclude in MJCF).");
        };
        bench.watch(List.of(), () -> {
            loads.read(forces);
            Arrays.setAll(sums, body -> sums[body] + Vec3.from(forces, 3 * body).length());
            frames[0]++;
            rig.tried().stream().map(pressure).forEach(bench::chart);
        });
        bench.stay(PUSHING_S);
        return rig.tried().stream().map(pressure).toList();
    }

    List<Check> ranges() {
        rig.tried().forEach(joint -> overruns.put(joint, new WorstValue()));
        List<Check> checks = new ArrayList<>();
        rig.tried().stream().filter(joint -> !joint.follows()).forEach(joint -> checks.addAll(sweep(joint)));
        List<Check> limits = rig.tried().stream()
                .filter(joint -> joint.coordinate().isLimited())
                .map(this::limits)
                .toList();
        checks.addAll(0, limits);
        return checks;
    }

    private Check limits(Tried joint) {
        WorstValue worst = Objects.requireNonNull(overruns.get(joint));
        return Verdicts.explained(
                joint.atMost("limits", worst.value(), OVERRUN.in(chosen)).timeSeconds(worst.seconds()),
                "The joint went " + joint.text(worst.value()) + " past a limit."
                        + (joint.inLoop()
                                ? " It is in a loop, whose other joints may not allow what its limits ask."
                                : ""),
                joint.inLoop()
                        ? "Give the joints of the loop limits that agree."
                        : "Check the masses on its two sides, or shorten the engine's step.");
    }

    private List<Check> sweep(Tried joint) {
        double began = bench.seconds();
        bench.start(rig.forSweep(joint));
        List<Tried> free = bench.free();
        // An arm may be stored outside its limits, and a follower away from its leader.
        bench.stay(PUSHING_S);
        double home = bench.target(joint);
        double[] ends = {joint.end(home, -1), joint.end(home, 1)};
        List<Tried> followers = rig.followersOf(joint);
        Map<Tried, WorstValue> strays = new LinkedHashMap<>();
        followers.forEach(follower -> strays.put(follower, new WorstValue()));
        DoubleSummaryStatistics visited = new DoubleSummaryStatistics();
        double wanted = joint.inLoop() ? Math.min(ends[1] - ends[0], LOOP_DEGREES * joint.degree()) : ends[1] - ends[0];
        DoubleSupplier covered = () -> Math.max(
                0, Math.min(1, (Math.min(ends[1], visited.getMax()) - Math.max(ends[0], visited.getMin())) / wanted));
        WorstValue lag = new WorstValue();
        List<Tried> moved = Stream.concat(Stream.of(joint), followers.stream()).toList();
        bench.watch(moved, () -> {
            visited.accept(bench.position(joint));
            bench.chart("range", joint, "x range", covered.getAsDouble());
            bench.chartTarget(joint, joint.within(bench.target(joint)));
            lag.offer(Math.abs(bench.target(joint) - bench.position(joint)), "", bench.seconds());
            for (Tried each : free) {
                WorstValue worst = Objects.requireNonNull(overruns.get(each));
                double position = measured(each);
                double overrun = Math.abs(position - each.within(position));
                worst.offer(overrun, "", bench.seconds());
                if (overrun > OVERRUN.in(chosen) * each.degree()) {
                    bench.chartPosition(each, position);
                    bench.chartTarget(each, each.within(position));
                }
                if (moved.contains(each) || worst.seconds() > began) {
                    bench.chart("limits", each, worst.value());
                }
            }
            strays.forEach((follower, worst) -> {
                worst.offer(
                        Math.abs(bench.position(follower) - led(follower, joint, bench.position(joint))),
                        "",
                        bench.seconds());
                bench.chartTarget(follower, led(follower, joint, joint.within(bench.target(joint))));
                bench.chart(mimic(follower, joint, ends, worst));
            });
        });
        for (int side = 0; side < ends.length; side++) {
            boolean stop = ends[side]
                    == (side == 0
                            ? joint.coordinate().lower()
                            : joint.coordinate().upper());
            bench.move(
                    Map.of(joint, ends[side] + (stop ? (2 * side - 1) * PAST_STOP_DEGREES * joint.degree() : 0)),
                    Tried::pace,
                    true);
            bench.stay(PUSHING_S);
        }
        bench.move(Map.of(joint, home), Tried::pace, true);
        List<Check> checks = new ArrayList<>();
        strays.forEach((follower, worst) -> checks.add(timed(mimic(follower, joint, ends, worst), began, lag)));
        Check range = Verdicts.explained(
                Verdicts.atLeast("range", covered.getAsDouble(), RANGE.in(chosen))
                        .unit("x range"),
                "The joint moved only from " + joint.text(visited.getMin()) + " to " + joint.text(visited.getMax())
                        + ", and should from " + joint.text(ends[0]) + " to " + joint.text(ends[1]) + ". "
                        + (joint.inLoop() ? "Its loop locks it." : "The colliders on its two sides block it."),
                joint.inLoop()
                        ? "Line up the axes of the loop's joints, or remove one."
                        : "Clear the colliders out of its way, filter them, or narrow its limits.");
        boolean followed = checks.stream().allMatch(check -> check.status() == Status.PASS);
        checks.add(timed(
                Verdicts.onlyIf(followed, range).toBuilder().prim(joint.name()).build(), began, lag));
        return checks;
    }

    /** A sweep is watched from its start, and a failure where the joint was farthest from its target. */
    private static Check timed(Check check, double began, WorstValue lag) {
        return check.toBuilder()
                .timeSeconds(check.status() == Status.FAIL ? lag.seconds() : began)
                .build();
    }

    /** A wrong sign or ratio shows as a follower that would have to leave its own limits. */
    private Check mimic(Tried follower, Tried leader, double[] ends, WorstValue stray) {
        double[] asked = {led(follower, leader, ends[0]), led(follower, leader, ends[1])};
        double travel = Math.max(Math.abs(asked[1] - asked[0]), follower.degree());
        double outside = DoubleStream.of(asked)
                .map(position -> Math.abs(position - follower.within(position)))
                .max()
                .orElseThrow();
        return Verdicts.explained(
                Verdicts.atMost("mimic", Math.max(outside, stray.value()) / travel, MIMIC.in(chosen))
                        .unit("x travel")
                        .prim(follower.name()),
                outside / travel > MIMIC.in(chosen)
                        ? leader.name() + " asks it to go from " + follower.text(asked[0]) + " to "
                                + follower.text(asked[1]) + ", which its own limits forbid."
                        : "It strayed " + follower.text(stray.value()) + " from where " + leader.name() + " puts it.",
                "Check the mimic's sign, ratio and offset. PhysX's gearing is the negative of the ratio.");
    }

    /** An engine may let a loop come apart to spare a limit, so there the bodies themselves are measured. */
    private double measured(Tried tried) {
        Joint joint = tried.joint();
        double position = bench.position(tried);
        if (tried.inLoop() && rig.standsAlone(joint)) {
            IntFunction<Pose> poses = body -> body == Joint.WORLD
                    ? Pose.IDENTITY
                    : run.states().pose(body, rig.scene().bodies().get(body));
            position = Kinematics.along(
                    tried.coordinate(),
                    poses.apply(joint.bodyA())
                            .times(joint.frameA())
                            .inverse()
                            .times(poses.apply(joint.bodyB()))
                            .times(joint.frameB()));
        }
        return position;
    }

    /** Where a follower belongs when the first leader of its line is at a position. */
    private double led(Tried follower, Tried first, double position) {
        Mimic mimic = follower.coordinate().mimic().orElseThrow();
        Tried leader = rig.tried().stream()
                .filter(each -> each.name().equals(mimic.leader()))
                .findFirst()
                .orElseThrow();
        return mimic.offset() + mimic.ratio() * (leader.equals(first) ? position : led(leader, first, position));
    }
}
