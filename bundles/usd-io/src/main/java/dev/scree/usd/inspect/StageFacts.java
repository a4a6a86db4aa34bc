package dev.scree.usd.inspect;

import dev.scree.api.scene.Coordinate;
import dev.scree.usd.geom.MeshForm;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.physics.ColliderPrim;
import dev.scree.usd.physics.JointPrim;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.RigidBody;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.scene.SceneBuilder;
import dev.scree.usd.stage.Stage;
import dev.scree.usd.stage.Warnings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Inspects a USD stage. */
final class StageFacts {
    private StageFacts() {}

    /** Also refuses what has no bounds or no volume to report, which a check would list as a broken collider. */
    static Inspection of(Stage stage) {
        StagePhysics physics = StagePhysics.of(stage);
        physics.colliders().forEach(StageFacts::requirePoints);
        physics.bodies().forEach(StageFacts::requireVolume);
        Warnings warnings = physics.stage().warnings();
        SceneBuilder.Built built = SceneBuilder.build(physics, false);
        built.brokenColliders()
                .forEach((path, reason) -> warnings.add("Left out of simulations, because " + reason, path));
        Set<PlacedPrim> anchored = physics.joints().stream()
                .filter(JointPrim::anchors)
                .flatMap(joint -> joint.bodies().stream())
                .collect(Collectors.toSet());
        Map<String, List<Coordinate>> coordinates = new HashMap<>();
        built.scene().joints().forEach(joint -> coordinates.put(joint.path(), joint.coordinates()));
        StageUnits units = physics.units();
        return new Inspection(
                stage.file(),
                new Inspection.Units(units.upAxis(), units.metersPerUnit(), units.kilogramsPerUnit()),
                physics.gravityMps2(),
                physics.bodies().stream()
                        .map(body -> new Inspection.BodyFacts(
                                body.placed().path(),
                                body.placed().isFromInstancer(),
                                body.pose(),
                                body.mass(),
                                body.kinematic(),
                                anchored.contains(body.placed()),
                                body.enabledColliders().stream()
                                        .map(StageFacts::of)
                                        .toList()))
                        .toList(),
                built.scene().deformables(),
                physics.staticColliders().stream().map(StageFacts::of).toList(),
                physics.joints().stream()
                        .map(joint -> new Inspection.JointFacts(
                                joint.placed().path(),
                                joint.placed().isFromInstancer(),
                                joint.kind(),
                                joint.placed().prim().typeName(),
                                Optional.ofNullable(joint.first().body()).map(PlacedPrim::path),
                                Optional.ofNullable(joint.second().body()).map(PlacedPrim::path),
                                joint.second().frame(),
                                coordinates.getOrDefault(joint.placed().path(), List.of())))
                        .toList(),
                stage.variantSets(),
                warnings.lines());
    }

    private static Inspection.ColliderFacts of(ColliderPrim collider) {
        return new Inspection.ColliderFacts(
                collider.placed().path(),
                collider.placed().isFromInstancer(),
                collider.form().kind(),
                collider.approximation(),
                collider.form()::bounds,
                Optional.ofNullable(collider.material())
                        .map(known -> new Inspection.SurfaceFacts(
                                known.staticFriction(),
                                known.dynamicFriction(),
                                known.restitution(),
                                known.frictionCombine(),
                                known.restitutionCombine())));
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
