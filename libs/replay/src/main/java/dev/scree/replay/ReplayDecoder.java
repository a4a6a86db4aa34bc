package dev.scree.replay;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.files.JsonValue;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a replay from JSON, with or without the keys that Scree adds. */
final class ReplayDecoder {
    private static final String FIX = "Record it again";

    private ReplayDecoder() {}

    static Replay decode(JsonValue json) {
        json.find("format")
                .filter(format -> format.number() > ReplayFile.FORMAT)
                .ifPresent(format -> {
                    throw format.refusal(
                            "this replay is of a newer format than " + ReplayFile.FORMAT, "Use a newer Scree");
                });
        List<JsonValue> variants = json.find("variants")
                .orElseThrow(() ->
                        json.refusal("it is not a replay: it has no \"variants\"", "Name a file that --record wrote"))
                .items();
        Map<String, String> versions = new TreeMap<>();
        ReplayFile.VERSION_KEYS.forEach(
                (program, key) -> json.find(key).ifPresent(value -> versions.put(program, value.text())));
        json.find("versions")
                .ifPresent(all -> all.members().forEach((program, value) -> versions.put(program, value.text())));
        return new Replay(
                textOrNull(json, "script"),
                textOrNull(json, "script_sha256"),
                versions,
                variants.stream()
                        .map(variant -> checked(variant, () -> variant(variant)))
                        .toList());
    }

    private static ReplayVariant variant(JsonValue json) {
        int frames = count(json.get("frames"));
        return new ReplayVariant(
                json.get("label").text(),
                json.get("fps").positive(),
                flag(json, "ghost"),
                json.find("slot").map(ReplayDecoder::count).orElse(null),
                textOrNull(json, "scene"),
                track(json.get("poses"), frames, count(json.get("bodies")), ReplayVariant.POSE_WIDTH),
                list(json, "names", JsonValue::text),
                list(json, "joints", ReplayDecoder::joint),
                list(json, "shapes", shape -> checked(shape, () -> shape(shape))),
                list(json, "metric", ReplayDecoder::metric),
                list(json, "awake", ReplayDecoder::counts),
                json.find("particles")
                        .map(particles -> particles(particles, frames))
                        .orElse(null),
                json.find("wall_s").map(JsonValue::number).orElse(0.0),
                flag(json, "overflow"));
    }

    private static ReplayJoint joint(JsonValue json) {
        return new ReplayJoint(
                json.get("name").text(),
                count(json.get("b")),
                json.get("point").vector(),
                json.get("axis").vector(),
                flag(json, "turns"));
    }

    private static ReplayShape shape(JsonValue json) {
        JsonValue code = json.get("t");
        ShapeType type = ShapeType.of(count(code))
                .orElseThrow(() -> code.refusal("unknown shape type " + code.plain(), "Use 1 or 3 to 10"));
        double[] pose = json.get("x").numbers();
        if (pose.length != ReplayVariant.POSE_WIDTH) {
            throw json.get("x").refusal("a pose has " + pose.length + " numbers", "Write 7: position, then rotation");
        }
        return new ReplayShape(
                json.get("b").count(ReplayShape.STATIC, Integer.MAX_VALUE),
                type,
                json.get("s").vector(),
                new Pose(Vec3.from(pose, 0), new Quat(pose[3], pose[4], pose[5], pose[6])),
                type.isMesh() ? mesh(json) : null,
                flag(json, "visual"));
    }

    private static TriangleMesh mesh(JsonValue shape) {
        double[] coordinates = shape.get("v").numbers();
        float[] points = new float[coordinates.length];
        for (int i = 0; i < points.length; i++) {
            points[i] = (float) coordinates[i];
        }
        return new TriangleMesh(
                points,
                shape.get("i").items().stream().mapToInt(ReplayDecoder::count).toArray());
    }

    private static Map<String, Double> metric(JsonValue json) {
        Map<String, Double> values = new LinkedHashMap<>();
        json.members().forEach((name, value) -> values.put(name, value.plain() == null ? Double.NaN : value.number()));
        return Collections.unmodifiableMap(values);
    }

    private static Particles particles(JsonValue json, int frames) {
        return new Particles(
                track(json.get("frames"), frames, count(json.get("count")), Particles.WIDTH),
                json.get("radius").number(),
                list(json, "tris", ReplayDecoder::count));
    }

    private static Track track(JsonValue json, int frames, int items, int width) {
        return checked(json, () -> Track.decode(frames, items, width, json.text()));
    }

    /** Words what a constructor refuses as a fault at this place in the file. */
    private static <T> T checked(JsonValue place, Supplier<T> construct) {
        try {
            return construct.get();
        } catch (IllegalArgumentException broken) {
            throw place.refusal(String.valueOf(broken.getMessage()), FIX);
        }
    }

    private static <T> List<T> list(JsonValue json, String key, Function<JsonValue, T> convert) {
        return json.find(key)
                .map(all -> all.items().stream().map(convert).toList())
                .orElse(List.of());
    }

    private static List<Integer> counts(JsonValue json) {
        return json.items().stream().map(ReplayDecoder::count).toList();
    }

    private static int count(JsonValue json) {
        return json.count(0, Integer.MAX_VALUE);
    }

    private static boolean flag(JsonValue json, String key) {
        return json.find(key).map(JsonValue::flag).orElse(false);
    }

    private static @Nullable String textOrNull(JsonValue json, String key) {
        return json.find(key).map(JsonValue::text).orElse(null);
    }
}
