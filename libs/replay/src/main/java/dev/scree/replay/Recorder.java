package dev.scree.replay;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Collects the frames of one run. Shapes are the bodies' colliders: what the engine sees.
 * Where a moving body looks different from those, its visuals are added. */
public final class Recorder {
    private final Scene scene;
    private final double fps;
    private final int[] moving;
    private final List<Map<String, Double>> metrics = new ArrayList<>();
    private final List<List<Integer>> awake = new ArrayList<>();
    private final List<ReplayShape> scenery = new ArrayList<>();
    private float[] poses = new float[0];
    private int filled;

    /** Expects a frame every {@code 1 / fps} simulated seconds. */
    public Recorder(Scene scene, double fps) {
        if (!(fps > 0 && Double.isFinite(fps))) {
            throw new IllegalArgumentException("fps must be above 0, was " + fps);
        }
        this.scene = scene;
        this.fps = fps;
        moving = IntStream.range(0, scene.bodies().size())
                .filter(index -> scene.bodies().get(index).motion() != Body.Motion.STATIC)
                .toArray();
    }

    /** Copies the next frame. The first is the start. */
    public void frame(BodyStates states, Map<String, Double> values) {
        int needed = filled + ReplayVariant.POSE_WIDTH * moving.length;
        if (needed > poses.length) {
            poses = Arrays.copyOf(poses, Math.max(needed, 2 * poses.length));
        }
        for (int index : moving) {
            for (double number : flat(states.pose(index, scene.bodies().get(index)))) {
                poses[filled++] = (float) number;
            }
        }
        List<Integer> flags = Arrays.stream(moving)
                .mapToObj(index -> states.awake()[index] ? 1 : 0)
                .toList();
        // Flags seldom change, so frames share them.
        boolean unchanged = !awake.isEmpty() && awake.get(awake.size() - 1).equals(flags);
        awake.add(unchanged ? awake.get(awake.size() - 1) : flags);
        metrics.add(Collections.unmodifiableMap(new TreeMap<>(values)));
    }

    /** Adds values to the last frame. */
    public void amend(Map<String, Double> values) {
        Map<String, Double> all = new TreeMap<>(metrics.get(metrics.size() - 1));
        all.putAll(values);
        metrics.set(metrics.size() - 1, Collections.unmodifiableMap(all));
    }

    /** Adds what is seen and is no collider, such as the surface of sand. */
    public void show(Shape shape, Pose pose) {
        scenery.add(ReplayShape.of(ReplayShape.STATIC, shape, pose).asVisualOnly());
    }

    /** The run so far. */
    public ReplayVariant finish(String label, double wallSeconds, boolean overflow) {
        Track track = new Track(metrics.size(), moving.length, ReplayVariant.POSE_WIDTH, Arrays.copyOf(poses, filled));
        List<String> names = Arrays.stream(moving)
                .mapToObj(index -> scene.bodies().get(index).path())
                .toList();
        List<ReplayJoint> joints = scene.joints().stream()
                .flatMap(joint -> ReplayJoint.of(joint, moving))
                .toList();
        return new ReplayVariant(
                label,
                fps,
                false,
                null,
                null,
                track,
                names,
                joints,
                shapes(),
                metrics,
                awake,
                null,
                wallSeconds,
                overflow);
    }

    /** Position, then rotation with the real part last. */
    static double[] flat(Pose pose) {
        Vec3 position = pose.position();
        Quat rotation = pose.rotation();
        return new double[] {
            position.x(), position.y(), position.z(), rotation.x(), rotation.y(), rotation.z(), rotation.w()
        };
    }

    private List<ReplayShape> shapes() {
        List<ReplayShape> shapes = new ArrayList<>(scenery);
        int nextMoving = 0;
        for (Body body : scene.bodies()) {
            boolean fixed = body.motion() == Body.Motion.STATIC;
            int index = fixed ? ReplayShape.STATIC : nextMoving++;
            for (Collider collider : body.colliders()) {
                shapes.add(ReplayShape.of(
                        index, collider.shape(), fixed ? body.pose().times(collider.pose()) : collider.pose()));
            }
            if (!fixed) {
                shapes.addAll(StrayVisuals.of(index, body));
            }
        }
        return shapes;
    }
}
