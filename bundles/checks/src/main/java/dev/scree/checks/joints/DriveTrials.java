package dev.scree.checks.joints;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.check.Check;
import dev.scree.api.check.Status;
import dev.scree.api.scene.Curve;
import dev.scree.api.scene.Drive;
import dev.scree.checks.Ramps;
import dev.scree.checks.Threshold;
import dev.scree.checks.WorstValue;
import dev.scree.files.Numbers;
import dev.scree.jobs.Verdicts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Commands each of the asset's own drives, first without gravity and then with it. */
final class DriveTrials {
    private static final Threshold ERROR =
            Threshold.number("maxErrorDeg", 5, "How far from its target a drive may end, with or without gravity.");
    private static final Threshold SWING =
            Threshold.number("maxSwingDeg", 1.5, "How far a joint may still swing when its time to settle is up.");
    private static final Threshold SETTLE = Threshold.of(
            Setting.builder("settleSeconds", Setting.Kind.TIME, "How long a drive has to settle.")
                    .minimum(1)
                    .maximum(60),
            5);
    static final List<Threshold> THRESHOLDS = List.of(ERROR, SWING, SETTLE);

    /** SimReady's step, and one that takes an upright arm well out of balance. */
    private static final double STEP_DEGREES = 30;

    private static final double LOADED_STEP_DEGREES = 60;

    /** Of the room that a joint has, so that no stop bears its load. */
    private static final double ROOM_USED = 0.8;

    private static final double SPEED_ALLOWANCE = 1.05;
    private static final double SPEED_USED = 0.7;
    private static final double SPEED_ERROR = 0.05;
    private static final double MOST_LOAD = 0.98;
    private static final double LONGEST_MOVE_S = 3;

    /** A joint has settled once it has kept within a third of the allowed swing for this long. */
    private static final double CALM_S = 0.25;

    private static final int CHARTED_FRAMES = 12;

    private final JointRig rig;
    private final JointBench bench;
    private final Settings chosen;
    private final List<Tried> servos;
    private final List<Tried> motors;
    private final Map<Tried, WorstValue> speeds = new HashMap<>();
    private boolean underGravity;

    /** How a joint ended up: its mean error and effort, and how far it still swung. */
    private record Ending(double error, double swing, double effort, double seconds) {}

    DriveTrials(JointRig rig, JointBench bench, Settings chosen) {
        this.rig = rig;
        this.bench = bench;
        this.chosen = chosen;
        List<Tried> driven = rig.tried().stream()
                .filter(each -> each.coordinate().drive().isPresent()
                        && !each.coordinate().isSprung()
                        && !each.follows())
                .toList();
        servos = driven.stream().filter(each -> driveOf(each).stiffness() != 0).toList();
        // One that aims at no speed is a damper, and has nothing to reach.
        motors = driven.stream()
                .filter(each -> driveOf(each).stiffness() == 0
                        && driveOf(each).velocity().peak() > 0)
                .toList();
    }

    List<Check> run() {
        List<Check> checks = new ArrayList<>();
        if (servos.isEmpty() && motors.isEmpty()) {
            return checks;
        }
        begin(false);
        Set<Tried> sound = new HashSet<>();
        for (Tried joint : servos) {
            Ending end = step(joint, STEP_DEGREES, now -> {
                bench.chart("settle", joint, now.swing);
                bench.chart("reach", joint, now.error);
            });
            Check settle = Verdicts.explained(
                    joint.atMost("settle", end.swing, SWING.in(chosen)).timeSeconds(end.seconds),
                    "After " + Numbers.brief(SETTLE.in(chosen)) + " s the joint still swings by "
                            + joint.text(end.swing) + ".",
                    "Raise the drive's damping. " + criticalDamping(joint));
            Check reach = Verdicts.explained(
                    joint.atMost("reach", end.error, ERROR.in(chosen)).timeSeconds(end.seconds),
                    "Without gravity it stays " + joint.text(end.error) + " from its target. " + whyShort(joint),
                    "Raise the drive's stiffness or its force limit, or remove what resists it.");
            checks.addAll(List.of(settle, about(joint, settle.status() == Status.PASS, reach)));
            if (settle.status() == Status.PASS && reach.status() == Status.PASS) {
                sound.add(joint);
            }
        }
        motors.forEach(joint -> checks.add(spin(joint)));
        Stream.concat(servos.stream(), motors.stream())
                .filter(joint -> Double.isFinite(joint.coordinate().mostSpeed()))
                .forEach(joint -> checks.add(speedLimit(joint)));
        if (!sound.isEmpty()) {
            begin(true);
            servos.stream().filter(sound::contains).forEach(joint -> checks.addAll(hold(joint)));
        }
        return checks;
    }

    /** Brings each servo to the asset's own target. */
    private void begin(boolean gravity) {
        underGravity = gravity;
        bench.start(rig.driven(gravity));
        bench.free().stream().filter(Tried::follows).forEach(each -> each.coordinate()
                .drive()
                .ifPresent(drive ->
                        bench.aim(each, drive.position().at(0), drive.velocity().at(0))));
        Map<Tried, Double> homes = new LinkedHashMap<>();
        servos.forEach(
                joint -> homes.put(joint, joint.within(driveOf(joint).position().at(0))));
        homes.replaceAll((joint, home) -> toward(joint, home));
        bench.move(homes, DriveTrials::pace, false);
    }

    /** Moves a joint towards the side that has more room, waits for it, and takes it back. */
    private Ending step(Tried joint, double degrees, Consumer<Ending> chart) {
        double home = joint.inLoop() ? bench.position(joint) : bench.target(joint);
        double up = Math.min(
                degrees * joint.degree(), ROOM_USED * (joint.coordinate().upper() - home));
        double down = Math.min(
                degrees * joint.degree(), ROOM_USED * (home - joint.coordinate().lower()));
        bench.aim(joint, home, 0);
        double goal = toward(joint, up >= down ? home + up : home - down);
        watch(joint);
        bench.move(Map.of(joint, goal), DriveTrials::pace, false);
        Ending end = await(
                joint,
                () -> bench.position(joint) - goal,
                ERROR.in(chosen) * joint.degree(),
                SWING.in(chosen) * joint.degree(),
                chart);
        bench.move(Map.of(joint, home), DriveTrials::pace, false);
        return end;
    }

    /** A slow joint goes only as far as it can in good time. */
    private double toward(Tried joint, double goal) {
        double most = pace(joint) * LONGEST_MOVE_S / Ramps.PEAK;
        return bench.target(joint) + Math.max(-most, Math.min(most, goal - bench.target(joint)));
    }

    private void watch(Tried joint) {
        WorstValue fastest = speeds.computeIfAbsent(joint, added -> new WorstValue());
        bench.watch(List.of(joint), () -> {
            fastest.offer(Math.abs(bench.velocity(joint)), "", bench.seconds());
            if (servos.contains(joint)) {
                bench.chartTarget(joint, bench.target(joint));
            }
            if (Double.isFinite(joint.coordinate().mostSpeed()) && !underGravity) {
                bench.chart(speedLimit(joint));
            }
        });
    }

    /** Ends early if the error is small and calm. Otherwise the last two fifths of the time count. */
    private Ending await(
            Tried joint, DoubleSupplier error, double mostError, double mostSwing, Consumer<Ending> chart) {
        int frames = JointBench.frames(SETTLE.in(chosen));
        int calm = JointBench.frames(CALM_S);
        double[] errors = new double[frames];
        double[] efforts = new double[frames];
        for (int done = 1; done <= frames; done++) {
            bench.advance();
            errors[done - 1] = error.getAsDouble();
            efforts[done - 1] = Math.abs(bench.effort(joint));
            Ending recent = done < calm ? null : ending(errors, efforts, done - calm, done);
            if (recent != null && recent.error <= mostError && recent.swing <= mostSwing / 3) {
                chart.accept(recent);
                return recent;
            }
            if (done >= calm && (frames - done) % CHARTED_FRAMES == 0) {
                chart.accept(endingAfter(done, errors, efforts));
            }
        }
        return endingAfter(frames, errors, efforts);
    }

    private Ending endingAfter(int frames, double[] errors, double[] efforts) {
        Ending last = ending(errors, efforts, frames - JointBench.frames(CALM_S), frames);
        double[] tail = Arrays.copyOfRange(errors, 3 * frames / 5, frames);
        // What it gains on its way to the target is no swing.
        double way = IntStream.range(1, tail.length)
                .mapToDouble(at -> Math.abs(tail[at] - tail[at - 1]))
                .sum();
        double swing =
                Math.min(ending(tail, tail, 0, tail.length).swing, way - Math.abs(tail[tail.length - 1] - tail[0]));
        return new Ending(last.error, Math.max(0, swing), last.effort, last.seconds);
    }

    private Ending ending(double[] errors, double[] efforts, int from, int to) {
        DoubleSummaryStatistics spread = Arrays.stream(errors, from, to).summaryStatistics();
        return new Ending(
                Math.abs(spread.getAverage()),
                spread.getMax() - spread.getMin(),
                Arrays.stream(efforts, from, to).average().orElseThrow(),
                bench.seconds());
    }

    /** A motor must reach its speed, or else the stop that it is heading for. */
    private Check spin(Tried joint) {
        Curve wanted = driveOf(joint).velocity();
        double speed = wanted.isConstant() ? wanted.at(0) : wanted.peak();
        double stop =
                speed > 0 ? joint.coordinate().upper() : joint.coordinate().lower();
        double allowed =
                Math.copySign(Math.min(Math.abs(speed), joint.coordinate().mostSpeed()), speed);
        watch(joint);
        bench.aim(joint, 0, allowed);
        Ending end = await(
                joint,
                () -> Math.abs(bench.position(joint) - stop) < joint.degree() ? 0 : bench.velocity(joint) / allowed - 1,
                SPEED_ERROR,
                SPEED_ERROR,
                now -> bench.chart("reach", joint, "x speed", now.error));
        bench.aim(joint, 0, 0);
        return Verdicts.explained(
                Verdicts.atMost("reach", end.error, SPEED_ERROR)
                        .unit("x speed")
                        .prim(joint.name())
                        .timeSeconds(end.seconds),
                "It runs at " + joint.text(bench.velocity(joint)) + " a second, and should at " + joint.text(allowed)
                        + ". " + whyShort(joint),
                "Raise the drive's damping or its force limit, or remove what resists it.");
    }

    private Check speedLimit(Tried joint) {
        WorstValue fastest = Objects.requireNonNull(speeds.get(joint));
        double asked = driveOf(joint).velocity().peak();
        double most = joint.coordinate().mostSpeed();
        return Verdicts.explained(
                Verdicts.atMost("speed-limit", Math.max(asked, fastest.value()) / most, SPEED_ALLOWANCE)
                        .unit("x limit")
                        .prim(joint.name())
                        .timeSeconds(fastest.seconds()),
                (asked >= fastest.value()
                                ? "Its drive aims at " + joint.text(asked)
                                : "It reached " + joint.text(fastest.value()))
                        + " a second, and its limit is " + joint.text(most)
                        + ". Engines differ in whether they hold it to that.",
                asked >= fastest.value()
                        ? "Lower the drive's target velocity, or raise the limit."
                        : "Raise the drive's damping.");
    }

    private List<Check> hold(Tried joint) {
        double most = driveOf(joint).mostEffort();
        Ending end = step(joint, LOADED_STEP_DEGREES, now -> {
            bench.chart("hold", joint, now.error);
            bench.chart("force-limit", joint, "x limit", now.effort / most);
        });
        Check hold = Verdicts.explained(
                joint.atMost("hold", end.error, ERROR.in(chosen)).timeSeconds(end.seconds),
                "Under gravity it sags by " + joint.text(end.error) + ", with " + Numbers.brief(end.effort) + " "
                        + joint.effortUnit() + " on its drive.",
                "Raise the drive's stiffness. For a hinge, USD counts it for each degree.");
        if (Double.isInfinite(most)) {
            return List.of(hold);
        }
        Check force = Verdicts.explained(
                Verdicts.atMost("force-limit", end.effort / most, MOST_LOAD)
                        .unit("x limit")
                        .prim(joint.name())
                        .timeSeconds(end.seconds),
                "Holding the asset's own weight takes all of the drive's " + Numbers.brief(most) + " "
                        + joint.effortUnit() + ", and it ends " + joint.text(end.error) + " from its target.",
                "Raise the drive's force limit (maxForce in USD), or check the masses that it carries.");
        return List.of(force, about(joint, force.status() == Status.PASS, hold));
    }

    private static Check about(Tried joint, boolean reached, Check check) {
        return Verdicts.onlyIf(reached, check).toBuilder().prim(joint.name()).build();
    }

    private String whyShort(Tried joint) {
        Drive drive = driveOf(joint);
        if (Math.min(drive.stiffness(), drive.damping()) < 0 || drive.mostEffort() == 0) {
            return "Its drive has a negative gain, or no force.";
        }
        return rig.tried().stream()
                .filter(each -> each.coordinate().drive().isPresent()
                        && each.coordinate()
                                .mimic()
                                .filter(mimic -> mimic.leader().equals(joint.name()))
                                .isPresent())
                .findFirst()
                .map(follower -> "Its follower " + follower.name() + " has a drive of its own, which fights it.")
                .orElse("Its drive is too weak for its friction, its damping or its inertia.");
    }

    private static String criticalDamping(Tried joint) {
        Drive drive = driveOf(joint);
        double critical = 2 * Math.sqrt(Math.abs(drive.stiffness()) * (drive.accelerates() ? 1 : joint.inertia()));
        return "It has " + Numbers.brief(drive.damping() / critical)
                + " times the damping that would just stop it swinging.";
    }

    private static double pace(Tried joint) {
        return Math.min(joint.pace(), SPEED_USED * joint.coordinate().mostSpeed());
    }

    private static Drive driveOf(Tried joint) {
        return joint.coordinate().drive().orElseThrow();
    }
}
