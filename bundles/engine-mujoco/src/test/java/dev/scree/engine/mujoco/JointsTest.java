package dev.scree.engine.mujoco;

import static dev.scree.engine.mujoco.Scenes.GRAVITY;
import static dev.scree.engine.mujoco.Scenes.RADIUS_M;
import static dev.scree.engine.mujoco.Scenes.assertNear;
import static dev.scree.engine.mujoco.Scenes.ball;
import static dev.scree.engine.mujoco.Scenes.floor;
import static dev.scree.engine.mujoco.Scenes.run;
import static dev.scree.engine.mujoco.Scenes.sceneOf;
import static dev.scree.engine.mujoco.Scenes.setup;
import static dev.scree.engine.mujoco.Scenes.substitutions;
import static dev.scree.engine.mujoco.Scenes.weight;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.support.joints.Unfolding;
import dev.scree.support.mjcf.MjcfModel;
import dev.scree.support.scene.Substitutions;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledIf("dev.scree.engine.mujoco.Scenes#wasBuiltWithMujoco")
class JointsTest {
    private static final double LIMIT_RAD = 0.5;

    @Test
    void theWorldMayBeSideB() {
        // The arm is A, so its fall about -X turns B against it about +X.
        Joint hinge = Joint.builder("/Hinge", Joint.Type.REVOLUTE, 0, Joint.WORLD)
                .frameA(Pose.at(0, -1, 0))
                .lowerLimit(-1)
                .upperLimit(LIMIT_RAD)
                .build();

        assertNear(
                run(sceneOf(weight(0, 1, 0)).joint(hinge), 1).center(0),
                new Vec3(0, Math.cos(LIMIT_RAD), -Math.sin(LIMIT_RAD)),
                0.002);
    }

    @Test
    void limitsCountFromWhereTheFramesCoincideAndNotFromTheStart() {
        Pose raised = new Pose(Vec3.ZERO, Quat.about(Vec3.UNIT_X, 0.3)).times(Pose.at(0, 1, 0));
        Joint hinge = Joint.builder("/Hinge", Joint.Type.REVOLUTE, Joint.WORLD, 0)
                .frameB(Pose.at(0, -1, 0))
                .lowerLimit(-LIMIT_RAD)
                .build();

        assertNear(
                run(sceneOf(weight(0, 0, 0).pose(raised)).joint(hinge), 1).center(0),
                new Vec3(0, Math.cos(LIMIT_RAD), -Math.sin(LIMIT_RAD)),
                0.002);
    }

    @Test
    void aHingeWhoseLimitsAreEqualIsLocked() {
        Joint hinge = Joint.builder("/Hinge", Joint.Type.REVOLUTE, Joint.WORLD, 0)
                .frameB(Pose.at(0, -1, 0))
                .lowerLimit(0)
                .upperLimit(0)
                .build();

        assertNear(run(sceneOf(weight(0, 1, 0)).joint(hinge), 1).center(0), Vec3.UNIT_Y, 0.002);
    }

    @Test
    void aParallelogramKeepsItsBarLevelAndItsMass() {
        Scene scene = sceneOf(weight(0, 0.5, 0), weight(0, 0.5, -1), weight(0, 1, -0.5))
                .joint(hinge(Joint.WORLD, Vec3.ZERO, 0, new Vec3(0, -0.5, 0))
                        .lowerLimit(-LIMIT_RAD)
                        .build())
                .joint(hinge(Joint.WORLD, new Vec3(0, 0, -1), 1, new Vec3(0, -0.5, 0))
                        .build())
                .joint(hinge(0, new Vec3(0, 0.5, 0), 2, new Vec3(0, 0, 0.5)).build())
                .joint(hinge(2, new Vec3(0, 0, -0.5), 1, new Vec3(0, 0.5, 0)).build())
                .build();
        BodyStates end = run(scene, setup().build(), 1.5);

        assertNear(end.center(2), new Vec3(0, Math.cos(LIMIT_RAD), -0.5 - Math.sin(LIMIT_RAD)), 0.005);
        assertNear(end.rotation(2).rotate(Vec3.UNIT_Z), Vec3.UNIT_Z, 0.005);
        Scene unfolded = Unfolding.whole(scene).scene();
        try (Simulation simulation = new MujocoEngine().open(unfolded, setup().build())) {
            assertThat(IntStream.range(0, unfolded.bodies().size())
                            .mapToDouble(body ->
                                    simulation.cooked(body).orElseThrow().massKg())
                            .sum())
                    .isCloseTo(3, within(1e-12));
        }
    }

    @Test
    void aSwingLimitLeavesTwistFree() {
        Joint ball = Joint.builder("/Ball", Joint.Type.SPHERICAL, Joint.WORLD, 0)
                .swingLimitYRad(0.2)
                .swingLimitZRad(0.2)
                .build();
        BodyStates end = run(
                sceneOf(weight(0, 0, 0).angularVelocityRadps(new Vec3(2, 0, 0))).joint(ball), 1);

        assertNear(end.rotation(0).rotate(Vec3.UNIT_Y), new Vec3(0, Math.cos(2), Math.sin(2)), 0.001);
    }

    @Test
    void unequalSwingLimitsEachHoldAboutTheirOwnAxis() {
        Joint ball = Joint.builder("/Ball", Joint.Type.SPHERICAL, Joint.WORLD, 0)
                .frameB(Pose.at(-1, 0, 0))
                .swingLimitYRad(0.3)
                .swingLimitZRad(0.8)
                .build();
        Scene.Builder scene = sceneOf(weight(1, 0, 0)).joint(ball);

        assertNear(run(scene, 1).center(0), new Vec3(Math.cos(0.3), 0, -Math.sin(0.3)), 0.005);
        assertNear(
                run(scene.gravityMps2(new Vec3(0, GRAVITY, 0)), 1).center(0),
                new Vec3(Math.cos(0.8), Math.sin(0.8), 0),
                0.005);
        assertThat(substitutions(scene, setup().build()))
                .singleElement()
                .asString()
                .contains("elliptical");
    }

    @Test
    void jointedBodiesStartAtTheirOwnVelocities() {
        Vec3 forward = new Vec3(0, 0, 1);
        Scene.Builder scene = sceneOf(
                        weight(0, 0, 0).linearVelocityMps(forward),
                        weight(0, 1, 0).linearVelocityMps(forward.times(2)).angularVelocityRadps(new Vec3(2, 0, 0)))
                .joint(hinge(0, new Vec3(0, 0.5, 0), 1, new Vec3(0, -0.5, 0)).build());
        BodyStates start = run(scene, 0);

        assertNear(start.linearVelocity(0), forward, 1e-9);
        assertNear(start.linearVelocity(1), forward.times(2), 1e-9);
        assertNear(start.angularVelocity(1), new Vec3(2, 0, 0), 1e-9);
    }

    @Test
    void aKinematicBodyCarriesWhatIsJoinedToIt() {
        Body.Builder carrier = Body.builder("/Carrier", Body.Motion.KINEMATIC).angularVelocityRadps(Vec3.UNIT_Z);
        Joint weld = Joint.builder("/Weld", Joint.Type.FIXED, 0, 1)
                .frameA(Pose.at(-1, 0, 0))
                .build();

        assertNear(
                run(sceneOf(weight(1, 0, 0), carrier).joint(weld), 1).center(0),
                new Vec3(Math.cos(1), Math.sin(1), 0),
                1e-4);
    }

    @ParameterizedTest
    @CsvSource({"true, 0.15", "false, 0.05"})
    void joinedBodiesCollideOnlyWhenTheJointSaysSo(boolean collides, double heightM) {
        Pose upright = new Pose(Vec3.ZERO, Quat.about(Vec3.UNIT_Y, Math.PI / 2));
        Joint slider = Joint.builder("/Slider", Joint.Type.PRISMATIC, 0, 1)
                .frameA(upright)
                .frameB(upright)
                .collides(collides)
                .build();
        Material plain = Material.standard();

        assertThat(run(
                                sceneOf(ball(0, 0, RADIUS_M, plain), ball(0, 0, 0.3, plain), floor(plain))
                                        .joint(slider),
                                0.5)
                        .center(1)
                        .z())
                .isCloseTo(heightM, within(0.002));
    }

    @Test
    void framesThatStartApartAreReported() {
        Scene.Builder scene = sceneOf(weight(0, 1, 0))
                .joint(hinge(Joint.WORLD, Vec3.ZERO, 0, new Vec3(0, -0.8, 0)).build());

        assertNear(run(scene, 0).center(0), new Vec3(0, 0.8, 0), 1e-9);
        Substitutions notes = new Substitutions();
        new Unfolding(scene.build(), MjcfModel.CAPABILITIES, false, notes);
        assertThat(notes.sentences()).singleElement().asString().contains("apart");
    }

    @Test
    void aChainTooLongToLoadIsRefusedInWords() {
        Scene.Builder chain = Scene.builder();
        for (int link = 0; link < 2000; link++) {
            chain.body(weight(0, link, 0).build())
                    .joint(hinge(link - 1, Vec3.UNIT_Y, link, Vec3.ZERO).build());
        }

        assertThatThrownBy(() -> run(chain, 0))
                .isInstanceOf(EngineException.class)
                .hasMessageContaining("400 joints");
    }

    private static Joint.Builder hinge(int bodyA, Vec3 onA, int bodyB, Vec3 onB) {
        return Joint.builder("/Hinge", Joint.Type.REVOLUTE, bodyA, bodyB)
                .frameA(new Pose(onA, Quat.IDENTITY))
                .frameB(new Pose(onB, Quat.IDENTITY));
    }
}
