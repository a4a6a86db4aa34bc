package dev.scree.acceptance;

import static dev.scree.acceptance.LintSuiteTest.cube;
import static dev.scree.acceptance.LintSuiteTest.lint;
import static dev.scree.acceptance.LintSuiteTest.warned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.asset.Asset;
import dev.scree.api.check.Check;
import dev.scree.api.check.Status;
import dev.scree.api.engine.Engine;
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
import dev.scree.api.scene.Visual;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.conformance.CupMesh;
import dev.scree.checks.drop.GroundDropSuite;
import dev.scree.geometry.Convex;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.Tessellation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lint's rules on assets that are well formed and still wrong, and the drops that cite them. */
class PlausibilityTest {
    private static final Material PLAIN = Material.standard();

    private static Body.Builder withInertia(Body.Builder body, double factor) {
        MassProperties mass = body.build().mass().orElseThrow();
        return body.mass(
                new MassProperties(mass.massKg(), Vec3.ZERO, mass.inertiaKgM2().times(factor), Quat.IDENTITY));
    }

    private static Visual seen(String path, Shape shape, Pose pose) {
        return Visual.builder(path, Tessellation.mesh(shape)).pose(pose).build();
    }

    private static Scene hinged(Body.Builder second, Pose frame) {
        return Lab.sceneOf(
                        cube("/A", 0.2).build(), second.pose(Pose.at(0.3, 0, 0)).build())
                .toBuilder()
                .joint(Joint.builder("/Hinge", Joint.Type.REVOLUTE, 0, 1)
                        .frameA(frame)
                        .build())
                .build();
    }

    /** A cube's corner is 4.5 times as hard to turn as the cube. */
    @ParameterizedTest
    @CsvSource({"24000, true, true", "5, true, true", "4.4, false, false", "0.2, false, false", "1e-4, false, true"})
    void anImpossibleInertiaFailsAndAnUnlikelyOneIsWarnedOf(double factor, boolean fails, boolean found) {
        Check inertia = Lab.check(lint(withInertia(cube("/Box", 0.05), factor)), "inertia");

        assertThat(inertia.status() == Status.FAIL).isEqualTo(fails);
        assertThat(inertia.cause().contains("kg m2")).isEqualTo(found);
    }

    @Test
    void aLinkWithNoGeometryIsNotJudgedBySizeAndOneWithAMotorIsOnlyWarnedOf() {
        Pose frame = Pose.at(0.3, 0, 0);
        assertThat(Lab.check(lint(hinged(withInertia(cube("/B", 0.2), 1000).colliders(List.of()), frame)), "inertia")
                        .cause())
                .isEmpty();
        assertThat(warned(lint(hinged(withInertia(cube("/B", 0.2), 9), frame)))).containsExactly("inertia");
    }

    @Test
    void jointFramesThatAreApartOrTurnedFailWithTheJointAndTheGap() {
        assertThat(lint(hinged(cube("/B", 0.2), Pose.at(0.3, 0, 0))).status()).isEqualTo(Status.PASS);

        Check apart = Lab.check(lint(hinged(cube("/B", 0.2), Pose.at(0.3, 0.5, 0))), "joint-frames");
        assertThat(apart.status()).isEqualTo(Status.FAIL);
        assertThat(apart.prim()).isEqualTo("/Hinge");
        assertThat(apart.value().orElseThrow()).isCloseTo(0.5, within(1e-9));

        Vec3 place = new Vec3(0.3, 0, 0);
        assertThat(Lab.failed(lint(hinged(cube("/B", 0.2), new Pose(place, Quat.about(Vec3.UNIT_X, 1))))))
                .isEmpty();
        assertThat(Lab.failed(lint(hinged(cube("/B", 0.2), new Pose(place, Quat.about(Vec3.UNIT_Z, 1))))))
                .containsExactly("joint-frames");
    }

    @Test
    void anAnchorThatIsApartFailsToo() {
        Scene scene = Lab.sceneOf(cube("/Post", 0.2).build()).toBuilder()
                .joint(Joint.builder("/Mount", Joint.Type.FIXED, Joint.WORLD, 0)
                        .frameA(Pose.at(0, 0, 0.4))
                        .build())
                .build();

        assertThat(Lab.failed(lint(scene))).containsExactly("joint-frames");
    }

    @Test
    void aTopThatNoColliderCoversIsNamedThoughTheBoxesAgree() {
        Body.Builder table = cube("/Table", 0.8).colliders(List.of());
        Shape leg = new Shape.Box(new Vec3(0.02, 0.02, 0.4));
        for (int corner = 0; corner < 4; corner++) {
            Pose pose = Pose.at(corner % 2 - 0.5, corner < 2 ? -0.4 : 0.4, 0);
            table.collider(Collider.builder("/Table/Leg" + corner, leg)
                            .pose(pose)
                            .build())
                    .visual(seen("/Table/Leg" + corner, leg, pose));
        }
        Shape top = new Shape.Box(new Vec3(0.52, 0.42, 0.01));
        table.visual(seen("/Table/Top", top, Pose.at(0, 0, 0.4)));

        assertThat(Lab.check(lint(table), "coverage").prim()).isEqualTo("/Table/Top");
        table.collider(
                Collider.builder("/Table/Top", top).pose(Pose.at(0, 0, 0.4)).build());
        assertThat(Lab.check(lint(table), "coverage").cause()).isEmpty();
    }

    @Test
    void aHullThatClosesAHollowIsWarnedOfAndAConcaveColliderIsNot() {
        Shape cup = new Shape.Mesh(CupMesh.of(0.06, 0.1, 0.005));
        Visual visual = seen("/Cup/Seen", cup, Pose.IDENTITY);
        Shape hull = ConvexHull.of(Convex.of(cup).points()).toShape();

        Check hollow = Lab.check(lint(PlainBodies.solid("/Cup", hull, PLAIN).visual(visual)), "hollow");

        assertThat(hollow.value().orElseThrow()).isCloseTo(0.055 * 0.055 * 0.095 / (0.06 * 0.06 * 0.1), within(0.05));
        assertThat(hollow.fix()).contains("convexDecomposition");
        assertThat(warned(lint(PlainBodies.solid("/Cup", cup, PLAIN).visual(visual))))
                .isEmpty();
    }

    @Test
    void aDropThatLintExplainsCitesTheFinding() {
        Asset asset = Lab.asset(Lab.sceneOf(
                        withInertia(PlainBodies.solid("/Crate", new Shape.Box(new Vec3(0.2, 0.15, 0.1)), PLAIN), 1e-4)
                                .build()))
                .build();
        Engine sinking = AlteredEngine.changingScenes(
                Lab.PHYSX,
                scene -> scene.toBuilder().filteredPair(new BodyPair(0, 1)).build());

        Check sunk = Lab.check(Lab.run(new GroundDropSuite(), asset, sinking), "floor-penetration");

        assertThat(sunk.cause()).contains("Lint's rule inertia says why");
        assertThat(sunk.fix()).startsWith("Correct the inertia");
    }

    @Test
    void aValueInsideItsLimitIsCaughtInAFailure() {
        Check.Builder failure = Check.builder("overlap", Status.FAIL).limit(0.25, Check.Bound.MOST);

        assertThat(Lab.failsWithinItsLimit(failure.value(0.06).build())).isTrue();
        assertThat(Lab.failsWithinItsLimit(failure.value(0.26).build())).isFalse();
    }
}
