package dev.scree.usd.inspect;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.usd.physics.ColliderPrim;
import dev.scree.usd.physics.JointPrim;
import dev.scree.usd.physics.PhysicsMaterial;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.RigidBody;
import dev.scree.usd.physics.StagePhysics;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The document of {@code inspect --json}. Its lists are made item by item as they are written. */
final class InspectionJson {
    private static final int FORMAT = 1;

    private final Inspection inspection;

    private InspectionJson(Inspection inspection) {
        this.inspection = inspection;
    }

    static Map<String, @Nullable Object> of(Inspection inspection) {
        return new InspectionJson(inspection).document();
    }

    private Map<String, @Nullable Object> document() {
        StagePhysics physics = inspection.physics();
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("upAxis", physics.units().upAxis());
        json.put("metersPerUnit", physics.units().metersPerUnit());
        json.put("kilogramsPerUnit", physics.units().kilogramsPerUnit());
        json.put("gravityMps2", vector(physics.gravityMps2()));
        List<JointPrim> joints = physics.joints().stream()
                .filter(joint -> !joint.kind().isEmpty())
                .toList();
        split(json, "bodies", "instancerBodies", physics.bodies(), RigidBody::placed, this::body);
        split(
                json,
                "staticColliders",
                "instancerColliders",
                physics.staticColliders(),
                ColliderPrim::placed,
                InspectionJson::collider);
        split(json, "joints", "instancerJoints", joints, JointPrim::placed, InspectionJson::joint);
        json.put("variantSets", physics.stage().variantSets());
        json.put("warnings", inspection.warnings());
        return json;
    }

    /** Puts what PointInstancers made under a key of its own, in their order. */
    private static <T> void split(
            Map<String, @Nullable Object> json,
            String key,
            String instancerKey,
            List<T> items,
            Function<T, PlacedPrim> placed,
            Function<T, Object> describe) {
        Predicate<T> fromInstancer = item -> placed.apply(item).isFromInstancer();
        json.put(key, lazily(sorted(items.stream().filter(fromInstancer.negate()), placed), describe));
        json.put(instancerKey, lazily(items.stream().filter(fromInstancer).toList(), describe));
    }

    private static <T> List<T> sorted(Stream<T> items, Function<T, PlacedPrim> placed) {
        return items.sorted(Comparator.comparing(item -> placed.apply(item).path()))
                .toList();
    }

    private static <T> Iterable<Object> lazily(List<T> items, Function<T, Object> describe) {
        return () -> items.stream().map(describe).iterator();
    }

    private Object body(RigidBody body) {
        Quat axes = body.pose().rotation().times(body.mass().principalAxes());
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("path", body.placed().path());
        json.put("massKg", body.mass().massKg());
        json.put("centerOfMassM", vector(body.centerOfMassInWorld()));
        json.put("inertiaKgM2", body.mass().inertiaKgM2());
        json.put("principalAxes", new double[] {axes.x(), axes.y(), axes.z(), axes.w()});
        json.put("kinematic", body.kinematic());
        json.put("anchored", inspection.anchored().contains(body.placed()));
        json.put(
                "colliders",
                lazily(sorted(body.enabledColliders().stream(), ColliderPrim::placed), InspectionJson::collider));
        return json;
    }

    private static Object collider(ColliderPrim collider) {
        Optional<PhysicsMaterial> material = Optional.ofNullable(collider.material());
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("path", collider.placed().path());
        json.put("shape", collider.form().kind());
        json.put("approximation", collider.approximation().orElse(null));
        json.put(
                "boundsM",
                collider.form()
                        .bounds()
                        .map(box -> List.of(vector(box.min()), vector(box.max())))
                        .orElse(null));
        // The schema stores these as floats, which print as their author typed them.
        json.put(
                "staticFriction",
                material.map(known -> (float) known.staticFriction()).orElse(null));
        json.put(
                "dynamicFriction",
                material.map(known -> (float) known.dynamicFriction()).orElse(null));
        json.put(
                "restitution",
                material.map(known -> (float) known.restitution()).orElse(null));
        json.put(
                "frictionCombine",
                material.map(PhysicsMaterial::frictionCombine).orElse(null));
        json.put(
                "restitutionCombine",
                material.map(PhysicsMaterial::restitutionCombine).orElse(null));
        return json;
    }

    private static Object joint(JointPrim joint) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("path", joint.placed().path());
        json.put("type", joint.kind());
        json.put(
                "body0",
                Optional.ofNullable(joint.first().body()).map(PlacedPrim::path).orElse(null));
        json.put(
                "body1",
                Optional.ofNullable(joint.second().body()).map(PlacedPrim::path).orElse(null));
        return json;
    }

    /** Without negative zeros. */
    private static Vec3 vector(Vec3 vector) {
        return vector.plus(Vec3.ZERO);
    }
}
