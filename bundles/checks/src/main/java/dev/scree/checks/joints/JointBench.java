package dev.scree.checks.joints;
import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.JointTargets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import dev.scree.checks.Ramps;
import dev.scree.api.scene.Scene;
import java.util.function.ToDoubleFunction;
import dev.scree.checks.WatchedRun;

/** Commands and reads the joints of one run after another. A joint is charted while it is being tried. */
final class JointBench {
    static final double FRAME_SECONDS = 1.0 / 240;
    private static final double SHORTEST_MOVE_S = 0.25;

    private final WatchedRun run;
    private final List<Tried> all;
    private final double[] positions;
    private final double[] velocities;
    private final double[] efforts;
    private final double[] targetPositions;
    private final double[] targetVelocities;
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
        int count = rig.scene().coordinates().size();
        positions = new double[count];
        velocities = new double[count];
        efforts = new double[count];
        targetPositions = new double[count];
        targetVelocities = new double[count];
        run.record(Map::of);
    }

    /** Starts a scene, with each joint aimed at where it stands, or at the nearest limit. */
    void start(Scene scene) {
        run.restart(scene);
        run.feature(JointStates.class).read(positions, velocities, efforts);
        all.forEach(each -> aim(each, each.within(position(each)), 0));
        watch(List.of(), () -> {});
    }

    /** Charts some joints from now on, and calls the observer after each frame. The others of a loop yield to them. */
    void watch(List<Tried> joints, Runnable eachFrame) {
        charted = joints;
        observer = eachFrame;
        yielding = joints.stream().anyMatch(Tried::inLoop) ? all.stream().filter(each -> each.inLoop() && !joints.contains(each)).toList() : List.of();
    }

    double position(Tried joint) {
        return positions[joint.index()];
    }

    double velocity(Tried joint) {
        return velocities[joint.index()];
    }

    double effort(Tried joint) {
        return efforts[joint.index()];
    }

    double target(Tried joint) {
        return targetPositions[joint.index()];
    }

    double seconds() {
        return run.seconds();
    }

    void aim(Tried joint, double position, double velocity) {
        targetPositions[joint.index()] = position;
        targetVelocities[joint.index()] = velocity;
    }

    /**
     * Takes the targets of joints to new places together, none faster than its pace.
     *
     * @param leads whether the velocity targets move too, as only the suite's own servos expect
     */
    void move(Map<Tried, Double> goals, ToDoubleFunction<Tried> pace, boolean leads) {
        double[] from = targetPositions.clone();
        double longest = goals.entrySet().stream()
                .mapToDouble(goal -> Ramps.PEAK * Math.abs(goal.getValue() - target(goal.getKey())) / pace.applyAsDouble(goal.getKey()))
                .reduce(SHORTEST_MOVE_S, Math::max);
        int frames = frames(longest);
        for (int frame = 1; frame <= frames; frame++) {
            double time = (double) frame / frames;
            goals.forEach((joint, goal) -> {
                double way = goal - from[joint.index()];
                aim(joint, from[joint.index()] + way * Ramps.way(time), leads ? way * Ramps.speed(time) / (frames * FRAME_SECONDS) : targetVelocities[joint.index()]);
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
        observer.run();
        run.record(() -> {
            Map<String, Double> curves = new LinkedHashMap<>();
            charted.forEach(each -> curves.put(each.name() + " (" + each.unit() + ")", each.shown(position(each))));
            return curves;
        });
    }
}
