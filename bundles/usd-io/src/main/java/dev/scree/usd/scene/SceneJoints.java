package dev.scree.usd.scene;

import dev.scree.api.math.Pose;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Joint;
import dev.scree.usd.physics.Animation;
import dev.scree.usd.physics.JointPrim;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.StagePhysics;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Puts joints in terms of the scene's bodies. */
final class SceneJoints {
    private final StagePhysics physics;
    private final Pose toScene;
    private final JointCoordinates coordinates;
    private final List<Body> bodies;
    private final Map<PlacedPrim, Integer> bodyIndices;
    private final Set<PlacedPrim> articulated = new HashSet<>();

    SceneJoints(
            StagePhysics physics,
            Pose toScene,
            List<Body> bodies,
            Map<PlacedPrim, Integer> bodyIndices,
            Animation animation) {
        coordinates = new JointCoordinates(physics, animation);
        this.physics = physics;
        this.toScene = toScene;
        this.bodies = bodies;
        this.bodyIndices = bodyIndices;
        physics.articulations().values().forEach(articulated::addAll);
    }

    /** Empty for a joint that holds nothing. */
    Optional<Joint> convert(JointPrim joint) {
        int a = bodyIndices.getOrDefault(joint.first().body(), Joint.WORLD);
        int b = bodyIndices.getOrDefault(joint.second().body(), Joint.WORLD);
        if (a == b) {
            physics.stage()
                    .warnings()
                    .add("Joints that hold no rigid body, or the same one on both sides, are left out", joint.placed());
            return Optional.empty();
        }
        Pose frameA = joint.first().frame();
        Pose frameB = joint.second().frame();
        if (joint.anchors() && articulated.contains(joint.bodies().get(0))) {
            // The base of an articulation is fixed where it stands, wherever the robot has been moved to.
            frameA = a == Joint.WORLD ? frameB : frameA;
            frameB = frameA;
        }
        return Optional.of(start(joint, a, b)
                .frameA(inFrameOf(a, frameA))
                .frameB(inFrameOf(b, frameB))
                .collides(joint.collides())
                .typeName(joint.placed().prim().typeName())
                .build());
    }

    /** Three turns are a ball if nothing but a cone acts on them, and else three hinges. */
    private Joint.Builder start(JointPrim joint, int a, int b) {
        Joint.Type type = joint.freedom().type();
        String path = joint.placed().path();
        List<Coordinate> all = coordinates.of(joint);
        List<Coordinate> turns = all.stream().filter(Coordinate::turns).toList();
        boolean ball = turns.size() == 3
                && turns.stream()
                        .allMatch(turn -> turn.isPlain() && (type == Joint.Type.SPHERICAL || !turn.isLimited()));
        if (ball && all.size() == 3) {
            return Joint.builder(path, Joint.Type.SPHERICAL, a, b)
                    .swingLimitYRad(turns.get(1).upper())
                    .swingLimitZRad(turns.get(2).upper());
        }
        return Joint.builder(path, type == Joint.Type.SPHERICAL ? Joint.Type.D6 : type, a, b)
                .swivels(ball)
                .coordinates(
                        all.stream().filter(each -> !(ball && each.turns())).toList());
    }

    private Pose inFrameOf(int body, Pose inStage) {
        Pose inScene = toScene.times(inStage);
        return body == Joint.WORLD ? inScene : bodies.get(body).pose().inverse().times(inScene);
    }
}
