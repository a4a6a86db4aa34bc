package dev.scree.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.scree.api.asset.ReadOptions;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.sand.SandDevice;
import dev.scree.api.sand.SandOptions;
import dev.scree.api.sand.SandSimulation;
import dev.scree.api.scene.Scene;
import dev.scree.api.soft.BodyMaker;
import dev.scree.api.soft.BodyRecipe;
import dev.scree.api.soft.BodyShape;
import dev.scree.api.soft.Minimizer;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBody;
import dev.scree.api.soft.SoftMaterial;
import dev.scree.api.soft.SoftSimulation;
import dev.scree.api.soft.SoftSimulator;
import dev.scree.engine.mujoco.MujocoEngine;
import dev.scree.sand.engine.SandEngine;
import dev.scree.sand.run.SceneSimulator;
import dev.scree.sand.solver.Devices;
import dev.scree.soft.body.AsperityBodies;
import dev.scree.soft.body.RandomPacker;
import dev.scree.soft.solver.PackingSimulator;
import dev.scree.usd.UsdAssetReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each engine and solver ends in the very state that {@code pinned-states.properties} records. */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
class PinnedStatesTest {
    private static final Path ROOT = Path.of(System.getProperty("scree.root"));
    private static final String SAMPLES = "distribution/src/test/formats/0.1.0/";
    private static final Map<String, String> SCENES = Map.of(
            "yard", "bundles/export/src/test/resources/yard.usda",
            "rice", SAMPLES + "pack-usdc/rice.usdc",
            "tray", SAMPLES + "tray/railway_ballast.usdc",
            "tomatoes", SAMPLES + "tomatoes/cherry_tomatoes_omniphysics.usdc",
            "balls", "testing/acceptance/src/test/resources/balls.usda");
    private static final Map<String, Engine> ENGINES =
            Map.of("physx", Lab.PHYSX, "bullet", Lab.BULLET, "mujoco", new MujocoEngine(), "sand", new SandEngine());

    @ParameterizedTest
    @CsvSource({
        "physx, yard, 1",
        "physx, rice, 0.3",
        "physx, tray, 0.1",
        "bullet, yard, 1",
        "bullet, rice, 0.3",
        "bullet, tray, 0.1",
        "mujoco, yard, 1",
        "mujoco, rice, 0.3",
        "mujoco, tray, 0.1",
        "mujoco, tomatoes, 0.15",
        "sand, balls, 0.5"
    })
    void engine(String engine, String scene, double seconds) throws IOException {
        assumeTrue(!engine.equals("mujoco") || SoftDropSuiteTest.wasBuiltWithMujoco());

        assumeTrue(!engine.equals("sand") || Devices.usual() == SandDevice.CPU);
        assertPinned(engine + "." + scene, run(engine, scene, seconds, SimulationOptions.standard()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"physx", "bullet", "mujoco"})
    void stock(String engine) throws IOException {
        assumeTrue(!engine.equals("mujoco") || SoftDropSuiteTest.wasBuiltWithMujoco());
        assertPinned(
                engine + ".stock",
                run(
                        engine,
                        "rice",
                        0.3,
                        SimulationOptions.builder().tuning(Tuning.STOCK).build()));
    }

    @ParameterizedTest
    @CsvSource({"sandstorm, " + SAMPLES + "sandstorm.json", "plate, examples/sand/plate.json"})
    void sandSolver(String name, String file) throws IOException {
        assumeTrue(Devices.usual() == SandDevice.CPU);
        try (SandSimulation sand = new SceneSimulator(null)
                .open(ROOT.resolve(file), SandOptions.builder().build())) {
            sand.advance(400);

            assertPinned(
                    "spheres." + name,
                    new StateHash()
                            .add(sand.frame().positionsM())
                            .add(sand.frame().velocitiesMps()));
        }
    }

    @ParameterizedTest
    @CsvSource({"rings, 2, false", "shells, 3, false", "clumps, 3, true"})
    void softSolver(String name, int dimensions, boolean rigid) throws IOException, InterruptedException {
        BodyMaker maker = new AsperityBodies();
        SoftSimulator simulator = new PackingSimulator();
        BodyShape shape = maker.shape(BodyRecipe.builder(dimensions, 0.5)
                .asperities(12)
                .asperityRadiusM(0.15)
                .layout(BodyRecipe.Layout.FIBONACCI)
                .build());
        SoftMaterial material =
                SoftMaterial.builder().measure(1).content(1).bending(0.1).build();
        SoftBody body = new SoftBody(shape, maker.mesh(shape, BodyMaker.FAN), material);
        Packing crowd = new RandomPacker(simulator).scatter(Collections.nCopies(12, body), 1.1, true, 5);
        SoftSimulation soft = simulator.open(crowd.toBuilder().rigid(rigid).build());

        soft.advance(50, 0.01);
        soft.minimize(new Minimizer(0.01, 0, 50));

        assertPinned("soft." + name, new StateHash().add(soft.packing().positionsM()));
    }

    @Test
    void aMillionthMoreFrictionChangesTheHash() {
        SimulationOptions rougher =
                SimulationOptions.builder().frictionScale(1 + 1e-6).build();

        assertThat(run("bullet", "yard", 1, rougher).toString())
                .isNotEqualTo(
                        run("bullet", "yard", 1, SimulationOptions.standard()).toString());
    }

    /** Hashes every frame, so that a difference which dies away still shows. */
    private static StateHash run(String engine, String name, double seconds, SimulationOptions options) {
        Scene scene = new UsdAssetReader()
                .read(ROOT.resolve(SCENES.get(name)), ReadOptions.standard())
                .scene();
        BodyStates states = new BodyStates(scene);
        double[] nodes = new double[3 * scene.nodeCount()];
        StateHash hash = new StateHash();
        try (Simulation simulation = Lab.SIMULATOR.open(ENGINES.get(engine), scene, options)) {
            for (int frame = 0; frame * options.frameSeconds() < seconds; frame++) {
                simulation.advance(1);
                simulation.read(states);
                if (nodes.length > 0) {
                    simulation.readNodes(nodes);
                }
                hash.add(states.centersM())
                        .add(states.rotations())
                        .add(states.linearVelocitiesMps())
                        .add(states.angularVelocitiesRadps())
                        .add(nodes);
            }
        }
        return hash;
    }

    private static void assertPinned(String key, StateHash hash) throws IOException {
        Properties pins = new Properties();
        try (InputStream file = PinnedStatesTest.class.getResourceAsStream("/pinned-states.properties")) {
            pins.load(file);
        }
        assertThat(key + " = " + hash)
                .as("The physics has changed. If that is meant, pin the new hash and say why in CHANGELOG.md.")
                .isEqualTo(key + " = " + pins.getProperty(key));
    }
}
