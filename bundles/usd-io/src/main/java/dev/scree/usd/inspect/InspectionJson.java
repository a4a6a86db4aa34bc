package dev.scree.usd.inspect;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Coordinate;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("upAxis", inspection.units().upAxis());
        json.put("metersPerUnit", inspection.units().metersPerUnit());
        json.put("kilogramsPerUnit", inspection.units().kilogramsPerUnit());
        json.put("gravityMps2", vector(inspection.gravityMps2()));
        split(json, "bodies", "instancerBodies", inspection.bodies(), InspectionJson::body);
        split(json, "staticColliders", "instancerColliders", inspection.staticColliders(), InspectionJson::collider);
        split(
                json,
                "joints",
                "instancerJoints",
                inspection.joints().stream()
                        .filter(joint -> !joint.kind().isEmpty())
                        .toList(),
                InspectionJson::joint);
        json.put("variantSets", inspection.variantSets());
        json.put("warnings", inspection.warnings());
        return json;
    }

    /** Puts what PointInstancers made under a key of its own, in their order. */
    private static <T extends Inspection.Facts> void split(
            Map<String, @Nullable Object> json,
            String key,
            String instancerKey,
            List<T> items,
            Function<T, Object> describe) {
        json.put(key, lazily(sorted(items.stream().filter(item -> !item.fromInstancer())), describe));
        json.put(
                instancerKey,
                lazily(items.stream().filter(Inspection.Facts::fromInstancer).toList(), describe));
    }

    private static <T extends Inspection.Facts> List<T> sorted(Stream<T> items) {
        return items.sorted(Comparator.comparing(Inspection.Facts::path)).toList();
    }

    private static <T> Iterable<Object> lazily(List<T> items, Function<T, Object> describe) {
        return () -> items.stream().map(describe).iterator();
    }

    private static Object body(Inspection.BodyFacts body) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("path", body.path());
        json.put("positionM", vector(body.pose().position()));
        json.put("rotation", numbers(body.pose().rotation()));
        json.put("massKg", body.mass().massKg());
        json.put("centerOfMassM", vector(body.pose().transform(body.mass().centerOfMassM())));
        json.put("inertiaKgM2", body.mass().inertiaKgM2());
        json.put(
                "principalAxes",
                numbers(body.pose().rotation().times(body.mass().principalAxes())));
        json.put("kinematic", body.kinematic());
        json.put("anchored", body.anchored());
        json.put("colliders", lazily(sorted(body.colliders().stream()), InspectionJson::collider));
        return json;
    }

    private static Object collider(Inspection.ColliderFacts collider) {
        Optional<Inspection.SurfaceFacts> surface = collider.surface();
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("path", collider.path());
        json.put("shape", collider.shape());
        json.put("approximation", collider.approximation().orElse(null));
        json.put(
                "boundsM",
                collider.bounds()
                        .get()
                        .map(box -> List.of(vector(box.min()), vector(box.max())))
                        .orElse(null));
        // USD stores these as floats, which print as their author typed them.
        json.put(
                "staticFriction",
                surface.map(known -> (float) known.staticFriction()).orElse(null));
        json.put(
                "dynamicFriction",
                surface.map(known -> (float) known.dynamicFriction()).orElse(null));
        json.put(
                "restitution", surface.map(known -> (float) known.restitution()).orElse(null));
        json.put(
                "frictionCombine",
                surface.map(Inspection.SurfaceFacts::frictionCombine).orElse(null));
        json.put(
                "restitutionCombine",
                surface.map(Inspection.SurfaceFacts::restitutionCombine).orElse(null));
        return json;
    }

    private static Object joint(Inspection.JointFacts joint) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("path", joint.path());
        json.put("type", joint.kind());
        json.put("body0", joint.body0().orElse(null));
        json.put("body1", joint.body1().orElse(null));
        json.put("positionM", vector(joint.frame().position()));
        json.put("axis", vector(joint.frame().rotation().rotate(Vec3.UNIT_X)));
        Optional<Coordinate> only = joint.coordinates().stream()
                .findFirst()
                .filter(first -> joint.coordinates().size() == 1);
        json.put("lower", only.map(Coordinate::lower).filter(Double::isFinite).orElse(null));
        json.put("upper", only.map(Coordinate::upper).filter(Double::isFinite).orElse(null));
        return json;
    }

    private static double[] numbers(Quat rotation) {
        return new double[] {rotation.x(), rotation.y(), rotation.z(), rotation.w()};
    }

    /** Without negative zeros. */
    private static Vec3 vector(Vec3 vector) {
        return vector.plus(Vec3.ZERO);
    }
}
