package dev.scree.sand.output;

import dev.scree.api.Progress;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandObstacle;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.sand.run.PresentGrains;
import dev.scree.sand.run.Recording;
import dev.scree.sand.scene.GrainMaterial;
import dev.scree.sand.scene.SandScene;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.LayerFormat;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.Texts;
import dev.scree.usd.layer.TimeSamples;
import dev.scree.usd.layer.Token;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.ValueType;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** Writes an animated PointInstancer of unit spheres, and the obstacles as meshes. A time code is a frame. */
@Component
public final class UsdWriter implements RecordingWriter {
    private static final UsdPath GRAINS = UsdPath.parse("/Sand/Grains");

    public UsdWriter() {}

    @Override
    public Set<String> formats() {
        return Set.of("usd");
    }

    @Override
    public List<String> outputs(String format) {
        return List.of("sand.usdc");
    }

    @Override
    public Path write(String format, Recording recording, Path folder, Progress progress) {
        SandScene scene = recording.scene();
        PrimSpec sand = new PrimSpec("Sand", Specifier.DEF, "Xform")
                .with(Fields.KIND, new Token("component"))
                .add(instancer(recording));
        for (int index = 0;
                index < ObstacleModels.visible(recording.last().obstacles()).size();
                index++) {
            sand.add(obstacle(recording, index));
        }
        List<Double> times = times(recording);
        Layer layer = new Layer();
        layer.root()
                .with(Fields.DEFAULT_PRIM, new Token(sand.name()))
                .with(Fields.UP_AXIS, new Token(scene.up().name()))
                .with(Fields.METERS_PER_UNIT, 1.0)
                .with(Fields.TIME_CODES_PER_SECOND, scene.timing().fps())
                .with(Fields.FRAMES_PER_SECOND, scene.timing().fps())
                .with("startTimeCode", 0.0)
                .with("endTimeCode", times.get(times.size() - 1))
                .add(sand);
        Path file = folder.resolve("sand.usdc");
        LayerFormat.USDC.write(layer, file);
        return file;
    }

    private static PrimSpec instancer(Recording recording) {
        SandFrame last = recording.last();
        List<Color> colors = recording.scene().materials().stream()
                .map(GrainMaterial::color)
                .distinct()
                .toList();
        PrimSpec prototypes = new PrimSpec("Prototypes", Specifier.DEF, "Scope");
        colors.forEach(color -> prototypes.add(ball("Grain" + colors.indexOf(color), color)));
        UsdPath[] targets = prototypes.children().stream()
                .map(ball -> GRAINS.child(prototypes.name()).child(ball.name()))
                .toArray(UsdPath[]::new);
        IntFunction<Object> indices =
                frame -> perGrain(recording, frame, ValueType.INT, present -> Arrays.stream(present.ids())
                        .map(grain -> colors.indexOf(last.color(grain)))
                        .toArray());
        IntFunction<Object> scales = frame -> perGrain(
                recording, frame, ValueType.FLOAT3, present -> scales(present.pick(recording.radii(frame), 1)));
        PrimSpec instancer = new PrimSpec(GRAINS.name(), Specifier.DEF, "PointInstancer")
                .add(PropertySpec.relationship("prototypes", targets))
                .add(sampledIfGrowing(recording, "protoIndices", "int[]", indices))
                .add(sampledIfGrowing(recording, "scales", "float3[]", scales))
                .add(sampled(
                        recording,
                        "positions",
                        "point3f[]",
                        frame -> perGrain(
                                recording,
                                frame,
                                ValueType.FLOAT3,
                                present -> present.pick(recording.positions(frame), 3))))
                .add(sampled(
                        recording,
                        "velocities",
                        "vector3f[]",
                        frame -> perGrain(
                                recording,
                                frame,
                                ValueType.FLOAT3,
                                present -> present.pick(recording.velocities(frame), 3))))
                .add(prototypes);
        if (last.removed() > 0) {
            instancer.add(sampled(
                    recording,
                    "ids",
                    "int64[]",
                    frame -> perGrain(recording, frame, ValueType.INT64, present -> Arrays.stream(present.ids())
                            .asLongStream()
                            .toArray())));
        }
        return instancer;
    }

    private static PrimSpec ball(String name, Color color) {
        return new PrimSpec(name, Specifier.DEF, "Sphere")
                .add(PropertySpec.attribute("radius", "double", 1.0))
                .add(PropertySpec.attribute(
                        "extent", "float3[]", Numeric.of(ValueType.FLOAT3, true, new float[] {-1, -1, -1, 1, 1, 1})))
                .add(PropertySpec.attribute(
                        "primvars:displayColor",
                        "color3f[]",
                        Numeric.of(
                                ValueType.FLOAT3,
                                true,
                                ObstacleModels.floats(color.red(), color.green(), color.blue()))));
    }

    private static PrimSpec obstacle(Recording recording, int index) {
        IntFunction<SandObstacle> inFrame =
                frame -> ObstacleModels.visible(recording.figures().get(frame).obstacles())
                        .get(index);
        SandObstacle first = inFrame.apply(0);
        TriangleMesh mesh = ObstacleModels.mesh(first, recording.scene());
        int[] corners = mesh.triangles();
        IntFunction<Object> turn = frame -> quatf(inFrame.apply(frame).pose().rotation());
        return new PrimSpec(first.name().replaceAll("\\W", "_") + "_" + index, Specifier.DEF, "Mesh")
                .add(PropertySpec.attribute("points", "point3f[]", Numeric.of(ValueType.FLOAT3, true, mesh.points())))
                .add(PropertySpec.attribute("faceVertexIndices", "int[]", Numeric.of(ValueType.INT, true, corners)))
                .add(PropertySpec.attribute(
                        "faceVertexCounts",
                        "int[]",
                        Numeric.of(
                                ValueType.INT,
                                true,
                                IntStream.generate(() -> 3)
                                        .limit(corners.length / 3)
                                        .toArray())))
                .add(PropertySpec.uniform("subdivisionScheme", "token", new Token("none")))
                .add(PropertySpec.uniform("doubleSided", "bool", true))
                .add(sampled(
                        recording,
                        "xformOp:translate",
                        "double3",
                        frame -> double3(inFrame.apply(frame).pose().position())))
                .add(
                        first.tool().isPresent()
                                ? sampled(recording, "xformOp:orient", "quatf", turn)
                                : PropertySpec.attribute("xformOp:orient", "quatf", turn.apply(0)))
                .add(PropertySpec.uniform(
                        "xformOpOrder", "token[]", Texts.tokens("xformOp:translate", "xformOp:orient")));
    }

    private static PropertySpec sampledIfGrowing(
            Recording recording, String name, String type, IntFunction<Object> value) {
        return recording.figures().get(0).count() == recording.last().count()
                        && recording.last().removed() == 0
                ? PropertySpec.attribute(name, type, value.apply(0))
                : sampled(recording, name, type, value);
    }

    private static PropertySpec sampled(Recording recording, String name, String type, IntFunction<Object> value) {
        List<Double> times = times(recording);
        return new PropertySpec(name, type, false, false)
                .with(
                        Fields.TIME_SAMPLES,
                        new TimeSamples(
                                times,
                                IntStream.range(0, times.size()).mapToObj(value).toList()));
    }

    private static List<Double> times(Recording recording) {
        return recording.figures().stream()
                .map(frame ->
                        (double) frame.steps() / recording.scene().timing().stepsPerFrame())
                .toList();
    }

    private static Numeric perGrain(Recording recording, int frame, ValueType type, Function<PresentGrains, ?> values) {
        return Numeric.lazyArray(
                type,
                recording.figures().get(frame).present(),
                () -> values.apply(new PresentGrains(recording.positions(frame))));
    }

    private static float[] scales(float[] radii) {
        float[] scales = new float[3 * radii.length];
        for (int at = 0; at < scales.length; at++) {
            scales[at] = radii[at / 3];
        }
        return scales;
    }

    private static Numeric double3(Vec3 vector) {
        return Numeric.of(ValueType.DOUBLE3, false, new double[] {vector.x(), vector.y(), vector.z()});
    }

    private static Numeric quatf(Quat turn) {
        return Numeric.of(ValueType.QUATF, false, ObstacleModels.floats(turn.w(), turn.x(), turn.y(), turn.z()));
    }
}
