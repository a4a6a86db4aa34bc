package dev.scree.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.Progress;
import dev.scree.api.check.Check;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Simulator;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Curve;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.drop.GroundDropSuite;
import dev.scree.checks.drop.SlopeDropSuite;
import dev.scree.checks.pile.PileSuite;
import dev.scree.engine.physx.VhacdDecomposer;
import dev.scree.files.JsonValue;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.Convex;
import dev.scree.geometry.Slab;
import dev.scree.jobs.ServiceLookup;
import dev.scree.runner.LocalJobExecutor;
import dev.scree.simulator.ScalingSimulator;
import dev.scree.support.joints.JointLosses;
import dev.scree.support.stock.ExportGround;
import dev.scree.usd.UsdAssetReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What Scree finds under stock settings is what Python's own MuJoCo and PyBullet make of the export. */
@Tag("peer")
class StockAgreementTest {
    private static final Simulator SCREE = new ScalingSimulator(List.of(new VhacdDecomposer()));
    private static final SimulationOptions STOCK =
            SimulationOptions.builder().tuning(Tuning.STOCK).frameSeconds(0.05).build();
    private static final List<String> ENGINES = List.of("mujoco", "bullet");

    @TempDir
    static Path folder;

    private static PythonSimulator python;

    @BeforeAll
    static void startPython() throws IOException {
        python = new PythonSimulator(folder);
    }

    @AfterAll
    static void endPython() {
        python.close();
    }

    static Stream<Path> props() throws IOException {
        return assetsIn(Bench.PROPS);
    }

    private static Stream<Path> assetsIn(Path examples) throws IOException {
        try (Stream<Path> files = Files.list(examples)) {
            return files.filter(file -> file.toString().endsWith(".usda")).sorted().toList().stream();
        }
    }

    static Stream<Path> propsAndFaulty() throws IOException {
        return Stream.concat(props(), assetsIn(Bench.PROPS.resolveSibling("faulty")));
    }

    @ParameterizedTest
    @MethodSource("props")
    void aPropTumblesDownASlopeAlike(Path prop) {
        Scene scene = onASlope(prop);

        assertThat(parting(scene, "mujoco", STOCK, STOCK).gapM)
                .as("MuJoCo, in m")
                .isLessThan(1e-6);
        // Rolling sideways, the rod spins faster than Bullet can step, and is thrown at random. So it slides end first.
        Scene inBullet = prop.endsWith("rod.usda")
                ? scene.toBuilder().gravityMps2(new Vec3(0, 5.63, -8.04)).build()
                : scene;
        Parting bullet = parting(inBullet, "bullet", STOCK, STOCK);
        assertThat(bullet.travelM).isGreaterThan(0.05);
        assertThat(bullet.gapM).as("PyBullet, of " + bullet.travelM + " m").isLessThan(0.05 * bullet.travelM);
    }

    /** Between them: drives at their limits, friction, a mimic, stacked hinges, a loop, a rope, a distance joint and a damped body. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "robots/arm",
                "robots/quadruped",
                "robots/cabinet",
                "robots/gripper",
                "faulty/joints/weak_drive",
                "faulty/joints/fast_motor",
                "../bundles/export/src/test/resources/mechanisms"
            })
    void aRobotMovesAlike(String name) {
        Scene scene = onASlope(Bench.PROPS.resolveSibling(name + ".usda"));
        scene = JointLosses.changed(scene, (index, coordinate) -> coordinate.toBuilder()
                .drive(coordinate
                        .drive()
                        .map(drive ->
                                coordinate.turns() ? drive : drive.withTargets(Curve.constant(-0.03), drive.velocity()))
                        .orElse(null))
                .build());
        assertThat(parting(scene, "mujoco", STOCK, STOCK).gapM)
                .as("MuJoCo, in m")
                .isLessThan(1e-6);
        Parting bullet = parting(scene, "bullet", STOCK, STOCK);
        assertThat(bullet.travelM).isGreaterThan(0.02);
        assertThat(bullet.gapM).as("PyBullet, of " + bullet.travelM + " m").isLessThan(0.05 * bullet.travelM);
    }

    /** A free trunk, two hips of three stacked hinges, two knees, a D6 waist of two axes, and two shoulders on balls. */
    @Test
    void aHumanoidKeepsItsFreedomsInMjcf() throws Exception {
        Bench.Export export = Bench.export(Bench.SCENES.resolve("humanoid.usda"), "mjcf", folder.resolve("humanoid"));
        JsonValue run = Bench.python("run_mujoco.py", export.file(), 2);

        assertThat(run.get("freedoms").number()).isEqualTo(6 + 2 * 3 + 2 + 2 + 2 * 3);
        assertThat(run.get("warnings").number()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"mujoco", "bullet"})
    void screesOwnContactsWouldNotPass(String engine) {
        Material gripping =
                Material.builder().staticFriction(0.6).dynamicFriction(0.3).build();
        Scene scene = Scene.builder()
                .gravityMps2(new Vec3(4.15, 0, -8.89))
                .body(PlainBodies.floor(gripping))
                .body(PlainBodies.solid("/Box", PlainBodies.cube(0.1), gripping)
                        .pose(Pose.at(0, 0, 0.05))
                        .build())
                .build();

        Parting tuned =
                parting(scene, engine, STOCK.toBuilder().tuning(Tuning.TUNED).build(), STOCK);

        assertThat(tuned.travelM).as("(4.15 - 0.3 x 8.89) / 2").isCloseTo(0.74, withinPercentage(5));
        assertThat(tuned.gapM).as("Scree's static friction holds it").isCloseTo(tuned.travelM, withinPercentage(5));
        assertThat(parting(scene, engine, STOCK, STOCK).gapM).isLessThan(0.01 * tuned.travelM);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mujoco", "bullet"})
    void asAuthoredAHullRestsWhereTheEnginesDefaultsLeaveIt(String engine) {
        Shape hull = new Shape.Hull(Convex.of(PlainBodies.cube(0.1)).points());
        Scene scene = Scene.builder()
                .body(PlainBodies.floor(Material.standard()))
                .body(PlainBodies.solid("/Hull", hull, Material.standard())
                        .pose(Pose.at(0, 0, 0.1))
                        .build())
                .build();
        SimulationOptions authored =
                STOCK.toBuilder().tuning(Tuning.AS_AUTHORED).build();

        assertThat(endOf(SCREE, scene, engine, authored).center(1).z())
                .isCloseTo(endOf(python, scene, engine, authored).center(1).z(), within(1e-5))
                .isCloseTo(engine.equals("bullet") ? 0.051 : 0.05, within(2e-4));
    }

    @ParameterizedTest
    @MethodSource("propsAndFaulty")
    void bothDropsGetScreesVerdicts(Path asset) {
        for (String suite : List.of("slope-drop", "ground-drop")) {
            ENGINES.forEach(engine -> assertSameVerdict(asset, suite, engine));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"crushed_gravel", "wheat", "beach_sand"})
    void aPileGetsScreesVerdict(String preset) throws InterruptedException {
        Path pack = Bench.pack(preset, folder.resolve(preset), UnaryOperator.identity());

        ENGINES.forEach(
                engine -> assertThat(assertSameVerdict(pack, "pile", engine)).isEqualTo(Status.PASS));
    }

    /** Scree's build of MuJoCo is not Python's, and they differ where a pair of hulls has several contacts. */
    @Test
    void stonesThatLieOnEachOtherMoveAlikeInBothBuildsOfMujoco() {
        Path tray = Bench.PROPS.resolve("../../distribution/src/test/formats/0.1.0/tray/railway_ballast.usdc");
        Scene scene = new ExportGround(Bench.read(tray), false).onPlane();

        assertThat(parting(scene, "mujoco", STOCK, STOCK).gapM).isLessThan(1e-6);
    }

    private static Status assertSameVerdict(Path asset, String suite, String engine) {
        Job job =
                Job.builder(suite).asset(asset).engine(engine).simulation(STOCK).build();
        Result ours = check(SCREE, job);
        Result theirs = check(python, job);

        assertThat(theirs.status())
                .as(suite + " in " + engine + ": " + ours.reason() + theirs.reason())
                .isEqualTo(ours.status())
                .isNotEqualTo(Status.ERROR);
        assertThat(theirs.checks().stream().map(Check::status))
                .as(suite + " in " + engine)
                .containsExactlyElementsOf(
                        ours.checks().stream().map(Check::status).toList());
        return ours.status();
    }

    private static Result check(Simulator simulator, Job job) {
        return new LocalJobExecutor(
                        simulator,
                        Bench.EXPORTER,
                        List.of(new SlopeDropSuite(), new GroundDropSuite(), new PileSuite()),
                        Bench.ENGINES,
                        List.of(new UsdAssetReader()))
                .execute(job, Progress.NONE);
    }

    /** Lifted and turned a little, under a gravity that leans by 35 degrees. */
    private static Scene onASlope(Path prop) {
        Scene scene = Bench.read(prop).scene();
        Pose lift = new Pose(new Vec3(0, 0, 0.05), Quat.about(new Vec3(1, 0, 0), 0.05));
        return scene.toBuilder()
                .gravityMps2(new Vec3(5.63, 0, -8.04))
                .bodies(scene.bodies().stream()
                        .map(body ->
                                body.toBuilder().pose(lift.times(body.pose())).build())
                        .toList())
                .body(Slab.plane(
                        "/Floor",
                        Math.min(
                                0,
                                scene.bodies().stream()
                                        .mapToDouble(body ->
                                                BodyOutline.ofColliders(body).lowest(body.pose()))
                                        .min()
                                        .orElseThrow()),
                        Material.standard()))
                .build();
    }

    /** After a second, for the body that parts most. */
    private record Parting(double gapM, double travelM) {}

    private static Parting parting(Scene scene, String engine, SimulationOptions inScree, SimulationOptions exported) {
        BodyStates start = new BodyStates(scene);
        BodyStates ours = endOf(SCREE, scene, engine, inScree);
        BodyStates theirs = endOf(python, scene, engine, exported);
        return IntStream.range(0, start.count())
                .filter(body -> scene.bodies().get(body).motion() == Body.Motion.DYNAMIC)
                .mapToObj(body -> new Parting(
                        ours.center(body).minus(theirs.center(body)).length(),
                        theirs.center(body).minus(start.center(body)).length()))
                .max(Comparator.comparingDouble(Parting::gapM))
                .orElseThrow();
    }

    private static BodyStates endOf(Simulator simulator, Scene scene, String engine, SimulationOptions options) {
        BodyStates states = new BodyStates(scene);
        try (Simulation simulation =
                simulator.open(ServiceLookup.named("engine", engine, Bench.ENGINES, Engine::id), scene, options)) {
            simulation.advance(20);
            simulation.read(states);
        }
        return states;
    }
}
