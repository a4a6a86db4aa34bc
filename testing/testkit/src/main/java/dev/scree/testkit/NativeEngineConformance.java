package dev.scree.testkit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.scree.api.Settings;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Sizing;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.checks.PlainBodies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** For an engine with native memory and every capability: its life cycle, and the corners where adapters go wrong. */
public abstract class NativeEngineConformance extends EngineConformance {
    private static final double SIDE_M = 0.1;
    private static final double HALF_M = SIDE_M / 2;
    private static final double ARM_M = 0.5;
    private static final double MM = 1e-3;
    private static final Material PLAIN = Material.standard();
    private static final Shape BALL = new Shape.Sphere(HALF_M);
    private static final Shape HULL_CUBE = new Shape.Hull(IntStream.range(0, 24)
            .mapToDouble(index -> ((index / 3) >> (index % 3)) % 2 == 0 ? -HALF_M : HALF_M)
            .toArray());

    protected NativeEngineConformance() {}

    /** Does what the framework does when the bundle of {@link #engine()} stops. Each test has its own engine. */
    protected abstract void deactivate();

    @Test
    @EnabledOnOs(OS.LINUX)
    public final void fiveHundredSimulationsLeaveMemoryFlat() throws IOException {
        Scene scene = heap();
        long warm = 0;
        for (int run = 1; run <= 600; run++) {
            run(scene, 2);
            if (run % 50 == 0) {
                System.gc();
            }
            warm = run == 100 ? residentKb() : warm;
        }
        long grown = residentKb() - warm;
        assertTrue(grown < 16_000, "the process grew by " + grown + " kB");
    }

    @Test
    public final void simulationsOnSeveralThreadsEndAsOneAloneDoes() {
        Scene scene = heap();
        double[] alone = run(scene, 60).centersM();
        IntStream.range(0, 12)
                .mapToObj(run -> CompletableFuture.supplyAsync(() -> run(scene, 60), task -> new Thread(task).start()))
                .toList()
                .forEach(end -> assertArrayEquals(alone, end.join().centersM()));
    }

    @Test
    public final void deactivationEndsARunThatIsUnderWay() {
        try (Simulation simulation = open(heap(), SimulationOptions.standard())) {
            CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS).execute(this::deactivate);
            EngineException ended = assertThrows(EngineException.class, () -> simulation.advance(Integer.MAX_VALUE));
            assertTrue(String.valueOf(ended.getMessage()).contains("stopped or replaced"));
        }
        assertThrows(EngineException.class, () -> open(heap(), SimulationOptions.standard()));
    }

    @Test
    public final void aHullSlidesAlikeOnAPlaneABoxAndTheSeamsOfAMesh() {
        Material slick = PlainBodies.friction(0.2);
        Vec3 tilted = new Vec3(0.5, 0, -Math.sqrt(0.75)).times(PlainBodies.GRAVITY_MPS2);
        double expected = (tilted.x() + 0.2 * tilted.z()) / 2;
        for (Body ground : List.of(
                PlainBodies.floor(slick),
                PlainBodies.fixed("/Box", new Shape.Box(new Vec3(5, 1, 0.1)), Pose.at(0, 0, -0.1), slick),
                PlainBodies.fixed("/Mesh", strip(), Pose.IDENTITY, slick))) {
            Scene scene = sceneOf(
                            PlainBodies.solid("/Hull", HULL_CUBE, slick)
                                    .pose(Pose.at(0, 0, HALF_M + MM))
                                    .build(),
                            ground)
                    .gravityMps2(tilted)
                    .build();
            assertEquals(expected, run(scene, 240).center(0).x(), 0.03 * expected, ground.path());
        }
    }

    @Test
    public final void eachColliderOfACompoundHasItsOwnMaterial() {
        Body sledge = PlainBodies.solid("/Sledge", PlainBodies.cube(HALF_M), PlainBodies.friction(2))
                .pose(Pose.at(0, 0, HALF_M))
                .linearVelocityMps(Vec3.UNIT_X)
                .collider(Collider.builder("/Sledge/Runner", new Shape.Box(new Vec3(SIDE_M, SIDE_M, 0.01)))
                        .pose(Pose.at(0, 0, 0.01 - HALF_M))
                        .material(PlainBodies.friction(0))
                        .build())
                .build();
        double speed = run(
                        sceneOf(sledge, PlainBodies.floor(PlainBodies.friction(0.2)))
                                .build(),
                        120)
                .linearVelocity(0)
                .x();
        assertEquals(1 - 0.1 * PlainBodies.GRAVITY_MPS2 / 2, speed, 0.02);
    }

    @Test
    public final void aRestOffsetHoldsABodyOffTheGround() {
        for (Shape shape : List.of(BALL, PlainBodies.cube(SIDE_M), HULL_CUBE)) {
            Collider padded = Collider.builder("/Padded", shape)
                    .restOffsetM(10 * MM)
                    .contactOffsetM(15 * MM)
                    .build();
            Body body = PlainBodies.solid("/Body", shape, PLAIN)
                    .colliders(List.of(padded))
                    .pose(Pose.at(0, 0, SIDE_M))
                    .build();
            assertEquals(
                    HALF_M + 10 * MM,
                    run(sceneOf(body, PlainBodies.floor(PLAIN)).build(), 120)
                            .center(0)
                            .z(),
                    MM);
        }
    }

    @Test
    public final void aCookedHullIsInTheBodysFrameWhereverItsMassLies() {
        Pose offset = new Pose(new Vec3(0.3, 0, 0), Quat.about(Vec3.UNIT_Y, Math.PI / 4));
        Body body = Body.builder("/Body", Body.Motion.DYNAMIC)
                .collider(Collider.builder("/Hull", HULL_CUBE).pose(offset).build())
                .mass(new MassProperties(
                        2, new Vec3(0.1, 0.2, 0), new Vec3(0.01, 0.02, 0.025), Quat.about(new Vec3(1, 2, 3), 1)))
                .build();
        try (Simulation simulation = open(sceneOf(body).build(), SimulationOptions.standard())) {
            Shape.Hull hull = simulation.cooked(0).orElseThrow().hulls().get(0);
            assertEquals(8, hull.pointCount());
            assertEquals(
                    0.3 + HALF_M * Math.sqrt(2),
                    IntStream.range(0, 8)
                            .mapToDouble(point -> hull.point(point).x())
                            .max()
                            .orElseThrow(),
                    1e-6);
        }
    }

    @Test
    public final void aHingeWithoutCollidersStopsBeyondAHalfTurnWhicheverSignItsQuaternionHas() {
        double limit = Math.toRadians(250);
        for (Quat sign : List.of(Quat.IDENTITY, new Quat(0, 0, 0, -1))) {
            Body link = PlainBodies.solid("/Link", BALL, PLAIN)
                    .colliders(List.of())
                    .pose(new Pose(Vec3.ZERO, sign))
                    .angularVelocityRadps(new Vec3(5, 0, 0))
                    .build();
            Joint hinge = Joint.builder("/Hinge", Joint.Type.REVOLUTE, Joint.WORLD, 0)
                    .lowerLimit(-0.1)
                    .upperLimit(limit)
                    .build();
            Vec3 side = run(sceneOf(link).joint(hinge).build(), 240).rotation(0).rotate(Vec3.UNIT_Y);
            assertEquals(
                    0,
                    side.minus(Quat.about(Vec3.UNIT_X, limit).rotate(Vec3.UNIT_Y))
                            .length(),
                    0.05);
        }
    }

    @Test
    public final void aBallJointKeepsItsTwoSwingLimitsApart() {
        Body ball = PlainBodies.solid("/Ball", BALL, PLAIN)
                .pose(Pose.at(ARM_M, 0, 0))
                .build();
        Scene.Builder scene = sceneOf(ball)
                .joint(Joint.builder("/Joint", Joint.Type.SPHERICAL, Joint.WORLD, 0)
                        .frameB(ball.pose().inverse())
                        .swingLimitYRad(0.3)
                        .swingLimitZRad(0.7)
                        .build());
        assertEquals(-ARM_M * Math.sin(0.3), run(scene.build(), 240).center(0).z(), 10 * MM);
        assertEquals(
                ARM_M * Math.sin(0.7),
                run(scene.gravityMps2(new Vec3(0, 10, 0)).build(), 240)
                        .center(0)
                        .y(),
                10 * MM);
    }

    @Test
    public final void jointedBodiesCollideOnlyIfTheJointSaysSo() {
        Pose upright = new Pose(Vec3.ZERO, Quat.about(Vec3.UNIT_Y, -Math.PI / 2));
        Scene.Builder scene = sceneOf(
                PlainBodies.solid("/Ball", BALL, PLAIN)
                        .pose(Pose.at(0, 0, 2 * SIDE_M))
                        .build(),
                PlainBodies.fixed("/Post", BALL, Pose.IDENTITY, PLAIN));
        Joint.Builder slider = Joint.builder("/Slider", Joint.Type.PRISMATIC, 1, 0)
                .frameA(upright)
                .frameB(upright)
                .lowerLimit(-ARM_M);
        assertEquals(
                -ARM_M,
                run(scene.joints(List.of(slider.build())).build(), 240)
                        .center(0)
                        .z(),
                5 * MM);
        assertEquals(
                SIDE_M,
                run(scene.joints(List.of(slider.collides(true).build())).build(), 240)
                        .center(0)
                        .z(),
                5 * MM);
    }

    @Test
    public final void aTurntableThatIsSetTurningCarriesItsLoadRound() {
        Body table = Body.builder("/Table", Body.Motion.KINEMATIC)
                .collider(Collider.builder("/Top", new Shape.Box(new Vec3(1, 1, HALF_M)))
                        .pose(Pose.at(0.2, 0, -HALF_M))
                        .build())
                .build();
        Scene scene = sceneOf(
                        PlainBodies.solid("/Load", PlainBodies.cube(SIDE_M), PLAIN)
                                .pose(Pose.at(ARM_M, 0, HALF_M))
                                .build(),
                        table)
                .build();
        BodyStates end = new BodyStates(scene);
        try (Simulation simulation = open(scene, SimulationOptions.standard())) {
            simulation.setVelocity(1, Vec3.ZERO, Vec3.UNIT_Z);
            simulation.setVelocity(0, new Vec3(0, ARM_M, 0), Vec3.UNIT_Z);
            simulation.advance(240);
            simulation.read(end);
        }
        assertEquals(Math.sin(0.5), end.rotation(1).z(), 1e-6);
        assertEquals(
                0,
                end.center(0)
                        .minus(new Vec3(ARM_M * Math.cos(1), ARM_M * Math.sin(1), HALF_M))
                        .length(),
                10 * MM);
    }

    @Test
    public final void aFastBallTunnelsOnlyAtALongFixedStepWithoutCcd() {
        Body ball = PlainBodies.solid("/Ball", BALL, PLAIN)
                .pose(Pose.at(0, 0, 0.7))
                .linearVelocityMps(new Vec3(0, 0, -120))
                .build();
        Scene scene = sceneOf(ball, PlainBodies.fixed("/Pane", new Shape.Box(new Vec3(1, 1, MM)), Pose.IDENTITY, PLAIN))
                .build();
        Settings longStep = Settings.NONE.with("step", 1);
        assertTrue(run(scene, 4).center(0).z() > 0, "with steps that follow the speed");
        assertTrue(run(scene, 4, longStep).center(0).z() < 0, "with one step a frame");
        assertTrue(run(scene, 4, longStep.with("ccd", true)).center(0).z() > 0, "with CCD");
    }

    @Test
    public final void asAuthoredTakesTheEnginesOwnStepAndStillHoldsACrate() {
        Scene scene = sceneOf(
                        PlainBodies.solid("/Crate", PlainBodies.cube(1), PLAIN)
                                .pose(Pose.at(0, 0, 1))
                                .build(),
                        PlainBodies.floor(PLAIN))
                .build();
        BodyStates end = new BodyStates(scene);
        try (Simulation simulation = open(
                scene,
                SimulationOptions.builder()
                        .tuning(Tuning.AS_AUTHORED)
                        .frameSeconds(1.0 / 60)
                        .build())) {
            simulation.advance(120);
            simulation.read(end);
            EngineSetup own = EngineSetup.builder(
                            1.0 / 60, Sizing.builder(1, 1, 1).build())
                    .tuning(Tuning.AS_AUTHORED)
                    .build();
            assertEquals(
                    engine().stockModel().map(stock -> stock.stepSeconds(own)).orElse(1.0 / 60),
                    simulation.settingsUsed().get("step"));
        }
        try (Simulation simulation = open(scene, SimulationOptions.standard())) {
            engine().settings()
                    .forEach(
                            setting -> assertTrue(simulation.settingsUsed().containsKey(setting.key()), setting.key()));
        }
        assertEquals(0.5, end.center(0).z(), 10 * MM);
    }

    private BodyStates run(Scene scene, int frames) {
        return run(scene, frames, Settings.NONE);
    }

    private BodyStates run(Scene scene, int frames, Settings settings) {
        BodyStates end = new BodyStates(scene);
        try (Simulation simulation =
                open(scene, SimulationOptions.builder().engineSettings(settings).build())) {
            simulation.advance(frames);
            simulation.read(end);
        }
        return end;
    }

    private static Scene.Builder sceneOf(Body... bodies) {
        return Scene.builder().bodies(List.of(bodies));
    }

    /** Has one of each kind of native object: hulls, a mesh, a joint and a filter. */
    private static Scene heap() {
        Scene.Builder heap = Scene.builder();
        for (int level = 1; level <= 8; level++) {
            heap.body(PlainBodies.solid("/Hull" + level, HULL_CUBE, PLAIN)
                    .pose(new Pose(
                            new Vec3(0.01 * level, 0, 0.18 * level - 0.08), Quat.about(new Vec3(1, level, 2), level)))
                    .build());
        }
        return heap.body(PlainBodies.fixed("/Mesh", strip(), Pose.IDENTITY, PLAIN))
                .joint(Joint.builder("/Joint", Joint.Type.SPHERICAL, 6, 7)
                        .frameA(Pose.at(0, 0, SIDE_M))
                        .build())
                .filteredPair(new BodyPair(0, 1))
                .build();
    }

    /** A level floor of narrow triangles, from x = -1 to 4. */
    private static Shape strip() {
        int bands = 25;
        float[] points = new float[6 * (bands + 1)];
        for (int point = 0; point < 2 * (bands + 1); point++) {
            int band = point / 2;
            points[3 * point] = 0.2f * band - 1;
            points[3 * point + 1] = point % 2 == 0 ? -1 : 1;
        }
        int[] triangles = IntStream.range(0, bands)
                .flatMap(band -> IntStream.of(0, 2, 1, 1, 2, 3).map(corner -> 2 * band + corner))
                .toArray();
        return new Shape.Mesh(new TriangleMesh(points, triangles));
    }

    private static long residentKb() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmRSS"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }
}
