package dev.scree.checks.joints;

import dev.scree.api.check.Check;
import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.JointTargets;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Scene;
import dev.scree.checks.JudgedCurves;
import dev.scree.checks.Ramps;
import dev.scree.checks.WatchedRun;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** Commands and reads the joints of one run after another. A joint is charted while it is being tried. */
final class JointBench {
    static final double FRAME_SECONDS = 1.0 / 240;
    private static final double SHORTEST_MOVE_S = 0.25;

    private final WatchedRun run;
    private final List<Tried> all;
    private final Map<String, Integer> places = new HashMap<>();
    private double[] positions = {};
    private double[] velocities = {};
    private double[] efforts = {};
    private double[] targetPositions = {};
    private double[] targetVelocities = {};
    private List<Tried> charted = List.of();
    private List<Tried> yielding = List.of();
    private Runnable observer = () -> {};

    /** Ends the suite early, once the simulation has broken down. */
    static final class BrokeDown extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    JointBench(WatchedRun run, JointRig rig) {
        this.run = run;
        all = rig.tried();
        run.record(Map::of);
    }

    /** Starts a scene, with each joint aimed at where it stands, or at the nearest limit. */
    void start(Scene scene) {
        run.restart(scene);
        List<Coordinate> coordinates = scene.coordinates();
        places.clear();
        coordinates.forEach(each -> places.put(each.name(), places.size()));
        positions = new double[coordinates.size()];
        velocities = new double[coordinates.size()];
        efforts = new double[coordinates.size()];
        targetPositions = new double[coordinates.size()];
        targetVelocities = new double[coordinates.size()];
        run.feature(JointStates.class).read(positions, velocities, efforts);
        free().forEach(each -> aim(each, each.within(position(each)), 0));
        watch(List.of(), () -> {});
    }

    /** Charts some joints from now on, and calls the observer after each frame. The others of a loop yield to them. */
    void watch(List<Tried> joints, Runnable eachFrame) {
        charted = joints;
        observer = eachFrame;
        yielding = joints.stream().anyMatch(Tried::inLoop)
                ? free().stream()
                        .filter(each -> each.inLoop() && !joints.contains(each))
                        .toList()
                : List.of();
    }

    /** The joints that the present scene has not welded. */
    List<Tried> free() {
        return all.stream().filter(each -> places.containsKey(each.name())).toList();
    }

    private int place(Tried joint) {
        return Objects.requireNonNull(places.get(joint.name()));
    }

    double position(Tried joint) {
        return positions[place(joint)];
    }

    double velocity(Tried joint) {
        return velocities[place(joint)];
    }

    double effort(Tried joint) {
        return efforts[place(joint)];
    }

    double target(Tried joint) {
        return targetPositions[place(joint)];
    }

    double seconds() {
        return run.seconds();
    }

    /** Adds what a check of a joint judges to the replay. */
    void chart(String check, Tried joint, String unit, double value) {
        run.chart(JudgedCurves.name(check, joint.name(), unit), value);
    }

    void chart(Check check) {
        run.chart(
                JudgedCurves.name(check.name(), check.prim(), check.unit()),
                check.value().orElseThrow());
    }

    /** For an angle or a distance. */
    void chart(String check, Tried joint, double amount) {
        chart(check, joint, joint.unit(), joint.shown(amount));
    }

    void chartPosition(Tried joint, double position) {
        run.chart(curveOf(joint), joint.shown(position));
    }

    /** Adds where a joint should be to the replay. */
    void chartTarget(Tried joint, double position) {
        run.chart("target " + curveOf(joint), joint.shown(position));
    }

    private static String curveOf(Tried joint) {
        return joint.name() + " (" + joint.unit() + ")";
    }

    void aim(Tried joint, double position, double velocity) {
        targetPositions[place(joint)] = position;
        targetVelocities[place(joint)] = velocity;
    }

    /**
     * Takes the targets of joints to new places together, none faster than its pace.
     *
     * @param leads whether the velocity targets move too, as only the suite's own servos expect
     */
    void move(Map<Tried, Double> goals, ToDoubleFunction<Tried> pace, boolean leads) {
        double[] from = targetPositions.clone();
        double longest = goals.entrySet().stream()
                .mapToDouble(goal -> Ramps.PEAK
                        * Math.abs(goal.getValue() - target(goal.getKey()))
                        / pace.applyAsDouble(goal.getKey()))
                .reduce(SHORTEST_MOVE_S, Math::max);
        int frames = frames(longest);
        for (int frame = 1; frame <= frames; frame++) {
            double time = (double) frame / frames;
            goals.forEach((joint, goal) -> {
                double way = goal - from[place(joint)];
                aim(
                        joint,
                        from[place(joint)] + way * Ramps.way(time),
                        leads ? way * Ramps.speed(time) / (frames * FRAME_SECONDS) : targetVelocities[place(joint)]);
            });
            advance();
        }
    }

    void stay(double seconds) {
        for (int frame = frames(seconds); frame > 0; frame--) {
            advance();
        }
    }

    static int frames(double seconds) {
        return (int) Math.ceil(seconds / FRAME_SECONDS);
    }

    void advance() {
        yielding.forEach(each -> aim(each, position(each) + velocity(each) * FRAME_SECONDS, velocity(each)));
        run.feature(JointTargets.class).set(targetPositions, targetVelocities);
        if (!run.advance()) {
            throw new BrokeDown();
        }
        run.feature(JointStates.class).read(positions, velocities, efforts);
        charted.forEach(each -> chartPosition(each, position(each)));
        observer.run();
        run.record(Map::of);
    }
}
