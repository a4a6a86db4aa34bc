package dev.scree.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.Progress;
import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.WorkingScale;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import dev.scree.engine.physx.PhysxEngine;
import dev.scree.export.Bench.Export;
import dev.scree.files.JsonValue;
import dev.scree.geometry.BodySize;
import dev.scree.geometry.Medians;
import dev.scree.usd.UsdAssetReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayersTest {
    private static final double GRAVITY = 9.81;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"physx", "newton"})
    void aScaledLayerReadsBackAsTheChosenVariantInTheUnitsThatItStates(String format) throws Exception {
        Path pack = Bench.pack("beach_sand", folder, GrainRequest.Builder::moisture);
        Export export = Bench.export(pack, format, folder.resolve("out"), "--variant", "moisture=wet");

        Scene real = new UsdAssetReader()
                .read(pack, ReadOptions.builder().variant("moisture", "wet").build())
                .scene();
        Scene scaled = Bench.read(export.file()).scene();
        assertThat(export.length()).isEqualTo(100);
        assertThat(Files.readString(export.file())).contains("lengths x 100,");
        assertThat(scaled.gravityMps2().z()).isCloseTo(-100 * GRAVITY, withinPercentage(1e-3));
        assertThat(scaled.bodies()).hasSameSizeAs(real.bodies());
        for (int index = 0; index < real.bodies().size(); index++) {
            Body before = real.bodies().get(index);
            Body after = scaled.bodies().get(index);
            assertThat(after.pose()
                            .position()
                            .minus(before.pose().position().times(100))
                            .length())
                    .isLessThan(1e-6);
            assertThat(BodySize.of(after).lengthM())
                    .isCloseTo(100 * BodySize.of(before).lengthM(), withinPercentage(1e-3));
            assertThat(after.colliders().get(0).material().restitution())
                    .isEqualTo(before.colliders().get(0).material().restitution());
            if (before.mass().isPresent()) {
                MassProperties expected = before.mass().get().scaled(100, export.mass());
                MassProperties found = after.mass().orElseThrow();
                assertThat(found.massKg()).isCloseTo(expected.massKg(), withinPercentage(1e-3));
                assertThat(found.inertiaKgM2().minus(expected.inertiaKgM2()).length())
                        .isLessThan(1e-5 * expected.inertiaKgM2().length());
                assertThat(found.centerOfMassM().minus(expected.centerOfMassM()).length())
                        .isLessThan(1e-7);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"crushed_gravel", "wheat", "beach_sand"})
    void aPhysxLayerPassesThePileCheckInItsOwnUnitsAtItsOwnFixedStep(String preset) throws Exception {
        Export export = Bench.export(Bench.pack(preset, folder, UnaryOperator.identity()), "physx", folder);
        Settings step = Settings.NONE.with(
                "step", export.json().get("settings").get("step").number());
        Job job = Job.builder("pile")
                .asset(export.file())
                .engine("physx")
                .simulation(SimulationOptions.builder().engineSettings(step).build())
                .build();

        Result result = Bench.executor(List.of(new Unscaled(new PhysxEngine()))).execute(job, Progress.NONE);
        assertThat(result.status()).as(result.reason()).isEqualTo(Status.PASS);
        assertThat(result.settings()).containsEntry("lengthScale", 1.0).containsEntry("massScale", 1.0);
    }

    @Test
    void aLayerBesideItsPackLeavesThePackTheFoldersAsset() throws Exception {
        Path pack = Bench.pack("glass_beads", folder, UnaryOperator.identity());
        Path layer = Bench.export(folder, "physx", folder).file();

        assertThat(new UsdAssetReader().dependencies(layer)).isEmpty();
        assertThat(Bench.export(folder, "newton", folder).json().get("source").text())
                .isEqualTo(pack.getFileName().toString());
    }

    @Test
    @Tag("peer")
    void openUsdReadsEachSchemaAndAttributeOfAPacksLayers() throws Exception {
        Path pack = Bench.pack("crushed_gravel", folder, UnaryOperator.identity());
        List<Body> grains = Bench.dynamicBodies(pack);
        List<BodySize> sizes = grains.stream().map(BodySize::of).toList();
        double thickness = Medians.of(sizes.stream().mapToDouble(BodySize::thicknessM));
        double thinnest = sizes.stream().mapToDouble(BodySize::thicknessM).min().orElseThrow();
        double size = Medians.of(sizes.stream().mapToDouble(BodySize::diameterM));
        double highest = grains.stream()
                .mapToDouble(grain -> grain.pose().position().z())
                .max()
                .orElseThrow();
        double leastRate = Math.sqrt(2 * GRAVITY * highest) / (0.2 * thickness);

        JsonValue physx = open(Bench.export(pack, "physx", folder.resolve("out")));
        assertThat(physx.get("subLayers").plain()).isEqualTo(List.of("../crushed_gravel.usdc"));
        assertThat(physx.get("defaultPrim").text()).isEqualTo("/World");
        assertThat(physx.get("upAxis").text()).isEqualTo("Z");
        assertThat(physx.get("metersPerUnit").number()).isEqualTo(1);
        assertThat(physx.get("scree").get("lengthScale").number()).isEqualTo(1);
        JsonValue scene = prim(physx, "/World/PhysicsScene", "PhysxSceneAPI");
        double rate = value(scene, "uint", "physxScene:timeStepsPerSecond").number();
        assertThat(rate).isBetween(leastRate, leastRate + 61);
        assertThat(value(scene, "token", "physxScene:solverType").text()).isEqualTo("PGS");
        assertFloat(scene, "physxScene:bounceThreshold", 0.25 * Math.sqrt(2 * GRAVITY * thickness));
        assertFloat(scene, "physxScene:frictionOffsetThreshold", 0.04 * thickness);
        assertFloat(scene, "physxScene:frictionCorrelationDistance", 0.025 * thickness);
        assertFloat(
                prim(physx, "/World/Ground", "PhysxCollisionAPI"), "physxCollision:contactOffset", 0.05 * thickness);
        for (Body grain : grains) {
            JsonValue body = prim(physx, grain.path(), "PhysicsRigidBodyAPI", "PhysxRigidBodyAPI");
            assertFloat(body, "physics:mass", grain.mass().orElseThrow().massKg());
            assertThat(value(body, "int", "physxRigidBody:solverPositionIterationCount")
                            .number())
                    .isEqualTo(16);
            assertThat(value(body, "int", "physxRigidBody:solverVelocityIterationCount")
                            .number())
                    .isEqualTo(4);
            assertThat(value(body, "bool", "physxRigidBody:enableGyroscopicForces")
                            .flag())
                    .isTrue();
            assertFloat(body, "physxRigidBody:maxDepenetrationVelocity", 0.02 * thickness * rate);
            assertFloat(body, "physxRigidBody:sleepThreshold", 0);
            assertFloat(body, "physxRigidBody:maxAngularVelocity", 1e7);
            assertFloat(
                    body, "physxRigidBody:angularDamping", 50 * 0.02 * thickness / size * Math.sqrt(GRAVITY / size));
            JsonValue hull = prim(
                    physx,
                    grain.path() + "/Collider",
                    "PhysicsCollisionAPI",
                    "PhysxCollisionAPI",
                    "PhysxConvexHullCollisionAPI");
            assertFloat(hull, "physxCollision:contactOffset", 0.05 * thickness);
            assertFloat(hull, "physxCollision:restOffset", 0);
            assertFloat(hull, "physxConvexHullCollision:minThickness", 0.1 * thinnest);
            assertThat(value(hull, "int", "physxConvexHullCollision:hullVertexLimit")
                            .number())
                    .isEqualTo(64);
        }

        JsonValue newton = open(Bench.export(pack, "newton", folder.resolve("out")));
        assertThat(value(prim(newton, "/World/PhysicsScene", "NewtonSceneAPI"), "int", "newton:timeStepsPerSecond")
                        .number())
                .isEqualTo(Math.max(1000, rate));
        JsonValue material = prim(newton, "/World/Materials/dry", "PhysicsMaterialAPI", "NewtonMaterialAPI");
        assertFloat(material, "newton:rollingFriction", 0.02 * thickness);
        assertFloat(material, "newton:torsionalFriction", 0.02 * thickness);
        double gap = Math.min(0.0005, thinnest / 4);
        assertFloat(prim(newton, "/World/Ground", "NewtonCollisionAPI"), "newton:contactGap", gap);
        for (Body grain : grains) {
            JsonValue hull = prim(newton, grain.path() + "/Collider", "NewtonCollisionAPI", "NewtonMeshCollisionAPI");
            assertFloat(hull, "newton:contactGap", gap);
            assertThat(value(hull, "int", "newton:maxHullVertices").number()).isEqualTo(64);
        }
    }

    @Test
    @Tag("peer")
    void anArticulationGetsItsIterationsOnItsRoot() throws Exception {
        Path asset = Files.writeString(
                folder.resolve("pair.usda"),
                "#usda 1.0\n(metersPerUnit = 1)\ndef \"Pair\" (prepend apiSchemas = [\"PhysicsArticulationRootAPI\"]; references = @%s@) {}"
                        .formatted(Bench.PROPS.resolve("hinged_pair.usda").toAbsolutePath()));

        JsonValue root = prim(open(Bench.export(asset, "physx", folder)), "/Pair", "PhysxArticulationAPI");

        assertThat(value(root, "int", "physxArticulation:solverPositionIterationCount")
                        .number())
                .isEqualTo(32);
    }

    @Test
    @Tag("peer")
    void aLayerReachesIntoInstancesAndKeepsTheStagesUnitsAndItsOwnOffsets() throws Exception {
        JsonValue stage = open(Bench.export(Bench.SCENES.resolve("instances.usda"), "physx", folder));

        assertThat(stage.get("upAxis").text()).isEqualTo("Y");
        assertThat(stage.get("metersPerUnit").number()).isEqualTo(0.01);
        assertThat(prim(stage, "/PhysicsScene", "PhysxSceneAPI").get("type").text())
                .isEqualTo("PhysicsScene");
        assertFloat(prim(stage, "/Top/Shared/Shape", "PhysxCollisionAPI"), "physxCollision:contactOffset", 0.5);
        assertFloat(prim(stage, "/Top/Many/One", "PhysxRigidBodyAPI"), "physxCollision:contactOffset", 2);
        JsonValue floor = prim(stage, "/Floor", "PhysicsCollisionAPI");
        assertThat(value(floor, "token", "axis").text()).isEqualTo("Y");
        assertThat(floor.get("origin").numbers()).containsExactly(new double[] {0, -25, 0}, within(1e-6));
    }

    /** An engine that is given a scene in the units of its file. */
    private record Unscaled(Engine real) implements Engine {
        @Override
        public String id() {
            return real.id();
        }

        @Override
        public String version() {
            return real.version();
        }

        @Override
        public Set<Capability> capabilities() {
            return real.capabilities();
        }

        @Override
        public WorkingScale workingScale() {
            return WorkingScale.ANY;
        }

        @Override
        public List<Setting> settings() {
            return real.settings();
        }

        @Override
        public Simulation open(Scene scene, EngineSetup setup) {
            return real.open(scene, setup);
        }
    }

    private static JsonValue open(Export export) throws Exception {
        JsonValue stage = Bench.python("read_layer.py", export.file());
        assertThat(stage.get("errors").items()).isEmpty();
        return stage;
    }

    private static JsonValue prim(JsonValue stage, String path, String... schemas) {
        JsonValue prim = stage.get("prims").get(path);
        assertThat(prim.get("schemas").items()).map(JsonValue::text).contains(schemas);
        return prim;
    }

    private static JsonValue value(JsonValue prim, String type, String name) {
        assertThat(prim.get(name).get("type").text()).as(name).isEqualTo(type);
        return prim.get(name).get("value");
    }

    private static void assertFloat(JsonValue prim, String name, double expected) {
        assertThat(value(prim, "float", name).number()).as(name).isCloseTo(expected, within(1e-5 * expected));
    }

    @ParameterizedTest
    @CsvSource({"physx, '', 1", "newton, 'customData = {dictionary physics = {bool localSpaceVelocities = 0}}', 0"})
    void aLayerSaysInWhichAxesAVelocityIs(String format, String mark, double alongY) throws Exception {
        Path asset = Files.writeString(
                folder.resolve("box.usda"),
                """
    #usda 1.0
    (
        metersPerUnit = 1
        upAxis = "Z"
    )
    def Cube "Box" (
        prepend apiSchemas = ["PhysicsRigidBodyAPI", "PhysicsCollisionAPI"]
        %s
    ) {
        vector3f physics:velocity = (1, 0, 0)
        float xformOp:rotateZ = 90
        uniform token[] xformOpOrder = ["xformOp:rotateZ"]
    }
    """
                        .formatted(mark));

        Path layer = Bench.export(asset, format, folder.resolve("out")).file();

        assertThat(Files.readString(layer)).containsPattern("localSpaceVelocities = (1|true)");
        assertThat(Bench.dynamicBodies(layer)
                        .get(0)
                        .linearVelocityMps()
                        .minus(new Vec3(1 - alongY, alongY, 0))
                        .length())
                .isLessThan(1e-6);
    }
}
