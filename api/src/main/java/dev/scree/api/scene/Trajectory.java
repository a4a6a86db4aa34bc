package dev.scree.api.scene;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** Where a kinematic body's frame is over time. It stands still before the first pose and after the last. */
public final class Trajectory {
    private final Curve index;
    private final List<Pose> poses;

    /** Takes a pose for each time. From one to the next, the body goes straight and turns the short way. */
    public Trajectory(double[] seconds, List<Pose> poses) {
        this(
                new Curve(
                        seconds,
                        IntStream.range(0, poses.size()).asDoubleStream().toArray()),
                poses);
    }

    private Trajectory(Curve index, List<Pose> poses) {
        this.index = index;
        this.poses = List.copyOf(poses);
        poses.forEach(pose -> Require.pose("a trajectory's pose", pose));
    }

    public Pose at(double seconds) {
        double place = index.at(seconds);
        Pose from = poses.get((int) place);
        Pose to = poses.get(Math.min(poses.size() - 1, (int) place + 1));
        double share = place - Math.floor(place);
        Vec3 turn = to.rotation().times(from.rotation().inverse()).toRotationVector();
        return new Pose(
                from.position().plus(to.position().minus(from.position()).times(share)),
                turn.length() == 0
                        ? from.rotation()
                        : Quat.about(turn, share * turn.length()).times(from.rotation()));
    }

    public Trajectory scaled(double timeFactor, double lengthFactor) {
        return new Trajectory(
                index.scaled(timeFactor, 1),
                poses.stream().map(pose -> pose.scaled(lengthFactor)).toList());
    }
}
