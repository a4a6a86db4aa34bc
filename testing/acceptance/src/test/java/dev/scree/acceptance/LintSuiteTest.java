package dev.scree.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.asset.Asset;
import dev.scree.api.check.Check;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.Visual;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.conformance.CupMesh;
import dev.scree.checks.drop.GroundDropSuite;
import dev.scree.checks.lint.LintSuite;
import dev.scree.geometry.Convex;
import dev.scree.geometry.Tessellation;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each rule that looks at the scene, made to fire. The file format's own rules are tested with its reader. */
class LintSuiteTest {
    private static final Material PLAIN = Material.standard();

    static Body.Builder cube(String path, double sideM) {
        return PlainBodies.solid(path, PlainBodies.cube(sideM), PLAIN);
    }

    private static Body.Builder weighing(Body.Builder body, double factor) {
        return body.mass(body.build().mass().orElseThrow().scaled(1, factor));
    }

    static Result lint(Scene scene) {
        return Lab.run(new LintSuite(), Lab.asset(scene).build(), Lab.PHYSX);
    }

    static Result lint(Body.Builder... bodies) {
        return lint(Lab.sceneOf(Arrays.stream(bodies).map(Body.Builder::build).toArray(Body[]::new)));
    }

    static List<String> warned(Result result) {
        return result.checks().stream()
                .filter(check -> check.status() == Status.PASS && !check.cause().isEmpty())
                .map(Check::name)
                .toList();
    }

    @Test
    void aSoundSceneIsSilent() {
        Result result = lint(
                cube("/Lower", 0.2).pose(Pose.at(0, 0, 0.1)),
                cube("/Upper", 0.2).pose(Pose.at(0, 0, 0.3)),
                PlainBodies.floor(PLAIN).toBuilder());
        assertThat(result.status()).isEqualTo(Status.PASS);
        assertThat(warned(result)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-6, 1e3})
    void aDensityThatSuggestsWrongUnitsFails(double factor) {
        Result result = lint(weighing(cube("/Box", 0.2), factor));
        assertThat(Lab.failed(result)).containsExactly("density");
        assertThat(Lab.check(result, "density").value().orElseThrow()).isCloseTo(1000 * factor, withinPercentage(1e-6));
    }

    @Test
    void aBodyAsLargeAsAHouseFails() {
        assertThat(Lab.failed(lint(cube("/Box", 100)))).containsExactly("size");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.001})
    void aGrainOfSandIsOnlyWarnedOfInAnyUnit(double metersPerUnit) {
        Result result = Lab.run(
                new LintSuite(),
                Lab.asset(Lab.sceneOf(cube("/Grain", 0.001).build()))
                        .metersPerUnit(metersPerUnit)
                        .build(),
                Lab.PHYSX);

        assertThat(result.status()).isEqualTo(Status.PASS);
        assertThat(warned(result)).containsExactly("size", "thin");
    }

    @Test
    void aBeachBallIsOnlyWarnedOf() {
        assertThat(warned(lint(weighing(PlainBodies.solid("/Ball", new Shape.Sphere(0.25), PLAIN), 9e-4))))
                .containsExactly("density");
    }

    @Test
    void aRuleThatManyBodiesBreakGivesTheirTrueCount() {
        Body.Builder[] grains = IntStream.range(0, 256)
                .mapToObj(index -> cube("/Grain" + index, 0.005).pose(Pose.at(index, 0, 0)))
                .toArray(Body.Builder[]::new);

        assertThat(lint(grains).notes()).anyMatch(note -> note.startsWith("thin applies in 256 places"));
    }

    @Test
    void bodiesThatStartInsideEachOtherFailUnlessFiltered() {
        Scene scene = Lab.sceneOf(
                cube("/A", 0.2).build(),
                cube("/B", 0.2).pose(Pose.at(0.15, 0, 0)).build());
        assertThat(Lab.failed(lint(scene))).containsExactly("start-overlap");
        assertThat(Lab.check(lint(scene), "start-overlap").value().orElseThrow())
                .isCloseTo(0.25, within(1e-6));
        assertThat(Lab.failed(
                        lint(scene.toBuilder().filteredPair(new BodyPair(0, 1)).build())))
                .isEmpty();
    }

    @Test
    void aBodyThatStartsInTheFloorFails() {
        assertThat(Lab.failed(lint(cube("/A", 0.2).pose(Pose.at(50, 0, 0)), PlainBodies.floor(PLAIN).toBuilder())))
                .containsExactly("start-overlap");
    }

    @Test
    void aBallInTheHollowOfACupIsNoOverlapButOneInItsWallIs() {
        Body.Builder cup = PlainBodies.solid("/Cup", new Shape.Mesh(CupMesh.of(0.06, 0.1, 0.015)), PLAIN);
        Body.Builder ball = PlainBodies.solid("/Ball", new Shape.Sphere(0.02), PLAIN);
        assertThat(Lab.failed(lint(cup, ball.pose(Pose.at(0, 0, 0.05))))).isEmpty();
        assertThat(Lab.failed(lint(cup, ball.pose(Pose.at(0.04, 0, 0.05))))).containsExactly("start-overlap");
    }

    @Test
    void aColliderFarFromWhatIsSeenFails() {
        Visual seen = Visual.builder("/Box/Seen", Tessellation.mesh(PlainBodies.cube(0.2)))
                .pose(Pose.at(0, 0, 0.1))
                .build();
        assertThat(Lab.failed(lint(cube("/Box", 0.2).visual(seen)))).containsExactly("collider-fit");
    }

    @Test
    void aCentreOfMassOutsideTheBodyFails() {
        assertThat(Lab.failed(lint(cube("/Box", 0.2)
                        .mass(new MassProperties(8, new Vec3(0, 0, 0.5), new Vec3(0.05, 0.05, 0.05), Quat.IDENTITY)))))
                .containsExactly("center-of-mass");
    }

    @Test
    void aSheetIsWarnedOfWithTheStepThatCuresIt() {
        Result sheet = lint(PlainBodies.solid("/Sheet", new Shape.Box(new Vec3(0.1, 0.1, 0.00025)), PLAIN));

        assertThat(warned(sheet)).containsExactly("thin");
        assertThat(Lab.check(sheet, "thin").fix()).contains("(31000 Hz)", "time constant of 6.45e-5 s");
    }

    @Test
    void extremeMassRatiosFailAcrossAJointAndBetweenLooseBodies() {
        Scene pair = Lab.sceneOf(
                cube("/Heavy", 1).build(),
                cube("/Light", 0.06).pose(Pose.at(2, 0, 0)).build());
        assertThat(Lab.failed(lint(pair))).isEmpty();
        assertThat(Lab.failed(lint(pair.toBuilder()
                        .joint(Joint.builder("/Joint", Joint.Type.FIXED, 0, 1)
                                .frameA(Pose.at(2, 0, 0))
                                .build())
                        .build())))
                .containsExactly("mass-ratio");
        assertThat(Lab.failed(lint(cube("/Heavy", 1), cube("/Light", 0.02).pose(Pose.at(2, 0, 0)))))
                .containsExactly("mass-ratio");
    }

    @Test
    void hullsPastTheLimitsOfAGpuAreWarnedOf() {
        assertThat(warned(lint(PlainBodies.solid(
                        "/Sliver",
                        new Shape.Hull(Convex.of(new Shape.Box(new Vec3(1, 0.01, 0.01)))
                                .points()),
                        PLAIN))))
                .containsExactly("sliver");
        assertThat(warned(lint(PlainBodies.solid(
                        "/Round",
                        new Shape.Hull(Convex.of(Tessellation.mesh(new Shape.Sphere(0.1)))
                                .points()),
                        PLAIN))))
                .containsExactly("gpu-hull");
    }

    @Test
    void aColliderThatCouldNotBeBuiltFailsLintAndTheDrops() {
        Asset asset = Lab.asset(Lab.sceneOf(cube("/Box", 0.2).build()))
                .brokenCollider("/Box/Lid", "its points lie in one plane")
                .build();
        assertThat(Lab.failed(Lab.run(new LintSuite(), asset, Lab.PHYSX))).containsExactly("collider");
        assertThat(Lab.run(new GroundDropSuite(), asset, Lab.PHYSX).reason()).contains("lie in one plane");
    }
}
