package dev.scree.engine.mujoco;

import static dev.scree.engine.mujoco.Scenes.FRAME_SECONDS;
import static dev.scree.engine.mujoco.Scenes.GRAVITY;
import static dev.scree.engine.mujoco.Scenes.RADIUS_M;
import static dev.scree.engine.mujoco.Scenes.assertNear;
import static dev.scree.engine.mujoco.Scenes.ball;
import static dev.scree.engine.mujoco.Scenes.collider;
import static dev.scree.engine.mujoco.Scenes.floor;
import static dev.scree.engine.mujoco.Scenes.friction;
import static dev.scree.engine.mujoco.Scenes.ground;
import static dev.scree.engine.mujoco.Scenes.run;
import static dev.scree.engine.mujoco.Scenes.sceneOf;
import static dev.scree.engine.mujoco.Scenes.setup;
import static dev.scree.engine.mujoco.Scenes.slab;
import static dev.scree.engine.mujoco.Scenes.substitutions;
import static dev.scree.engine.mujoco.Scenes.weight;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.Sizing;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIf("dev.scree.engine.mujoco.Scenes#wasBuiltWithMujoco")
class ContactsTest {
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.1, 0.3, 0.6, 0.85})
    void aGlancingBallReboundsByItsRestitutionAndLeavesRolling(double restitution) {
        Material material =
                Material.builder().friction(0.5).restitution(restitution).build();
        BodyStates end = run(
                sceneOf(ball(0, 0, 0.2, material).linearVelocityMps(new Vec3(2, 0, -2)), floor(material))
                        .gravityMps2(Vec3.ZERO),
                0.2);

        assertThat(end.linearVelocity(0).z() / 2).isCloseTo(restitution, within(0.03));
        assertThat(end.linearVelocity(0).x()).isCloseTo(2 * 5.0 / 7, withinPercentage(3));
    }

    @Test
    void aSlidingSlabStaysOnTheFloorAndStopsWhereCoulombSays() {
        BodyStates end = run(
                sceneOf(
                        slab(0, 0, RADIUS_M / 2, friction(0.4)).linearVelocityMps(new Vec3(3, 0, 0)),
                        floor(friction(0.4))),
                1);

        assertNear(end.center(0), new Vec3(9 / (2 * 0.4 * GRAVITY), 0, RADIUS_M / 2), 0.015);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.001})
    void staticFrictionHoldsJustAboveTheSlopesTangent(double gapM) {
        Material material =
                Material.builder().staticFriction(0.5).dynamicFriction(0.35).build();
        Vec3 tilted = Quat.about(Vec3.UNIT_Y, Math.toRadians(25)).rotate(new Vec3(0, 0, -GRAVITY));
        BodyStates end = run(
                sceneOf(slab(0, 0, RADIUS_M / 2 + gapM, material), floor(material))
                        .gravityMps2(tilted),
                2);

        assertNear(end.center(0), new Vec3(0, 0, RADIUS_M / 2), 0.002);
    }

    @Test
    void aColumnOfTenBallsSinksIntoItselfByUnderAThirdOfAPercent() {
        Body.Builder[] bodies = Stream.concat(
                        IntStream.range(0, 10).mapToObj(level -> ball(0, 0, (2 * level + 1) * RADIUS_M, friction(0.5))),
                        Stream.of(floor(friction(0.5))))
                .toArray(Body.Builder[]::new);

        BodyStates end = run(sceneOf(bodies), 2);

        assertThat(end.center(9).z()).isCloseTo(19 * RADIUS_M, withinPercentage(1 / 3.0));
        assertThat(end.linearVelocity(9).length()).isLessThan(1e-6);
    }

    @Test
    void aSlabSlidesOverTheSeamsOfAMeshAsOverAPlane() {
        BodyStates end = run(
                sceneOf(
                        slab(0.1, 0.03, RADIUS_M / 2, friction(0.2)).linearVelocityMps(new Vec3(2, 0, 0)),
                        ground(strip(40, 0.04f), friction(0.2))),
                1.5);

        assertNear(end.center(0), new Vec3(0.1 + 4 / (2 * 0.2 * GRAVITY), 0.03, RADIUS_M / 2), 0.03);
    }

    @Test
    void aMeshTooLargeToLoadIsRefusedWithTheFix() {
        assertThatThrownBy(() -> run(sceneOf(ground(strip(15_001, 1), friction(0.5))), 0))
                .hasMessageContaining("use a coarser collider");
    }

    @Test
    void aRoundedHullComesFullyToRestOnAPlane() {
        // Ten rings of six points, like a grain of rice.
        double[] points = IntStream.range(0, 60)
                .boxed()
                .flatMapToDouble(index -> {
                    int ring = index / 6;
                    double along = ring / 4.75 - 0.947;
                    double across = 0.02 * Math.sqrt(1 - along * along);
                    return DoubleStream.of(
                            0.15 * along,
                            across * Math.cos(index * Math.PI / 3),
                            across * Math.sin(index * Math.PI / 3));
                })
                .toArray();
        Body.Builder grain = weight(0, 0, 0.03).collider(collider(new Shape.Hull(points), friction(0.5)));

        assertThat(run(sceneOf(grain, floor(friction(0.5))), 2)
                        .angularVelocity(0)
                        .length())
                .isLessThan(1e-3);
    }

    @Test
    void hullsBetweenWhichMujocoReversesTheNormalArePushedApart() {
        // Every digit counts: rounding decides which way MuJoCo's normal points here.
        double[] one = {
            -0.062304410449,
            0.000485751394,
            0.011980301212,
            -0.063853608095,
            0.009850407162,
            0.011978967134,
            -0.045946008216,
            -0.04703491614,
            -0.004411242454,
            -0.042792026356,
            -0.044252211378,
            -0.006420582621
        };
        double[] other = {
            0.023940976735,
            -0.000734094392,
            -0.036852529651,
            0.012870962063,
            -0.050626429088,
            -0.006894687419,
            0.013020248367,
            -0.05190413667,
            -0.006262969289,
            0.020467043931,
            0.029013898251,
            0.033826378036,
            -0.066762229616,
            -0.03207709016,
            0.00967484134
        };
        Body.Builder below = weight(0, 0, 0)
                .pose(new Pose(Vec3.ZERO, new Quat(0.05051214, 0.06159061, 0.83707661, 0.54125583)))
                .collider(collider(new Shape.Hull(one), friction(0.5)));
        Body.Builder above = weight(0, 0, 0)
                .pose(new Pose(
                        new Vec3(0.05769819, -0.04082523, 0.0306702),
                        new Quat(0.34153545, 0.09055628, -0.3402518, 0.87142516)))
                .collider(collider(new Shape.Hull(other), friction(0.5)));

        BodyStates end = run(sceneOf(below, above), FRAME_SECONDS);

        assertThat(end.linearVelocity(1).minus(end.linearVelocity(0)).dot(new Vec3(0.45, -0.46, 0.77)))
                .isPositive();
    }

    @Test
    void aFastBallDoesNotPassThroughAMesh() {
        BodyStates end = run(
                sceneOf(
                        ball(0.5, 0, 1, friction(0.5)).linearVelocityMps(new Vec3(0, 0, -60)),
                        ground(strip(1, 1), friction(0.5))),
                0.3);

        assertThat(end.center(0).z()).isCloseTo(RADIUS_M, within(0.002));
    }

    @Test
    void aLightSlabCarriesOneAHundredThousandTimesHeavier() {
        Body.Builder light = slab(0, 0, RADIUS_M / 2, friction(0.5));
        Body.Builder heavy = slab(0, 0, 1.5 * RADIUS_M, friction(0.5))
                .mass(light.build().mass().orElseThrow().scaled(1, 1e5));
        EngineSetup setup = setup().sizing(
                        Sizing.builder(0.1, 0.05, 0.05).massRatio(1e5).build())
                .build();

        assertNear(
                run(sceneOf(light, heavy, floor(friction(0.5))).build(), setup, 1)
                        .center(1),
                new Vec3(0, 0, 1.5 * RADIUS_M),
                0.002);
    }

    @Test
    void nativeContactsTakeTheLargerFrictionAndSayWhatTheyLack() {
        Material slippery = Material.builder()
                .staticFriction(0.2)
                .dynamicFriction(0.1)
                .restitution(0.5)
                .build();
        Scene.Builder scene =
                sceneOf(slab(0, 0, RADIUS_M / 2, slippery).linearVelocityMps(new Vec3(2, 0, 0)), floor(friction(0.5)));
        EngineSetup setup = setup().nativeContacts(true).build();

        assertThat(run(scene.build(), setup, 1).center(0).x()).isCloseTo(4 / (2 * 0.5 * GRAVITY), withinPercentage(3));
        assertThat(substitutions(scene, setup)).hasSize(2).anyMatch(sentence -> sentence.startsWith("Restitution"));
        assertThat(substitutions(scene, setup().build())).isEmpty();
    }

    @Test
    void aKinematicBeltCarriesItsLoadAndTakesANewVelocity() {
        Body.Builder belt = ground(new Shape.Box(new Vec3(2, 2, 0.1)), friction(0.8))
                .motion(Body.Motion.KINEMATIC)
                .pose(Pose.at(0, 0, -0.1))
                .linearVelocityMps(new Vec3(0.5, 0, 0));
        Scene scene = sceneOf(slab(0, 0, RADIUS_M / 2, friction(0.8)), belt, floor(friction(1)))
                .build();
        BodyStates states = new BodyStates(scene);
        // The belt lies inside the floor, which must not hold it back; the load is filtered from the floor.
        try (Simulation simulation = new MujocoEngine()
                .open(scene.toBuilder().filteredPair(new BodyPair(0, 2)).build(), setup().build())) {
            simulation.advance(240);
            simulation.setVelocity(1, new Vec3(0, 0.25, 0), Vec3.ZERO);
            simulation.advance(240);
            simulation.read(states);
        }

        assertNear(states.center(1), new Vec3(0.5, 0.25, -0.1), 1e-5);
        assertNear(states.linearVelocity(0), new Vec3(0, 0.25, 0), 1e-3);
    }

    /** A flat row of squares along X from 0, each of two triangles. */
    private static Shape.Mesh strip(int squares, float side) {
        float[] points = new float[6 * (squares + 1)];
        for (int column = 0; column <= squares; column++) {
            System.arraycopy(new float[] {column * side, -0.3f, 0, column * side, 0.3f, 0}, 0, points, 6 * column, 6);
        }
        int[] triangles = IntStream.range(0, squares)
                .flatMap(square -> IntStream.of(0, 2, 3, 0, 3, 1).map(corner -> 2 * square + corner))
                .toArray();
        return new Shape.Mesh(new TriangleMesh(points, triangles));
    }
}
