package dev.scree.usd.inspect;

import dev.scree.api.asset.Asset;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.Convex;
import dev.scree.usd.geom.MeshForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Inspects an asset of any other format, through its scene. */
final class SceneFacts {
    private SceneFacts() {}

    static Inspection of(Asset asset) {
        Scene scene = asset.scene();
        Pose toFile = new Pose(Vec3.ZERO, asset.fileToScene().inverse());
        Vec3 up = toFile.transform(Vec3.UNIT_Z);
        Set<Integer> anchored = scene.joints().stream()
                .filter(joint -> joint.type() == Joint.Type.FIXED && joint.bodyA() == Joint.WORLD)
                .map(Joint::bodyB)
                .collect(Collectors.toSet());
        List<Inspection.BodyFacts> bodies = new ArrayList<>();
        List<Inspection.ColliderFacts> fixed = new ArrayList<>();
        for (int index = 0; index < scene.bodies().size(); index++) {
            Body body = scene.bodies().get(index);
            Pose pose = toFile.times(body.pose());
            List<Inspection.ColliderFacts> colliders = body.colliders().stream()
                    .map(collider -> of(collider, pose, body.motion() == Body.Motion.DYNAMIC))
                    .toList();
            if (body.motion() == Body.Motion.STATIC || body.mass().isEmpty()) {
                fixed.addAll(colliders);
            } else {
                bodies.add(new Inspection.BodyFacts(
                        body.path(),
                        false,
                        pose,
                        body.mass().orElseThrow(),
                        body.motion() == Body.Motion.KINEMATIC,
                        anchored.contains(index),
                        colliders));
            }
        }
        IntFunction<Optional<Body>> side = index -> index == Joint.WORLD
                ? Optional.empty()
                : Optional.of(scene.bodies().get(index));
        List<String> warnings = new ArrayList<>(asset.warnings());
        asset.brokenColliders()
                .forEach((path, reason) -> warnings.add("Left out of simulations, because " + reason + ": " + path));
        scene.engineModel().ifPresent(model -> model.losses()
                .forEach(loss -> warnings.add("Outside " + model.engine() + ": " + loss)));
        return new Inspection(
                asset.file(),
                new Inspection.Units(up.x() > 0.5 ? "X" : up.y() > 0.5 ? "Y" : "Z", asset.metersPerUnit(), 1),
                toFile.transform(scene.gravityMps2()),
                bodies,
                scene.deformables(),
                fixed,
                scene.joints().stream()
                        .map(joint -> new Inspection.JointFacts(
                                joint.path(),
                                false,
                                lower(joint.type()),
                                joint.typeName(),
                                side.apply(joint.bodyA()).map(Body::path),
                                side.apply(joint.bodyB()).map(Body::path),
                                toFile.times(side.apply(joint.bodyB())
                                                .map(Body::pose)
                                                .orElse(Pose.IDENTITY))
                                        .times(joint.frameB()),
                                joint.coordinates()))
                        .toList(),
                Map.of(),
                warnings);
    }

    /** In USD's words. */
    private static Inspection.ColliderFacts of(Collider collider, Pose body, boolean dynamic) {
        Shape shape = collider.shape();
        Optional<String> approximation = shape instanceof Shape.Hull
                ? Optional.of(MeshForm.CONVEX_HULL)
                : shape instanceof Shape.Mesh
                        ? Optional.of(dynamic ? "convexDecomposition" : MeshForm.EXACT)
                        : Optional.empty();
        String kind = approximation.isPresent()
                ? "mesh"
                : shape instanceof Shape.Box
                        ? "cube"
                        : shape.getClass().getSimpleName().toLowerCase(Locale.ROOT);
        Material material = collider.material();
        return new Inspection.ColliderFacts(
                collider.path(),
                false,
                kind,
                approximation,
                () -> shape instanceof Shape.Plane
                        ? Optional.empty()
                        : Optional.of(Convex.of(shape).bounds(body.times(collider.pose()))),
                Optional.of(new Inspection.SurfaceFacts(
                        material.staticFriction(),
                        material.dynamicFriction(),
                        material.restitution(),
                        lower(material.frictionCombine()),
                        lower(material.restitutionCombine()))));
    }

    private static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
