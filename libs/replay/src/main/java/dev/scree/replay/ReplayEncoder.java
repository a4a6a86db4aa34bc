package dev.scree.replay;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.files.JsonWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a replay into values for {@link JsonWriter}. Numbers keep significant digits, so that sand survives. */
final class ReplayEncoder {
    private static final double DEFAULT_FPS = 30;
    private static final MathContext MEASURE = new MathContext(6);
    private static final MathContext PLACEMENT = new MathContext(7);
    /** For the vertices of hulls, which lie within 1 of their origin. A terrain's details need more. */
    private static final MathContext HULL_VERTEX = new MathContext(5);

    private ReplayEncoder() {}

    static Map<String, @Nullable Object> encode(Replay replay) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("format", ReplayFile.FORMAT);
        json.put("script", replay.input());
        json.put("script_sha256", replay.inputSha256());
        ReplayFile.VERSION_KEYS.forEach(
                (program, key) -> json.put(key, replay.versions().get(program)));
        json.put("versions", replay.versions());
        json.put(
                "fps",
                exact(
                        replay.variants().isEmpty()
                                ? DEFAULT_FPS
                                : replay.variants().get(0).fps()));
        json.put("variants", lazily(replay.variants(), ReplayEncoder::variant));
        return json;
    }

    private static Map<String, @Nullable Object> variant(ReplayVariant variant) {
        Particles particles = variant.particles();
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("label", variant.label());
        json.put("fps", exact(variant.fps()));
        json.put("ghost", variant.ghost());
        json.put("slot", variant.slot());
        json.put("scene", variant.scene());
        json.put("bodies", variant.bodies());
        json.put("names", variant.names());
        if (!variant.joints().isEmpty()) {
            json.put("joints", lazily(variant.joints(), ReplayEncoder::joint));
        }
        json.put("frames", variant.frames());
        json.put("poses", variant.poses().encoded());
        json.put("shapes", lazily(variant.shapes(), ReplayEncoder::shape));
        json.put("metric", lazily(variant.metrics(), ReplayEncoder::metric));
        json.put("awake", variant.awake().isEmpty() ? null : variant.awake());
        json.put("particles", particles == null ? null : particles(particles));
        json.put("wall_s", Math.round(variant.wallSeconds() * 1e3) / 1e3);
        json.put("overflow", variant.overflow());
        return json;
    }

    private static Map<String, Object> joint(ReplayJoint joint) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", joint.name());
        json.put("b", joint.body());
        json.put("point", rounded(joint.pointM()));
        json.put("axis", rounded(joint.axis()));
        json.put("turns", joint.turns());
        return json;
    }

    private static List<Number> rounded(Vec3 vector) {
        return rounded(DoubleStream.of(vector.x(), vector.y(), vector.z()), PLACEMENT);
    }

    private static Map<String, Object> shape(ReplayShape shape) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("b", shape.body());
        json.put("t", shape.type().code());
        json.put("s", rounded(shape.size()));
        json.put("x", rounded(Arrays.stream(Recorder.flat(shape.pose())), PLACEMENT));
        if (shape.visualOnly()) {
            json.put("visual", true);
        }
        TriangleMesh mesh = shape.mesh();
        if (mesh != null) {
            float[] points = mesh.points();
            json.put(
                    "v",
                    rounded(
                            IntStream.range(0, points.length).mapToDouble(index -> points[index]),
                            shape.type() == ShapeType.MESH ? MEASURE : HULL_VERTEX));
            json.put("i", mesh.triangles());
        }
        return json;
    }

    private static Map<String, Number> metric(Map<String, Double> values) {
        Map<String, Number> json = new LinkedHashMap<>();
        values.forEach((name, value) -> json.put(name, rounded(value, MEASURE)));
        return json;
    }

    private static Map<String, @Nullable Object> particles(Particles particles) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("count", particles.positions().items());
        json.put("frames", particles.positions().encoded());
        json.put("radius", rounded(particles.radiusM(), MEASURE));
        json.put("tris", particles.triangles().isEmpty() ? null : particles.triangles());
        return json;
    }

    /** Converts one item at a time as it is written. */
    private static <T> Iterable<Object> lazily(List<T> items, Function<T, Object> convert) {
        return () -> items.stream().map(convert).iterator();
    }

    private static List<Number> rounded(DoubleStream values, MathContext digits) {
        return values.mapToObj(value -> rounded(value, digits)).toList();
    }

    private static Number rounded(double value, MathContext digits) {
        return Double.isFinite(value)
                ? exact(BigDecimal.valueOf(value).round(digits).doubleValue())
                : Double.valueOf(value);
    }

    /** Whole numbers are written without a decimal point. */
    private static Number exact(double value) {
        if (value == (int) value) {
            return (int) value;
        }
        return value;
    }
}
