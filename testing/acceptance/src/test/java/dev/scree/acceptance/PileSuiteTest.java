package dev.scree.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.Settings;
import dev.scree.api.asset.Asset;
import dev.scree.api.check.Check;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.conformance.CupMesh;
import dev.scree.checks.pile.PileSuite;
import dev.scree.engine.mujoco.MujocoEngine;
import dev.scree.geometry.BodySize;
import dev.scree.geometry.ConvexHull;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each of the pile's seven checks, made to fail. */
class PileSuiteTest {
    private static final double SIZE_M = 0.01;
    private static final Shape.Hull STONE = ConvexHull.of(
                    new SplittableRandom(5).doubles(60, -SIZE_M / 2, SIZE_M / 2).toArray())
            .toShape();
    private static final Body GROUND = PlainBodies.fixed(
            "/Ground", new Shape.Box(new Vec3(1, 1, 0.01)), Pose.at(0, 0, -0.01), Material.standard());

    private static Body stone(int number, double heightInSizes) {
        return PlainBodies.solid("/Stone" + number, STONE, Material.standard())
                .pose(Pose.at(0.1 * number * SIZE_M, 0, heightInSizes * SIZE_M))
                .build();
    }

    private static Result drop(Engine engine, Body... bodies) {
        return Lab.run(
                new PileSuite(), Lab.asset(Lab.sceneOf(bodies)).grainPack(true).build(), engine);
    }

    private static Result dropSoundPack(Engine engine) {
        return drop(engine, stone(0, 2), stone(1, 4), stone(2, 6), GROUND);
    }

    @Test
    void aSoundPackPassesAllSevenAndEndsOnceRestHolds() {
        Result result = dropSoundPack(Lab.PHYSX);
        assertThat(result.checks())
                .extracting(Check::name)
                .containsExactly("imported", "mass", "finite", "ground", "overlap", "energy", "rest");
        assertThat(result.checks()).extracting(Check::status).containsOnly(Status.PASS);
        assertThat((double) result.metrics().get("simulatedSeconds")).isLessThan(2);
    }

    @Test
    void importedFailsWhenCookingChangesAHull() {
        Result result = dropSoundPack(AlteredEngine.changingColliders(Lab.PHYSX, collider -> collider.toBuilder()
                .shape(collider.shape().scaled(1.01))
                .build()));
        assertThat(Lab.failed(result)).containsExactly("imported");
        assertThat(result.reason()).contains("volume of the grain's hull by 3.03 %");
    }

    @Test
    void importedFailsForAGrainWithNoCollider() {
        Result result = drop(
                Lab.PHYSX,
                stone(0, 2),
                stone(1, 4).toBuilder().colliders(List.of()).build(),
                GROUND);
        assertThat(Lab.check(result, "imported").status()).isEqualTo(Status.FAIL);
        assertThat(Lab.check(result, "imported").prim()).isEqualTo("/Stone1");
    }

    @ParameterizedTest
    @CsvSource({"1, 1.00001, mass", "1.01, 1, inertia"})
    void massFailsWhenTheEngineChangesMassOrInertia(double lengthFactor, double massFactor, String what) {
        Result result = dropSoundPack(AlteredEngine.changingBodies(Lab.PHYSX, body -> body.toBuilder()
                .mass(body.mass().orElseThrow().scaled(lengthFactor, massFactor))
                .build()));
        assertThat(Lab.failed(result)).containsExactly("mass");
        assertThat(result.reason()).contains("engine's " + what + " differs");
    }

    @Test
    void finiteFailsWhenTheMotionBlowsUp() {
        Result result = dropSoundPack(AlteredEngine.changingBodies(Lab.BULLET, body -> body.toBuilder()
                .angularVelocityRadps(new Vec3(1e200, 2e200, 3e200))
                .build()));
        assertThat(Lab.failed(result)).containsExactly("finite");
        assertThat(Lab.check(result, "rest").status()).isEqualTo(Status.SKIP);
    }

    @Test
    void groundFailsWhenTheEngineLetsGrainsSink() {
        Result result = dropSoundPack(AlteredEngine.changingScenes(Lab.PHYSX, scene -> {
            List<Body> bodies = new ArrayList<>(scene.bodies());
            bodies.set(
                    3,
                    bodies.get(3).toBuilder()
                            .pose(Pose.at(
                                    0, 0, -0.4 * BodySize.of(bodies.get(0)).thicknessM()))
                            .build());
            return scene.toBuilder().bodies(bodies).build();
        }));
        assertThat(result.reason()).startsWith("ground: A grain ended in or below the ground");
        assertThat(Lab.check(result, "ground").value().orElseThrow()).isCloseTo(0.4, within(0.02));
    }

    @Test
    void groundFailsForAPackThatHasNone() {
        assertThat(drop(Lab.PHYSX, stone(0, 2)).reason()).startsWith("ground: The pack has no ground");
    }

    @Test
    void overlapFailsForGrainsThatStartInsideEachOther() {
        Check overlap = Lab.check(drop(Lab.PHYSX, stone(0, 2), stone(1, 2), GROUND), "overlap");
        assertThat(overlap.status()).isEqualTo(Status.FAIL);
        assertThat(overlap.cause()).contains("start inside");
        assertThat(overlap.timeSeconds()).hasValue(0);
    }

    @Test
    void overlapFailsWhenTheEngineMissesContactsBetweenGrains() {
        Result result = dropSoundPack(AlteredEngine.changingScenes(
                Lab.PHYSX,
                scene -> scene.toBuilder().filteredPair(new BodyPair(0, 1)).build()));
        assertThat(Lab.failed(result)).containsExactly("overlap");
    }

    @Test
    void overlapFailsWhenAGrainOnlyTurnsThroughAnother() {
        Shape bar = new Shape.Box(new Vec3(5 * SIZE_M, SIZE_M / 2, SIZE_M / 2));
        double heightM = 100 * SIZE_M;
        Body turning = PlainBodies.solid("/Turning", bar, Material.standard())
                .pose(Pose.at(0, 0, heightM))
                .angularVelocityRadps(new Vec3(0, 0, 200))
                .build();
        Body still = PlainBodies.solid("/Still", bar, Material.standard())
                .pose(Pose.at(0, 3 * SIZE_M, heightM))
                .build();
        Check overlap = Lab.check(
                drop(
                        AlteredEngine.changingScenes(Lab.PHYSX, scene -> scene.toBuilder()
                                .filteredPair(new BodyPair(0, 1))
                                .build()),
                        turning,
                        still,
                        GROUND),
                "overlap");
        assertThat(overlap.status()).isEqualTo(Status.FAIL);
        assertThat(overlap.value().orElseThrow()).isGreaterThan(0.9);
    }

    @Test
    void energyFailsWhenTheEngineThrowsGrains() {
        Result result = dropSoundPack(AlteredEngine.changingBodies(Lab.PHYSX, body -> body.toBuilder()
                .angularVelocityRadps(new Vec3(0, 0, 150))
                .build()));
        assertThat(Lab.failed(result)).containsExactly("energy");
    }

    @Test
    void restFailsForABallThatRollsForEver() {
        Body ball = PlainBodies.solid("/Ball", new Shape.Sphere(SIZE_M), Material.standard())
                .pose(Pose.at(0, 0, 3 * SIZE_M))
                .linearVelocityMps(new Vec3(0.1, 0, 0))
                .build();
        Asset asset = Lab.asset(Lab.sceneOf(ball, GROUND)).build();
        Job.Builder withoutResistance = Job.builder("pile").suiteSettings(Settings.NONE.with("rollingResistance", 0));
        assertThat(Lab.failed(Lab.run(new PileSuite(), asset, Lab.PHYSX, withoutResistance)))
                .containsExactly("rest");
        assertThat(Lab.run(new PileSuite(), asset, Lab.PHYSX).status()).isEqualTo(Status.PASS);
    }

    @Test
    void aFileWithNothingToDropFailsWithTheFix() {
        assertThat(Lab.check(drop(Lab.PHYSX, GROUND), "rigid-body").fix()).contains("PhysicsRigidBodyAPI");
    }

    @Test
    void overlapMeasuresConcaveBodiesAndSparesTheirHollows() {
        Body.Builder cup = PlainBodies.solid("/Cup", new Shape.Mesh(CupMesh.of(0.06, 0.1, 0.02)), Material.standard());
        Body.Builder ball = PlainBodies.solid("/Ball", new Shape.Sphere(0.035), Material.standard());

        Check inWall = Lab.check(
                drop(Lab.PHYSX, cup.build(), ball.pose(Pose.at(0.05, 0, 0.06)).build(), GROUND), "overlap");
        Check inHollow = Lab.check(
                drop(Lab.PHYSX, cup.build(), ball.pose(Pose.at(0, 0, 0.07)).build(), GROUND), "overlap");

        assertThat(inWall.cause()).contains("start inside");
        assertThat(inHollow.status()).isEqualTo(Status.PASS);
    }

    @Test
    void overlapFailsForAGrainThatFallsThroughAShelf() {
        Body shelf = PlainBodies.fixed(
                "/Shelf", PlainBodies.cube(3 * SIZE_M), Pose.at(0, 0, 4 * SIZE_M), Material.standard());
        Engine blind = AlteredEngine.changingScenes(
                Lab.PHYSX,
                scene -> scene.toBuilder().filteredPair(new BodyPair(0, 1)).build());

        assertThat(Lab.failed(drop(blind, stone(0, 8), shelf, GROUND))).containsExactly("overlap");
    }

    @Test
    void aGrainThatEndsInsideAnotherShowsHowDeep() {
        Body dust = PlainBodies.solid("/Dust", new Shape.Sphere(0.03 * SIZE_M), Material.standard())
                .pose(Pose.at(0, 0, SIZE_M / 10))
                .build();
        Body.Builder block = PlainBodies.solid("/Block", PlainBodies.cube(SIZE_M), Material.standard())
                .pose(Pose.at(0, 0, SIZE_M));
        Engine blind = AlteredEngine.changingScenes(
                Lab.PHYSX,
                scene -> scene.toBuilder().filteredPair(new BodyPair(0, 1)).build());

        Check overlap = Lab.check(drop(blind, dust, block.build(), GROUND), "overlap");

        assertThat(overlap.cause()).contains("centre ended inside /Block");
        assertThat(overlap.value().orElseThrow()).isCloseTo(0.03 * SIZE_M, withinPercentage(10));
    }

    @Test
    void asAuthoredAGrainTunnelsThroughAPlateAndTheAdvisedStepCuresItInEveryEngine() {
        Body plate = PlainBodies.fixed(
                "/Plate", new Shape.Box(new Vec3(0.1, 0.1, 0.001)), Pose.at(0, 0, -0.001), Material.standard());
        Body rice = PlainBodies.solid("/Rice", new Shape.Box(new Vec3(0.003, 0.001, 0.001)), Material.standard())
                .pose(Pose.at(0, 0, 0.5))
                .build();
        Asset asset = Lab.asset(Lab.sceneOf(rice, plate)).build();

        Check ground = Lab.check(Lab.run(new PileSuite(), asset, Lab.BULLET, asAuthored(Settings.NONE)), "ground");
        assertThat(ground.cause()).contains("tunnelled");

        List<Double> seconds = Pattern.compile("([\\d.e-]+) s")
                .matcher(ground.fix())
                .results()
                .map(found -> found.group(1))
                .filter(number -> number.length() > 1)
                .map(Double::valueOf)
                .toList();
        Settings step = Settings.NONE.with("step", seconds.get(0));
        assertThat(Lab.failed(Lab.run(new PileSuite(), asset, Lab.BULLET, asAuthored(step))))
                .isEmpty();
        assertThat(Lab.failed(Lab.run(new PileSuite(), asset, Lab.PHYSX, asAuthored(step))))
                .isEmpty();
        Engine mujoco = new MujocoEngine();
        if (Boolean.getBoolean("scree.requireMujoco")) {
            assertThat(Lab.failed(Lab.run(
                            new PileSuite(), asset, mujoco, asAuthored(step.with("timeConstant", seconds.get(1))))))
                    .isEmpty();
        }
    }

    @Test
    void aGrainThatMissesThePlateIsNotSaidToTunnel() {
        Body thrown =
                stone(0, 2).toBuilder().linearVelocityMps(new Vec3(30, 0, 0)).build();

        Result result = Lab.run(
                new PileSuite(), Lab.asset(Lab.sceneOf(thrown, GROUND)).build(), Lab.PHYSX, asAuthored(Settings.NONE));

        assertThat(result.reason()).contains("over the edge");
    }

    private static Job.Builder asAuthored(Settings settings) {
        return Job.builder("pile")
                .simulation(SimulationOptions.builder()
                        .tuning(Tuning.AS_AUTHORED)
                        .engineSettings(settings)
                        .build());
    }
}
