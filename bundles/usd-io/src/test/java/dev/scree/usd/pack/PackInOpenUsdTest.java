package dev.scree.usd.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.Progress;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.Surface;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Color;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.usd.UsdAssetReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What OpenUSD's own libraries and tools make of a pack. */
@Tag("peer")
class PackInOpenUsdTest {
    private static final int GRAINS = 4;
    /** OpenUSD's ComputeMassProperties takes an inertia shorter than this as not authored. */
    private static final double LEAST_INERTIA = 1e-5;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"usda, true", "usdc, true", "usdz, true", "usdc, false"})
    void openUsdSeesOurValuesAndNoFaultInAnyVariant(String extension, boolean moist) throws Exception {
        GrainPack pack = SamplePacks.pack(moist, GRAINS);
        Path file = write(pack, extension);
        assertThat(run("usdchecker", file)).contains("Success!").doesNotContainIgnoringCase("warn", "error", "fail");
        Path script = Path.of(System.getProperty("scree.root"), "bundles/usd-io/src/test/python/pack_facts.py");
        List<JsonValue> views =
                JsonReader.parse(run("python", script, file), script).items();
        assertThat(views).hasSize(moist ? 5 : 1);
        for (JsonValue view : views) {
            assertThat(view.get("complaints").items()).map(JsonValue::text).isEmpty();
            assertThat(view.get("prototypes").number())
                    .as("each render mesh is shared")
                    .isEqualTo(pack.shapes().size());
            String variant = view.get("variant").text().toUpperCase(Locale.ROOT);
            for (int i = 0; i < GRAINS; i++) {
                Grain grain = pack.grains().get(i);
                Moisture state = variant.isEmpty() ? grain.moisture() : Moisture.valueOf(variant);
                assertMass(view.get("grains").items().get(i), grain, state);
                assertSurface(view.get("grains").items().get(i), pack, grain, state);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"usda, usdc, false", "usdc, usda, false", "usdz, usdc, true", "usdc, usda, true"})
    void aPackThatUsdcatRewroteReadsTheSame(String ours, String theirs, boolean flatten) throws Exception {
        GrainPack pack = SamplePacks.pack(true, GRAINS);
        Path rewritten = folder.resolve("rewritten." + theirs);
        List<Object> arguments = new ArrayList<>(List.of(write(pack, ours), "-o", rewritten));
        if (flatten) {
            arguments.add("--flatten");
        }
        run("usdcat", arguments.toArray());
        SamplePacks.assertHolds(new UsdAssetReader().read(rewritten, ReadOptions.standard()), pack, Grain::moisture);
    }

    /** usdchecker passes anything in a schema that it does not know, so each name, type and value is asserted. */
    @ParameterizedTest
    @CsvSource({"usda, true", "usdc, false", "usdz, false"})
    void theDeformableLayerHoldsWhatOmniPhysicsReads(String extension, boolean moist) throws Exception {
        GrainPack pack = SamplePacks.elastic(moist, GRAINS);
        Path layer = new UsdPackWriter()
                .writeDeformable(pack, write(pack, extension))
                .orElseThrow();
        assertThat(run("usdchecker", layer)).contains("Success!");
        Path script = Path.of(System.getProperty("scree.root"), "bundles/usd-io/src/test/python/layer_facts.py");
        JsonValue facts = JsonReader.parse(run("python", script, layer), script);
        assertThat(texts(facts.get("subLayers"))).containsExactly("./pack." + extension);
        assertThat(texts(facts.get("stage"))).containsExactly("World", "Z");
        assertThat(facts.get("metersPerUnit").number()).isEqualTo(1);
        assertThat(facts.get("hull").get("active").flag()).isFalse();

        JsonValue body = facts.get("body");
        assertThat(texts(body.get("schemas")))
                .contains("OmniPhysicsDeformableBodyAPI")
                .doesNotContain("PhysicsRigidBodyAPI", "PhysicsMassAPI");
        assertThat(values(body, "omniphysics:deformableBodyEnabled", "bool").items())
                .map(JsonValue::flag)
                .containsExactly(true);
        assertFloat(body, "omniphysics:mass", pack.grains().get(0).massesKg().get(Moisture.DRY));
        assertTetMesh(facts);
        assertBindPose(facts.get("render"));
        assertDeformableMaterial(facts.get("material"));
    }

    private static void assertTetMesh(JsonValue facts) {
        JsonValue solid = facts.get("solid");
        assertThat(solid.get("type").text()).isEqualTo("TetMesh");
        assertThat(texts(solid.get("schemas"))).contains("OmniPhysicsVolumeDeformableSimAPI", "PhysicsCollisionAPI");
        assertThat(texts(values(solid, "purpose", "token"))).containsExactly("guide");
        for (String name : List.of("points", "omniphysics:restShapePoints")) {
            assertThat(values(solid, name, "point3f[]").numbers())
                    .containsExactly(SamplePacks.TETRAHEDRA.nodes(), within(1e-7));
        }
        for (String name : List.of("tetVertexIndices", "omniphysics:restTetVtxIndices")) {
            assertThat(values(solid, name, "int4[]").numbers())
                    .isEqualTo(Arrays.stream(SamplePacks.TETRAHEDRA.tetrahedra())
                            .asDoubleStream()
                            .toArray());
        }
        assertThat(facts.get("inverted").items()).isEmpty();
        assertThat(faces(values(solid, "surfaceFaceVertexIndices", "int3[]")))
                .containsExactlyInAnyOrderElementsOf(faces(facts.get("faces")));
        assertBindPose(solid);
    }

    private static void assertBindPose(JsonValue prim) {
        assertThat(prim.get("instanceProxy").flag()).isFalse();
        assertThat(texts(prim.get("schemas"))).contains("OmniPhysicsDeformablePoseAPI:custom");
        assertThat(texts(values(prim, "deformablePose:custom:omniphysics:purposes", "token[]")))
                .containsExactly("bindPose");
        assertThat(values(prim, "deformablePose:custom:omniphysics:points", "point3f[]")
                        .numbers())
                .isEqualTo(values(prim, "points", "point3f[]").numbers());
    }

    private static void assertDeformableMaterial(JsonValue material) {
        assertThat(texts(material.get("schemas")))
                .containsExactly(
                        "OmniPhysicsBaseMaterialAPI", "OmniPhysicsDeformableMaterialAPI", "PhysxDeformableMaterialAPI");
        assertFloat(material, "omniphysics:density", 1400 * 6 / Math.PI);
        assertFloat(material, "omniphysics:staticFriction", 0.5);
        assertFloat(material, "omniphysics:dynamicFriction", 0.5);
        assertFloat(material, "omniphysics:youngsModulus", 5e5);
        assertFloat(material, "omniphysics:poissonsRatio", 0.375);
        assertFloat(material, "physxDeformableMaterial:elasticityDamping", 0.0625);
        assertThat(material.get("attributes").members())
                .as("and no restitution")
                .hasSize(6);
    }

    private static void assertFloat(JsonValue prim, String name, double expected) {
        assertThat(values(prim, name, "float").numbers())
                .containsExactly(new double[] {expected}, within(1e-6 * expected));
    }

    private static JsonValue values(JsonValue prim, String name, String type) {
        JsonValue attribute = prim.get("attributes").members().get(name);
        assertThat(attribute).as(name).isNotNull();
        assertThat(attribute.get("type").text()).as(name).isEqualTo(type);
        return attribute.get("values");
    }

    private static List<String> texts(JsonValue list) {
        return list.items().stream().map(JsonValue::text).toList();
    }

    /** Each from its lowest node, which keeps its winding. */
    private static List<List<Double>> faces(JsonValue indices) {
        double[] corners = indices.numbers();
        return IntStream.range(0, corners.length / 3)
                .mapToObj(face -> {
                    List<Double> nodes = new ArrayList<>(Arrays.stream(corners, 3 * face, 3 * face + 3)
                            .boxed()
                            .toList());
                    Collections.rotate(nodes, -nodes.indexOf(Collections.min(nodes)));
                    return nodes;
                })
                .toList();
    }

    private static void assertMass(JsonValue facts, Grain grain, Moisture state) {
        double massKg = grain.massesKg().get(state);
        Vec3 inertia = SamplePacks.UNIT_INERTIA.times(massKg * grain.diameterM() * grain.diameterM());
        Quat axes = SamplePacks.AXES;
        assertThat(facts.get("mass").number()).isEqualTo((float) massKg);
        SamplePacks.assertClose(facts.get("centre").vector(), SamplePacks.CENTRE.times(grain.diameterM()));
        assertThat(facts.get("axes").numbers())
                .containsExactly(new double[] {axes.x(), axes.y(), axes.z(), axes.w()}, within(1e-7));
        assertThat(facts.get("inertiaFromCollider").flag()).isEqualTo(inertia.length() < LEAST_INERTIA);
        if (inertia.length() >= LEAST_INERTIA) {
            SamplePacks.assertClose(facts.get("inertia").vector(), inertia);
        }
    }

    private static void assertSurface(JsonValue facts, GrainPack pack, Grain grain, Moisture state) {
        Surface surface = pack.surfaces().get(state);
        Color color = grain.color().times(surface.albedoFactor());
        assertThat(facts.get("staticFriction").number())
                .isEqualTo((float) surface.material().staticFriction());
        assertThat(facts.get("dynamicFriction").number())
                .isEqualTo((float) surface.material().dynamicFriction());
        assertThat(facts.get("restitution").number())
                .isEqualTo((float) surface.material().restitution());
        assertThat(facts.get("roughness").number()).isEqualTo((float) surface.roughness());
        SamplePacks.assertClose(facts.get("color").vector(), new Vec3(color.red(), color.green(), color.blue()));
        assertThat(facts.get("purposes").items()).map(JsonValue::text).containsExactly("default", "guide");
        assertThat(facts.get("labels").items()).map(JsonValue::text).isEqualTo(pack.labels());
        assertThat(facts.get("moisture").text()).isEqualTo(state.id());
        assertThat(facts.get("mineral").text()).isEqualTo(SamplePacks.AWKWARD_TEXT);
    }

    private Path write(GrainPack pack, String extension) {
        Path file = folder.resolve("pack." + extension);
        new UsdPackWriter().write(pack, file, Progress.NONE);
        return file;
    }

    /** Runs one of OpenUSD's programs, which must succeed without a warning, and returns what it printed. */
    private String run(String program, Object... arguments) throws IOException, InterruptedException {
        Path errors = folder.resolve("errors.txt");
        List<String> command = Stream.concat(
                        Stream.of(Path.of(System.getProperty("scree.peers"), "bin", program)), Stream.of(arguments))
                .map(Object::toString)
                .toList();
        Process process =
                new ProcessBuilder(command).redirectError(errors.toFile()).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output + Files.readString(errors)).isZero();
        assertThat(Files.readString(errors)).isEmpty();
        return output;
    }
}
