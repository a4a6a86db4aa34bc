package dev.scree.usd.scene;

import dev.scree.api.math.Pose;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.usd.physics.Freedom;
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
    private final List<Body> bodies;
    private final Map<PlacedPrim, Integer> bodyIndices;
    private final Set<PlacedPrim> articulated = new HashSet<>();

    SceneJoints(StagePhysics physics, Pose toScene, List<Body> bodies, Map<PlacedPrim, Integer> bodyIndices) {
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
        Freedom freedom = joint.freedom();
        return Optional.of(Joint.builder(joint.placed().path(), freedom.type(), a, b)
                .frameA(inFrameOf(a, frameA))
                .frameB(inFrameOf(b, frameB))
                .lowerLimit(freedom.range().lower())
                .upperLimit(freedom.range().upper())
                .swingLimitYRad(freedom.swingY())
                .swingLimitZRad(freedom.swingZ())
                .collides(joint.collides())
                .typeName(joint.placed().prim().typeName())
                .build());
    }

    private Pose inFrameOf(int body, Pose inStage) {
        Pose inScene = toScene.times(inStage);
        return body == Joint.WORLD ? inScene : bodies.get(body).pose().inverse().times(inScene);
    }
}
