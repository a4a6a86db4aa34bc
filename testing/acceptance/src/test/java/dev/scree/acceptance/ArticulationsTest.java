package dev.scree.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Forces;
import dev.scree.api.engine.JointTargets;
import dev.scree.api.engine.Placement;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Axis;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Curve;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.Trajectory;
import dev.scree.checks.PlainBodies;
import dev.scree.support.joints.Kinematics;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What scenes hold beyond the conformance cases, against closed forms, in each engine under both settings. */
class ArticulationsTest {
    @Retention(RetentionPolicy.RUNTIME)
    @ParameterizedTest
    @MethodSource("dev.scree.acceptance.Run#everywhere")
    @interface Everywhere {}

    private static final double G = PlainBodies.GRAVITY_MPS2;
    private static final Pose UPWARDS = new Pose(Vec3.ZERO, Kinematics.pointing(Vec3.UNIT_Z));

    /** 1 kg, 0.1 m a side. */
    private static Body.Builder cube(String path, double x, double y, double z) {
        return PlainBodies.solid(path, PlainBodies.cube(0.1), Material.standard())
                .pose(Pose.at(x, y, z));
    }

    private static Coordinate.Builder turn() {
        return Coordinate.builder("", Axis.ROT_X);
    }

    /** A cube that turns about its own centre; its moment is 1/600. */
    private static Scene rotor(Coordinate.Builder coordinate) {
        return Scene.builder()
                .body(cube("/Rotor", 0, 0, 0).build())
                .joint(Joint.builder("/Axle", Joint.Type.REVOLUTE, Joint.WORLD, 0)
                        .coordinates(List.of(coordinate.build()))
                        .build())
                .build();
    }

    private static Joint.Builder joint(
            String path, Joint.Type type, Body a, int indexA, Body b, int indexB, Pose inWorld) {
        return Joint.builder(path, type, indexA, indexB)
                .frameA(a.pose().inverse().times(inWorld))
                .frameB(b.pose().inverse().times(inWorld));
    }

    @Everywhere
    void armatureAddsToTheInertiaThatADriveMeets(Engine engine, Tuning tuning) {
        try (Run run = new Run(
                engine,
                tuning,
                rotor(turn().armature(1.0 / 300)
                        .drive(Drive.toVelocity(1000, 0.01).limitedTo(0.01))))) {
            assertThat(run.after(1).velocities[0]).isCloseTo(2, withinPercentage(2));
        }
    }

    @Everywhere
    void anAccelerationDriveTakesNoAccountOfInertia(Engine engine, Tuning tuning) {
        try (Run run = new Run(
                engine,
                tuning,
                rotor(turn().drive(new Drive(
                        0, 2, Double.POSITIVE_INFINITY, true, Curve.constant(0), Curve.constant(5)))))) {
            assertThat(run.after(0.5).velocities[0]).isCloseTo(5 * (1 - Math.exp(-1)), withinPercentage(2));
        }
    }

    @Everywhere
    void aSpeedLimitHoldsExceptInStockMujocoWhichSaysSo(Engine engine, Tuning tuning) {
        try (Run run = new Run(engine, tuning, rotor(turn().mostSpeed(3).drive(Drive.toVelocity(10, 0.1))))) {
            boolean lacks = engine.id().equals("mujoco") && tuning == Tuning.STOCK;

            assertThat(run.after(1).velocities[0]).isCloseTo(lacks ? 10 : 3, withinPercentage(2));
            assertThat(run.simulation.substitutions().stream().anyMatch(note -> note.contains("no speed limits")))
                    .isEqualTo(lacks);
        }
    }

    @Everywhere
    void aHingeCountsManyTurnsAndKeepsAStopOnOneSide(Engine engine, Tuning tuning) {
        try (Run run = new Run(
                engine,
                tuning,
                rotor(turn().limits(Double.NEGATIVE_INFINITY, 20).drive(Drive.toVelocity(8, 0.02))))) {
            assertThat(run.after(3).positions[0]).isCloseTo(20, within(0.04));
            run.feature(JointTargets.class).set(new double[] {0}, new double[] {-30});
            assertThat(run.after(1.5).positions[0]).isCloseTo(20 - 30 * (1.5 - 1.0 / 12), within(0.5));
        }
    }

    @Everywhere
    void aRigidDriveKeepsItsForceLimitAndThenStandsStill(Engine engine, Tuning tuning) {
        Body arm = cube("/Arm", 0, 0.5, 0).build();
        Scene scene = Scene.builder()
                .body(arm)
                .joint(Joint.builder("/Hinge", Joint.Type.REVOLUTE, Joint.WORLD, 0)
                        .frameB(arm.pose().inverse())
                        .coordinates(List.of(
                                turn().drive(Drive.toPosition(0.3, 5e8, 5e6).limitedTo(20))
                                        .build()))
                        .build())
                .build();
        try (Run run = new Run(engine, tuning, scene)) {
            assertThat(run.after(0.05).positions[0])
                    .isCloseTo((20 - 0.5 * G) / 0.2517 * 0.05 * 0.05 / 2, withinPercentage(12));
            assertThat(run.after(4).positions[0]).isCloseTo(0.3, within(0.005));
            assertThat(run.velocities[0]).isCloseTo(0, within(0.01));
            assertThat(run.efforts[0]).isCloseTo(0.5 * G * Math.cos(0.3), withinPercentage(2));
        }
    }

    @Everywhere
    void aSoftDriveYieldsToALoadThatComesThroughAContact(Engine engine, Tuning tuning) {
        Body pan = cube("/Pan", 0, 0, 0).build();
        Scene scene = Scene.builder()
                .body(pan)
                .body(cube("/Load", 0, 0, 0.1)
                        .mass(pan.mass().orElseThrow().scaled(1, 20))
                        .build())
                .joint(Joint.builder("/Spring", Joint.Type.PRISMATIC, Joint.WORLD, 0)
                        .frameA(UPWARDS)
                        .frameB(UPWARDS)
                        .coordinates(List.of(
                                turn().drive(Drive.toPosition(0, 4000, 600)).build()))
                        .build())
                .build();
        try (Run run = new Run(engine, tuning, scene)) {
            assertThat(run.after(2).positions[0]).isCloseTo(-21 * G / 4000, withinPercentage(2));
            assertThat(run.load(0).z()).isCloseTo(-20 * G, withinPercentage(2));
        }
    }

    @Everywhere
    void animatedTargetsAreFollowedUntilACallerSetsOthers(Engine engine, Tuning tuning) {
        Curve rising = new Curve(new double[] {0.5, 1.5}, new double[] {0, 2});
        try (Run run = new Run(
                engine,
                tuning,
                rotor(turn().drive(Drive.toPosition(0, 10, 0.1).withTargets(rising, Curve.constant(0)))))) {
            assertThat(run.after(1).positions[0]).isCloseTo(0.98, within(0.02));
            run.feature(JointTargets.class).set(new double[] {-1}, new double[] {0});
            assertThat(run.after(1).positions[0]).isCloseTo(-1, within(0.001));
        }
    }

    @Everywhere
    void aStringIsSlackUntilItIsTaut(Engine engine, Tuning tuning) {
        Scene scene = Scene.builder()
                .body(cube("/Bob", 0, 0, -0.2).build())
                .joint(Joint.builder("/String", Joint.Type.DISTANCE, Joint.WORLD, 0)
                        .upperLimit(0.5)
                        .build())
                .build();
        try (Run run = new Run(engine, tuning, scene)) {
            assertThat(run.after(0.2).positions[0]).isCloseTo(0.2 + G * 0.2 * 0.2 / 2, withinPercentage(2));
            assertThat(run.after(1).states.center(0).z()).isCloseTo(-0.5, withinPercentage(1));
        }
    }

    @Everywhere
    void aD6JointStartsWhereItIsPosedAndFallsToItsLimits(Engine engine, Tuning tuning) {
        Quat posed = Quat.about(Vec3.UNIT_Y, -0.2).times(Quat.about(Vec3.UNIT_Z, 0.3));
        Body arm = cube("/Arm", 0, 0, 0)
                .pose(new Pose(posed.rotate(new Vec3(0.5, 0, 0)), posed))
                .build();
        Scene scene = Scene.builder()
                .body(arm)
                .joint(Joint.builder("/D6", Joint.Type.D6, Joint.WORLD, 0)
                        .frameB(Pose.at(-0.5, 0, 0))
                        .coordinates(List.of(
                                Coordinate.builder("", Axis.ROT_Y)
                                        .limits(-1, 0.5)
                                        .build(),
                                Coordinate.builder("", Axis.ROT_Z)
                                        .limits(0.1, 0.6)
                                        .damping(0.5)
                                        .build()))
                        .build())
                .build();
        try (Run run = new Run(engine, tuning, scene)) {
            assertThat(run.after(0).positions).containsExactly(new double[] {-0.2, 0.3}, within(1e-5));
            assertThat(run.after(3).positions).containsExactly(new double[] {0.5, 0.1}, within(0.02));
        }
    }

    @Everywhere
    void aBodyKeepsItsLockedAxesAndLosesSpeedToItsDamping(Engine engine, Tuning tuning) {
        Scene scene = Scene.builder()
                .gravityMps2(new Vec3(3, 4, -G))
                .body(cube("/Locked", 0, 0, 0)
                        .lockedAxes(Set.of(Axis.TRANS_Y, Axis.TRANS_Z))
                        .build())
                .body(cube("/Damped", 0, 5, 0)
                        .linearDampingPerS(2)
                        .angularDampingPerS(1)
                        .angularVelocityRadps(new Vec3(0, 0, 5))
                        .build())
                .build();
        try (Run run = new Run(engine, tuning, scene)) {
            assertThat(run.after(1).states.center(0).minus(new Vec3(1.5, 0, 0)).length())
                    .isLessThan(0.02);
            assertThat(run.states.linearVelocity(1).x()).isCloseTo(1.5 * (1 - Math.exp(-2)), withinPercentage(2));
            assertThat(run.states.angularVelocity(1).z()).isCloseTo(5 / Math.E, withinPercentage(2));
            assertThat(run.load(1).length()).isLessThan(0.01 * G);
        }
    }

    @Everywhere
    void aScoopOnAPathLiftsItsLoadAndWhatHangsFromIt(Engine engine, Tuning tuning) {
        Body scoop = PlainBodies.solid("/Scoop", new Shape.Box(new Vec3(0.2, 0.2, 0.05)), Material.standard())
                .motion(Body.Motion.KINEMATIC)
                .trajectory(new Trajectory(new double[] {0.2, 1.2}, List.of(Pose.IDENTITY, Pose.at(0, 0, 0.1))))
                .build();
        Body bob = cube("/Bob", 0, 0, -0.5).build();
        Scene scene = Scene.builder()
                .bodies(List.of(scoop, cube("/Load", 0, 0, 0.1).build(), bob))
                .joint(joint("/Hook", Joint.Type.REVOLUTE, scoop, 0, bob, 2, Pose.IDENTITY)
                        .build())
                .build();
        try (Run run = new Run(engine, tuning, scene)) {
            assertThat(run.after(0.7).states.center(0).z()).isCloseTo(0.05, within(0.001));
            assertThat(run.load(0).z()).isCloseTo(-G, withinPercentage(2));
            assertThat(run.after(1).states.center(1).z()).isCloseTo(0.2, within(0.002));
            assertThat(run.states.center(2).z()).isCloseTo(-0.4, within(0.002));
        }
    }

    @Everywhere
    void aBeltStaysAndCarriesItsLoad(Engine engine, Tuning tuning) {
        Body belt = PlainBodies.solid("/Belt", new Shape.Box(new Vec3(2, 0.5, 0.05)), Material.standard())
                .motion(Body.Motion.KINEMATIC)
                .surfaceVelocityMps(new Vec3(0.5, 0, 0))
                .build();
        try (Run run = new Run(
                engine, tuning, Lab.sceneOf(belt, cube("/Parcel", -1, 0, 0.1).build()))) {
            assertThat(run.after(2).states.center(0).length()).isLessThan(1e-6);
            assertThat(run.states.linearVelocity(1).x()).isCloseTo(0.5, withinPercentage(2));
        }
    }

    @Everywhere
    void aForceActsForOneFrameOnBodiesAndLinks(Engine engine, Tuning tuning) {
        Scene scene = rotor(turn()).toBuilder()
                .body(cube("/Loose", 0, 1, 0).build())
                .gravityMps2(Vec3.ZERO)
                .build();
        try (Run run = new Run(engine, tuning, scene)) {
            for (int frame = 0; frame < 120; frame++) {
                run.feature(Forces.class).apply(new double[] {0, 0, 0, 0, 0, 4}, new double[] {0.01, 0, 0, 0, 0, 0});
                run.after(1.0 / 240);
            }
            assertThat(run.load(1).length()).isLessThan(0.04);
            assertThat(run.after(0.5).velocities[0]).isCloseTo(3, withinPercentage(1));
            assertThat(run.states.linearVelocity(1).z()).isCloseTo(2, withinPercentage(1));
        }
    }

    @Everywhere
    void aPlacedLinkTakesItsTreeAlongAndAnAnchoredOneIsRefused(Engine engine, Tuning tuning) {
        Body first = cube("/First", 0, 1, 0).build();
        Body second = cube("/Second", 0.2, 1, 0).build();
        Scene scene = rotor(turn()).toBuilder()
                .body(first)
                .body(second)
                .gravityMps2(Vec3.ZERO)
                .joint(joint("/Hinge", Joint.Type.REVOLUTE, first, 1, second, 2, Pose.at(0.1, 1, 0))
                        .build())
                .build();
        Run run = new Run(engine, tuning, scene);
        Placement placement = run.feature(Placement.class);
        placement.place(2, new Pose(new Vec3(5, 5, 5), Quat.about(Vec3.UNIT_Z, Math.PI / 2)));

        assertThat(run.after(0.1).states.center(1).minus(new Vec3(5, 4.8, 5)).length())
                .isLessThan(1e-4);
        assertThatThrownBy(() -> placement.place(0, Pose.IDENTITY))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("/Rotor");
        assertThatThrownBy(() -> run.feature(Forces.class).apply(new double[1], new double[1]))
                .isInstanceOf(IllegalArgumentException.class);
        run.close();
        assertThatThrownBy(() -> placement.place(2, Pose.IDENTITY)).isInstanceOf(IllegalStateException.class);
    }

    @Everywhere
    void theFloorBearsAllOfAJointedPairOnASlope(Engine engine, Tuning tuning) {
        Body first = cube("/First", 0, 0, 0.05).build();
        Body second = cube("/Second", 0, 0.2, 0.05).build();
        Vec3 gravity = new Vec3(2, 0, -9);
        Scene scene = Scene.builder()
                .bodies(List.of(first, second, PlainBodies.floor(Material.standard())))
                .gravityMps2(gravity)
                .joint(joint("/Hinge", Joint.Type.REVOLUTE, first, 0, second, 1, Pose.at(0, 0.1, 0.05))
                        .build())
                .build();
        try (Run run = new Run(engine, tuning, scene)) {
            assertThat(run.after(1)
                            .load(0)
                            .plus(run.load(1))
                            .plus(gravity.times(2))
                            .length())
                    .isLessThan(0.04 * G);
        }
    }

    @Everywhere
    void aChainOfTwentyLinksWithAHundredfoldLoadDoesNotStretch(Engine engine, Tuning tuning) {
        swingChain(engine, tuning, Joint.Type.REVOLUTE);
        swingChain(engine, tuning, Joint.Type.SPHERICAL);
    }

    private static void swingChain(Engine engine, Tuning tuning, Joint.Type type) {
        Quat tilt = Quat.about(Vec3.UNIT_X, 1);
        Scene.Builder chain = Scene.builder();
        for (int link = 0; link < 20; link++) {
            Body body = PlainBodies.solid(
                            "/Link" + link, new Shape.Box(new Vec3(0.015, 0.015, 0.04)), Material.standard())
                    .pose(new Pose(tilt.rotate(new Vec3(0, 0, -0.05 - 0.1 * link)), tilt))
                    .build();
            chain.body(
                            link < 19
                                    ? body
                                    : body.toBuilder()
                                            .mass(body.mass().orElseThrow().scaled(1, 100))
                                            .build())
                    .joint(Joint.builder("/Joint" + link, type, link - 1, link)
                            .frameA(link == 0 ? new Pose(Vec3.ZERO, tilt) : Pose.at(0, 0, -0.05))
                            .frameB(Pose.at(0, 0, 0.05))
                            .build());
        }
        Scene scene = chain.build();
        double farthestBack = 0;
        try (Run run = new Run(engine, tuning, scene)) {
            for (int tenth = 0; tenth < 30; tenth++) {
                run.after(0.1);
                double gaps = 0;
                Vec3 end = Vec3.ZERO;
                for (int link = 0; link < 20; link++) {
                    Pose pose = run.states.pose(link, scene.bodies().get(link));
                    gaps += pose.transform(new Vec3(0, 0, 0.05)).minus(end).length();
                    end = pose.transform(new Vec3(0, 0, -0.05));
                }
                assertThat(gaps).isLessThan(0.001 * 2);
                farthestBack = Math.min(farthestBack, run.states.center(19).y());
            }
        }
        assertThat(farthestBack)
                .as("it swings as far the other way")
                .isCloseTo(-1.95 * Math.sin(1), withinPercentage(5));
    }
}
