package dev.scree.checks.drop;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.Bounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An asset's free bodies, lifted out of their scene and at rest. It is watched through the box around what a viewer
 * would see: its visuals, or its colliders if it has none.
 */
final class Specimen {
    private final List<Body> bodies = new ArrayList<>();
    private final List<BodyOutline> seen = new ArrayList<>();
    private final List<Joint> joints = new ArrayList<>();
    private final List<BodyPair> filteredPairs = new ArrayList<>();
    private final Bounds startBox;
    private final Bounds wholeBox;

    /** For a scene that has passed the {@link PreChecks}. */
    Specimen(Scene scene) {
        BitSet free = FreeBodies.of(scene);
        boolean visible = free.stream()
                .anyMatch(index -> !scene.bodies().get(index).visuals().isEmpty());
        Map<Integer, Integer> kept = new HashMap<>();
        for (int index = 0; index < scene.bodies().size(); index++) {
            Body body = scene.bodies().get(index);
            if (free.get(index)) {
                kept.put(index, bodies.size());
                bodies.add(body.toBuilder()
                        .linearVelocityMps(Vec3.ZERO)
                        .angularVelocityRadps(Vec3.ZERO)
                        .build());
                seen.add(visible ? BodyOutline.ofVisuals(body) : BodyOutline.ofColliders(body));
            }
        }
        for (Joint joint : scene.joints()) {
            Integer a = kept.get(joint.bodyA());
            Integer b = kept.get(joint.bodyB());
            if (a != null && b != null) {
                joints.add(joint.toBuilder().bodyA(a).bodyB(b).build());
            }
        }
        for (BodyPair pair : scene.filteredPairs()) {
            Integer a = kept.get(pair.first());
            Integer b = kept.get(pair.second());
            if (a != null && b != null) {
                filteredPairs.add(new BodyPair(a, b));
            }
        }
        startBox = box(index -> bodies.get(index).pose());
        wholeBox = bodies.stream()
                .map(body -> BodyOutline.ofColliders(body).bounds(body.pose()))
                .reduce(startBox, Bounds::union);
    }

    List<Body> bodies() {
        return bodies;
    }

    /** Their bodies are counted as in {@link #bodies()}. */
    List<Joint> joints() {
        return joints;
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
    Bounds wholeBox() {
        return wholeBox;
    }

    /** The specimen moved by an offset, followed by the rig. */
    Scene placed(Vec3 offset, Body... rig) {
        Pose move = new Pose(offset, Quat.IDENTITY);
        Stream<Body> moved = bodies.stream()
                .map(body -> body.toBuilder().pose(move.times(body.pose())).build());
        return Scene.builder()
                .bodies(Stream.concat(moved, Arrays.stream(rig)).toList())
                .joints(joints)
                .filteredPairs(filteredPairs)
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
