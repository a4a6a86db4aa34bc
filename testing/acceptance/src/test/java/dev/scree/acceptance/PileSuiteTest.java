package dev.scree.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.Settings;
import dev.scree.api.asset.Asset;
import dev.scree.api.check.Check;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.Engine;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.pile.PileSuite;
import dev.scree.geometry.BodySize;
import dev.scree.geometry.ConvexHull;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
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
}
