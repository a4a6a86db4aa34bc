package dev.scree.engine.bullet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.Settings;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.checks.PlainBodies;
import dev.scree.simulator.ScalingSimulator;
import java.util.List;
import org.bytedeco.bullet.global.LinearMath;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BulletEngineTest {
    private static final double RADIUS = 0.5;
    private static final double ROLLING = 0.02;

    private final BulletEngine engine = new BulletEngine();

    @Test
    void reportsTheVersionOfTheLibraryThatLoads() {
        assertThat(engine.unavailableReason()).isEmpty();
        assertThat(engine.version().replace(".", "")).isEqualTo(String.valueOf(LinearMath.btGetVersion()));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 20, 45})
    void aHeavyBallRollsAsFarInAnyDirection(double degrees) {
        Vec3 heading = Quat.about(Vec3.UNIT_Z, Math.toRadians(degrees)).rotate(Vec3.UNIT_X);
        Body ball = ball().linearVelocityMps(heading)
                .angularVelocityRadps(Vec3.UNIT_Z.cross(heading).times(1 / RADIUS))
                .build();
        Vec3 end = run(
                        Scene.builder().body(ball).body(PlainBodies.floor(PlainBodies.friction(1))),
                        SimulationOptions.builder(),
                        5)
                .center(0);
        assertThat(Math.hypot(end.x(), end.y()))
                .isCloseTo(0.7 * RADIUS / (PlainBodies.GRAVITY_MPS2 * ROLLING), withinPercentage(8));
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "true, 4", "true, 8", "false, 1", "false, 4", "false, 8"})
    void aBallOnABoxSlowsAlikeAtAnySpeed(boolean multipoint, double speedMps) {
        Body ball = ball().linearVelocityMps(new Vec3(speedMps, 0, 0))
                .angularVelocityRadps(new Vec3(0, speedMps / RADIUS, 0))
                .build();
        Body table = Body.builder("/Table", Body.Motion.STATIC)
                .pose(Pose.at(0, 0, -1))
                .collider(Collider.builder("/Table", new Shape.Box(new Vec3(20, 2, 1)))
                        .material(PlainBodies.friction(1))
                        .build())
                .build();
        BodyStates end = run(
                Scene.builder().body(ball).body(table),
                SimulationOptions.builder().engineSettings(Settings.NONE.with("multipoint", multipoint)),
                1);
        assertThat(speedMps - end.linearVelocity(0).x())
                .isCloseTo(5.0 / 7 * ROLLING / RADIUS * PlainBodies.GRAVITY_MPS2, withinPercentage(2));
    }

    @Test
    void rollingResistanceHoldsABallOnAGentleSlope() {
        Vec3 gravity = new Vec3(0.8 * ROLLING / RADIUS, 0, -1).times(PlainBodies.GRAVITY_MPS2);
        BodyStates end = run(
                Scene.builder()
                        .body(ball().build())
                        .body(PlainBodies.floor(PlainBodies.friction(1)))
                        .gravityMps2(gravity),
                SimulationOptions.builder(),
                2);
        assertThat(end.center(0).x()).isCloseTo(0, within(0.01));
    }

    @Test
    void leftToItselfItMultipliesFriction() {
        Body cube = PlainBodies.solid("/Cube", PlainBodies.cube(1), PlainBodies.friction(0.4))
                .pose(Pose.at(0, 0, 0.5))
                .linearVelocityMps(new Vec3(3, 0, 0))
                .build();
        BodyStates end = run(
                Scene.builder().body(cube).body(PlainBodies.floor(PlainBodies.friction(0.5))),
                SimulationOptions.builder().nativeContacts(true),
                1);
        assertThat(end.linearVelocity(0).x()).isCloseTo(3 - 0.2 * PlainBodies.GRAVITY_MPS2, within(0.05));
    }

    @Test
    void aContactLeansOnlyWhereTheMeshBendsAwayOrEnds() {
        float[] ridge = {0, -1, 0, 0, 1, 0, -1, 0, 0, 1, 0, -1};
        Seams seams = new Seams(new TriangleMesh(ridge, new int[] {0, 1, 2, 1, 0, 3}));
        Vec3 above = new Vec3(0, 0, 1);
        Vec3 slight = new Vec3(0.3, 0, 1).normalized();
        Vec3 steep = new Vec3(3, 0, 1).normalized();
        assertThat(seams.normalAt(0, Vec3.ZERO, slight, above)).isEqualTo(slight);
        assertThat(seams.normalAt(0, Vec3.ZERO, steep, above).z()).isCloseTo(1, within(1e-12));
        assertThat(seams.normalAt(0, Vec3.ZERO, slight.times(-1), above.times(-1))
                        .z())
                .isCloseTo(-1, within(1e-12));
        assertThat(seams.normalAt(0, new Vec3(-0.5, 0.5, 0), steep, above)).isEqualTo(steep);
    }

    private static Body.Builder ball() {
        return PlainBodies.solid(
                        "/Ball",
                        new Shape.Sphere(RADIUS),
                        Material.builder()
                                .friction(1)
                                .rollingResistanceM(ROLLING)
                                .build())
                .pose(Pose.at(0, 0, RADIUS));
    }

    private BodyStates run(Scene.Builder built, SimulationOptions.Builder options, int seconds) {
        Scene scene = built.build();
        BodyStates end = new BodyStates(scene);
        try (Simulation simulation = new ScalingSimulator(List.of()).open(engine, scene, options.build())) {
            simulation.advance(240 * seconds);
            simulation.read(end);
        }
        return end;
    }
}
