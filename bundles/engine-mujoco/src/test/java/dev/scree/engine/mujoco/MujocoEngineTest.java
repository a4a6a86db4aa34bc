package dev.scree.engine.mujoco;

import static dev.scree.engine.mujoco.Scenes.FRAME_SECONDS;
import static dev.scree.engine.mujoco.Scenes.RADIUS_M;
import static dev.scree.engine.mujoco.Scenes.assertNear;
import static dev.scree.engine.mujoco.Scenes.ball;
import static dev.scree.engine.mujoco.Scenes.floor;
import static dev.scree.engine.mujoco.Scenes.friction;
import static dev.scree.engine.mujoco.Scenes.run;
import static dev.scree.engine.mujoco.Scenes.sceneOf;
import static dev.scree.engine.mujoco.Scenes.setup;
import static dev.scree.engine.mujoco.Scenes.setupWith;
import static dev.scree.engine.mujoco.Scenes.slab;
import static dev.scree.engine.mujoco.Scenes.substitutions;
import static dev.scree.engine.mujoco.Scenes.weight;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.InputException;
import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIf("dev.scree.engine.mujoco.Scenes#wasBuiltWithMujoco")
class MujocoEngineTest {
    private final MujocoEngine engine = new MujocoEngine();

    @Test
    void aCookedBodyHasItsMassItsInertiaAndItsHullInItsOwnFrame() {
        double[] corners = {0, 0, 0, 0.2, 0, 0, 0, 0.1, 0, 0, 0, 0.3, 0.01, 0.01, 0.01};
        Pose offset = new Pose(new Vec3(1, 2, 3), Quat.about(new Vec3(3, 1, 2), 1));
        Body.Builder body = ball(0, 0, 0, Material.standard())
                .mass(new MassProperties(7, new Vec3(0.1, 0, 0.2), new Vec3(2, 3, 4), Quat.about(Vec3.UNIT_Y, 0.4)))
                .collider(Collider.builder("/Hull", new Shape.Hull(corners))
                        .pose(offset)
                        .build());
        try (Simulation simulation =
                engine.open(sceneOf(body, floor(Material.standard())).build(), setup().build())) {
            CookedBody cooked = simulation.cooked(0).orElseThrow();

            assertThat(cooked.massKg()).isEqualTo(7);
            assertThat(cooked.inertiaKgM2()).isEqualTo(new Vec3(2, 3, 4));
            assertThat(cooked.colliderCount()).isEqualTo(2);
            Shape.Hull hull = cooked.hulls().get(0);
            assertThat(hull.pointCount()).as("without the inner point").isEqualTo(4);
            for (int corner = 0; corner < 4; corner++) {
                Vec3 expected = offset.transform(Vec3.from(corners, 3 * corner));
                assertThat(IntStream.range(0, 4).mapToObj(hull::point))
                        .anyMatch(point -> point.minus(expected).length() < 1e-6);
            }
            assertThat(simulation.cooked(1)).isEmpty();
        }
    }

    @Test
    void anImpossibleInertiaIsCorrectedAndReported() {
        Body.Builder body = weight(0, 0, 0).mass(new MassProperties(1, Vec3.ZERO, new Vec3(1, 1, 5), Quat.IDENTITY));

        assertThat(substitutions(sceneOf(body), setup().build()))
                .singleElement()
                .asString()
                .contains("inertia");
    }

    @Test
    void aBodyThatMujocoRefusesIsNamedByItsPath() {
        Body.Builder dust = weight(0, 0, 0)
                .path("/Dust")
                .mass(new MassProperties(1e-20, Vec3.ZERO, new Vec3(1e-30, 1e-30, 1e-30), Quat.IDENTITY));

        assertThatThrownBy(() -> run(sceneOf(dust), 0))
                .isInstanceOf(EngineException.class)
                .hasMessageContaining("/Dust")
                .hasMessageNotContaining("\n");
    }

    @Test
    void aBlowUpThrowsAndKeepsThrowing() {
        Scene scene =
                sceneOf(weight(0, 0, 0)).gravityMps2(new Vec3(0, 0, -1e12)).build();
        try (Simulation simulation = engine.open(scene, setupWith("step", FRAME_SECONDS))) {
            assertFails(() -> simulation.advance(1), EngineException.Kind.BLOW_UP);
            assertFails(() -> simulation.read(new BodyStates(scene)), EngineException.Kind.BLOW_UP);
        }
        assertThat(Path.of("MUJOCO_LOG.TXT")).doesNotExist();
    }

    /** The sizes reach MuJoCo's three ways of running out: its stack, its list of contacts, and its constraints. */
    @ParameterizedTest
    @ValueSource(ints = {1, 30, 60, 120, 240})
    void droppedContactsThrow(int memoryKb) {
        assertFails(() -> run(layer(49), setupWith("memoryKb", memoryKb), 0.2), EngineException.Kind.OVERFLOW);
    }

    @ParameterizedTest
    @CsvSource({
        "TUNED, 1, rigid, elliptic, implicitfast",
        "REFERENCE, 3, soft, elliptic, implicitfast",
        "AS_AUTHORED, 1, soft, pyramidal, euler"
    })
    void eachTuningReportsItsSettingsAndHoldsABody(
            Tuning tuning, int steps, String contacts, String cone, String integrator) {
        EngineSetup setup = setup().tuning(tuning).build();
        try (Simulation simulation = engine.open(layer(1), setup)) {
            assertThat(simulation.settingsUsed())
                    .containsEntry("step", FRAME_SECONDS / steps)
                    .containsEntry("contacts", contacts)
                    .containsEntry("cone", cone)
                    .containsEntry("integrator", integrator);
        }
        assertThat(run(layer(1), setup, 0.5).center(0).z()).isCloseTo(RADIUS_M / 2, within(0.001));
    }

    @Test
    void everyChoiceOfEverySettingRuns() {
        for (Setting setting : engine.settings()) {
            for (String choice : setting.choices()) {
                assertThat(run(layer(1), setupWith(setting.key(), choice), 0.5)
                                .center(0)
                                .z())
                        .as("%s=%s", setting.key(), choice)
                        .isCloseTo(RADIUS_M / 2, within(0.001));
            }
        }
    }

    @Test
    void aLongerTimeConstantLetsABodySinkDeeper() {
        assertThat(run(layer(1), setupWith("timeConstant", 0.2), 1).center(0).z())
                .isLessThan(run(layer(1), setupWith("timeConstant", 0.01), 1)
                                .center(0)
                                .z()
                        - 0.002);
    }

    @Test
    void rigidContactsWithASoftSettingAreRefused() {
        EngineSetup setup = setup().settings(
                        Settings.NONE.with("contacts", "rigid").with("cone", "pyramidal"))
                .build();

        assertThatThrownBy(() -> engine.open(layer(1), setup))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("contacts=soft");
    }

    @Test
    void stepsShortenOnlyWhileSomethingMovesFast() {
        Scene scene = sceneOf(
                        ball(0, 0, 0.5, friction(0.5)).linearVelocityMps(new Vec3(0, 0, -20)), floor(friction(0.5)))
                .build();
        try (Simulation simulation = engine.open(scene, setup().build())) {
            simulation.advance(240);

            assertThat(simulation.settingsUsed()).containsEntry("shortestStep", FRAME_SECONDS / 4);
            assertThat((Long) simulation.settingsUsed().get("steps")).isBetween(250L, 270L);
            assertThat(simulation.nativeTime()).isPositive();
        }
    }

    @Test
    void aStepThatFlingsALightBodyIsRunAgainInParts() {
        Material elastic = Material.builder().restitution(1).build();
        Body.Builder light = ball(0.099, 0, 0, elastic);
        Body.Builder heavy = ball(0, 0, 0, elastic)
                .mass(light.build().mass().orElseThrow().scaled(1, 1e4))
                .linearVelocityMps(new Vec3(5.9, 0, 0));
        Scene scene = sceneOf(light, heavy).gravityMps2(Vec3.ZERO).build();
        try (Simulation simulation = engine.open(scene, setup().build())) {
            simulation.advance(1);

            // The heavy ball covers just under a quarter of its size in a frame, and the light one leaves twice as
            // fast.
            assertThat(simulation.settingsUsed()).containsEntry("shortestStep", FRAME_SECONDS / 2);
        }
    }

    @Test
    void aWallOfManyTouchingBodiesStands() {
        Scene scene = wall(0);
        int top = scene.bodies().size() - 2;

        assertNear(
                run(scene, setup().build(), 1).center(top),
                scene.bodies().get(top).pose().position(),
                0.003);
    }

    @Test
    void aSolverThatIsCutShortThrowsNothingUp() {
        Scene scene = wall(-2);
        BodyStates end = run(scene, setupWith("iterations", 3), 0.1);

        for (int body = 0; body < end.count(); body++) {
            assertThat(end.linearVelocity(body).length()).isLessThan(2);
        }
    }

    @Test
    void simulationsOnManyThreadsEndAlike() {
        double[] alone = run(layer(9), setup().build(), 0.3).centersM();
        List<CompletableFuture<double[]>> runs = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> run(layer(9), setup().build(), 0.3).centersM(), task -> new Thread(task).start()))
                .limit(6)
                .toList();

        assertThat(runs).allSatisfy(each -> assertThat(each.join()).isEqualTo(alone));
    }

    @Test
    void deactivationEndsARunningSimulationWithAClearError() throws InterruptedException {
        try (Simulation simulation = engine.open(layer(1), setup().build())) {
            CountDownLatch started = new CountDownLatch(1);
            CompletableFuture<Void> running = CompletableFuture.runAsync(() -> {
                started.countDown();
                simulation.advance(Integer.MAX_VALUE);
            });
            started.await();
            engine.deactivate();

            assertThatThrownBy(running::join)
                    .cause()
                    .isInstanceOf(EngineException.class)
                    .hasMessageContaining("replaced");
            assertFails(() -> engine.open(layer(1), setup().build()), EngineException.Kind.REFUSED);
        }
    }

    @Test
    void fiveHundredSimulationsLeaveMemoryFlat() throws IOException {
        Scene scene = layer(16);
        IntStream.range(0, 50).forEach(warmUp -> run(scene, setup().build(), 0.05));
        long before = nativeKb();
        IntStream.range(0, 500).forEach(each -> run(scene, setup().build(), 0.05));

        // Each of these holds over 200 kB while it is open.
        assertThat(nativeKb() - before).isLessThan(20_000);
    }

    /** What the process has reserved, less the Java heap, whose reservation is fixed but whose use grows. */
    private static long nativeKb() throws IOException {
        String data = Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmData:"))
                .findFirst()
                .orElseThrow();
        return Long.parseLong(data.replaceAll("\\D", "")) - Runtime.getRuntime().totalMemory() / 1024;
    }

    /** A stepped wall of 33 slabs on a floor. */
    private static Scene wall(double verticalMps) {
        Scene.Builder wall = Scene.builder();
        for (int row = 0; row < 6; row++) {
            for (int brick = 0; brick < 8 - row; brick++) {
                wall.body(slab(0.11 * (brick + row / 2.0), 0, RADIUS_M * (row + 0.5), Material.standard())
                        .linearVelocityMps(new Vec3(0, 0, verticalMps))
                        .build());
            }
        }
        return wall.body(floor(Material.standard()).build()).build();
    }

    /** Slabs side by side, just above a floor. */
    private static Scene layer(int count) {
        Scene.Builder scene = Scene.builder();
        for (int index = 0; index < count; index++) {
            scene.body(slab(0.2 * index, 0, RADIUS_M / 2 + 0.001, Material.standard())
                    .build());
        }
        return scene.body(floor(Material.standard()).build()).build();
    }

    private static void assertFails(Runnable action, EngineException.Kind kind) {
        assertThatThrownBy(action::run)
                .isInstanceOfSatisfying(EngineException.class, failure -> assertThat(failure.kind())
                        .as(failure.getMessage())
                        .isEqualTo(kind));
    }
}
