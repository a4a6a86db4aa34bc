package dev.scree.usd.inspect;

import dev.scree.api.scene.DeformableBody;
import dev.scree.usd.geom.MeshForm;
import dev.scree.usd.physics.ColliderPrim;
import dev.scree.usd.physics.JointPrim;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.RigidBody;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.scene.SceneBuilder;
import dev.scree.usd.stage.Stage;
import dev.scree.usd.stage.Warnings;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The physics of a file, and all that a simulation of it would be warned of. */
record Inspection(
        StagePhysics physics, List<String> warnings, Set<PlacedPrim> anchored, List<DeformableBody> deformables) {

    /** Also refuses what has no bounds or no volume to report, which a check would list as a broken collider. */
    static Inspection of(Stage stage) {
        StagePhysics physics = StagePhysics.of(stage);
        physics.colliders().forEach(Inspection::requirePoints);
        physics.bodies().forEach(Inspection::requireVolume);
        Warnings warnings = physics.stage().warnings();
        SceneBuilder.Built built = SceneBuilder.build(physics, false);
        built.brokenColliders()
                .forEach((path, reason) -> warnings.add("Left out of simulations, because " + reason, path));
        Set<PlacedPrim> anchored = physics.joints().stream()
                .filter(JointPrim::anchors)
                .flatMap(joint -> joint.bodies().stream())
                .collect(Collectors.toSet());
        return new Inspection(physics, warnings.lines(), anchored, built.scene().deformables());
    }

    private static void requirePoints(ColliderPrim collider) {
        if (collider.form() instanceof MeshForm form && form.mesh().isEmpty()) {
            throw collider.placed()
                    .prim()
                    .error("this collider's points are missing", "Give the mesh points, or remove its CollisionAPI");
        }
    }

    private static void requireVolume(RigidBody body) {
        if (!body.kinematic()
                && !body.colliders().isEmpty()
                && body.colliders().stream()
                        .allMatch(collider -> collider.form().solid().mass() == 0)) {
            throw body.colliders()
                    .get(0)
                    .placed()
                    .prim()
                    .error(
                            "this collider is flat or has no size, so the dynamic body " + body.placed()
                                    + " has no volume",
                            "Give it a size along all three axes");
        }
    }
}
