package dev.scree.replay;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One recorded run. Frame 0 is the start.
 *
 * @param fps frames for each simulated second
 * @param ghost whether it is drawn over the run in its slot
 * @param slot the view that it is drawn in; when absent, its own
 * @param scene the group of runs that share charts
 * @param poses position and rotation (x, y, z, w) of each moving body's frame
 * @param names the moving bodies' paths; empty when unknown
 * @param metrics named values for each frame, NaN where not finite; may be empty
 * @param awake 1 or 0 for each body in each frame; empty when unknown
 * @param overflow whether the solver dropped contacts or constraints
 */
public record ReplayVariant(
        String label,
        double fps,
        boolean ghost,
        @Nullable Integer slot,
        @Nullable String scene,
        Track poses,
        List<String> names,
        List<ReplayJoint> joints,
        List<ReplayShape> shapes,
        List<Map<String, Double>> metrics,
        List<List<Integer>> awake,
        @Nullable Particles particles,
        double wallSeconds,
        boolean overflow) {
    /** The numbers that a body has in a frame. */
    public static final int POSE_WIDTH = 7;

    public ReplayVariant {
        names = List.copyOf(names);
        joints = List.copyOf(joints);
        shapes = List.copyOf(shapes);
        metrics = List.copyOf(metrics);
        awake = List.copyOf(awake);
        if (shapes.stream().anyMatch(shape -> shape.body() < ReplayShape.STATIC || shape.body() >= poses.items())) {
            throw new IllegalArgumentException("a shape names a body that the run lacks");
        }
        if (particles != null && particles.positions().frames() != poses.frames()) {
            throw new IllegalArgumentException("the particles and the bodies differ in their number of frames");
        }
    }

    /** How many bodies move. */
    public int bodies() {
        return poses.items();
    }

    public int frames() {
        return poses.frames();
    }

    /** Simulated time from the first frame to the last. */
    public double seconds() {
        return Math.max(0, frames() - 1) / fps;
    }

    /** Not finite after a blow-up. */
    public Pose pose(int frame, int body) {
        return new Pose(
                poses.position(frame, body),
                new Quat(
                        poses.get(frame, body, 3),
                        poses.get(frame, body, 4),
                        poses.get(frame, body, 5),
                        poses.get(frame, body, 6)));
    }

    /** The same run under another label. */
    public ReplayVariant labelled(String text) {
        return new ReplayVariant(
                text,
                fps,
                ghost,
                slot,
                scene,
                poses,
                names,
                joints,
                shapes,
                metrics,
                awake,
                particles,
                wallSeconds,
                overflow);
    }

    /** The same run, drawn see-through over the run in that slot. */
    public ReplayVariant asGhostOf(int slot) {
        return new ReplayVariant(
                label,
                fps,
                true,
                slot,
                scene,
                poses,
                names,
                joints,
                shapes,
                metrics,
                awake,
                particles,
                wallSeconds,
                overflow);
    }

    /** The same run with particles, which must have as many frames. */
    public ReplayVariant withParticles(Particles added) {
        return new ReplayVariant(
                label,
                fps,
                ghost,
                slot,
                scene,
                poses,
                names,
                joints,
                shapes,
                metrics,
                awake,
                added,
                wallSeconds,
                overflow);
    }
}
