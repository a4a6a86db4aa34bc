package dev.scree.checks.drop;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.Bounds;
import dev.scree.support.scene.Subscene;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An asset's free bodies, lifted out of their scene and at rest. It is watched through the box around what a viewer
 * would see: its visuals, or its colliders if it has none.
 */
public final class Specimen {
    private final Scene own;
    private final List<Body> bodies;
    private final List<BodyOutline> seen;
    private final Bounds startBox;
    private final Bounds wholeBox;

    /** For a scene that has passed the {@link PreChecks}. */
    public Specimen(Scene scene) {
        own = Subscene.of(scene, FreeBodies.of(scene));
        bodies = own.bodies();
        boolean visible = bodies.stream().anyMatch(body -> !body.visuals().isEmpty());
        seen = bodies.stream()
                .map(body -> visible ? BodyOutline.ofVisuals(body) : BodyOutline.ofColliders(body))
                .toList();
        startBox = box(index -> bodies.get(index).pose());
        wholeBox = bodies.stream()
                .map(body -> BodyOutline.ofColliders(body).bounds(body.pose()))
                .reduce(startBox, Bounds::union);
    }

    public List<Body> bodies() {
        return bodies;
    }

    /** Their bodies are counted as in {@link #bodies()}. */
    List<Joint> joints() {
        return own.joints();
    }

    /** How far from its centre of mass a body is seen. */
    double reachOf(int body) {
        return seen.get(body).farthestFrom(bodies.get(body).centerOfMassM());
    }

    double mostRestitution() {
        return bodies.stream()
                .flatMap(body -> body.colliders().stream())
                .mapToDouble(collider -> collider.material().restitution())
                .max()
                .orElse(0);
    }

    /** The watched box where the file puts it. */
    Bounds startBox() {
        return startBox;
    }

    /** The box around visuals and colliders alike, which placement keeps clear of the rig. */
    public Bounds wholeBox() {
        return wholeBox;
    }

    /** The specimen moved by an offset, followed by the rig. */
    public Scene placed(Vec3 offset, Body... rig) {
        Pose move = new Pose(offset, Quat.IDENTITY);
        Stream<Body> moved = bodies.stream()
                .map(body -> body.toBuilder().pose(move.times(body.pose())).build());
        return own.toBuilder()
                .bodies(Stream.concat(moved, Arrays.stream(rig)).toList())
                .build();
    }

    Bounds box(BodyStates states) {
        return box(index -> states.pose(index, bodies.get(index)));
    }

    /** The path of the body that reaches lowest. */
    String lowestBody(BodyStates states) {
        return bodies.get(IntStream.range(0, bodies.size())
                        .boxed()
                        .min(Comparator.comparingDouble(
                                index -> seen.get(index).lowest(states.pose(index, bodies.get(index)))))
                        .orElseThrow())
                .path();
    }

    private Bounds box(IntFunction<Pose> poses) {
        Bounds box = Bounds.EMPTY;
        for (int index = 0; index < bodies.size(); index++) {
            box = box.union(seen.get(index).bounds(poses.apply(index)));
        }
        return box;
    }
}
