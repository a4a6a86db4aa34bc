package dev.scree.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.InputException;
import dev.scree.api.Settings;
import dev.scree.api.asset.Asset;
import dev.scree.api.check.Check;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.DeformableBody;
import dev.scree.api.scene.Elasticity;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.TetMesh;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.pile.PileSuite;
import dev.scree.checks.simulate.SimulateSuite;
import dev.scree.checks.soft.SoftDropSuite;
import dev.scree.engine.mujoco.MujocoEngine;
import dev.scree.mujoco.MujocoBinding;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A soft brick in MuJoCo: against closed forms, and with each check made to fail. */
@EnabledIf("wasBuiltWithMujoco")
class SoftDropSuiteTest {
    private static final Engine MUJOCO = new MujocoEngine();
    private static final Vec3 SIDES_M = new Vec3(0.03, 0.024, 0.02);
    private static final double DENSITY = 1000;
    private static final double MODULUS_PA = 5e5;
    /** The corners of the six tetrahedra of a cell, on a lattice of 3 x 3 x 3 nodes. */
    private static final int[] CELL = {0, 1, 4, 13, 0, 4, 3, 13, 0, 3, 12, 13, 0, 12, 9, 13, 0, 9, 10, 13, 0, 10, 1, 13
    };

    static boolean wasBuiltWithMujoco() {
        return MujocoBinding.missingReason().isEmpty();
    }

    private static DeformableBody brick(double poisson) {
        double[] nodes = IntStream.range(0, 81)
                .mapToDouble(at -> SIDES_M.get(at % 3) / 2 * (at / 3 / new int[] {1, 3, 9}[at % 3] % 3))
                .toArray();
        int[] corners = IntStream.of(0, 1, 3, 4, 9, 10, 12, 13)
                .flatMap(cell -> IntStream.of(CELL).map(corner -> cell + corner))
                .toArray();
        TetMesh mesh = new TetMesh(nodes, corners);
        return DeformableBody.builder("/Brick", mesh, DENSITY * mesh.volume(), new Elasticity(MODULUS_PA, poisson, 0))
                .material(PlainBodies.friction(0))
                .build();
    }

    private static Asset assetOf(DeformableBody... bodies) {
        return Lab.asset(Scene.builder().deformables(List.of(bodies)).build()).build();
    }

    private static Result drop(Engine engine) {
        return Lab.run(new SoftDropSuite(), assetOf(brick(0.4)), engine);
    }

    private static Result dropChanged(UnaryOperator<Scene.Builder> fault) {
        return drop(AlteredEngine.changingScenes(
                MUJOCO, scene -> fault.apply(scene.toBuilder()).build()));
    }

    /** In an engine that misreads the material. */
    private static Result dropAs(double stiffening, double poisson) {
        return drop(AlteredEngine.changingScenes(MUJOCO, scene -> {
            DeformableBody body = scene.deformables().get(0);
            return scene.toBuilder()
                    .deformables(List.of(body.toBuilder()
                            .elasticity(new Elasticity(
                                    stiffening * body.elasticity().youngsModulusPa(), poisson, 0))
                            .build()))
                    .build();
        }));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.25, 0.45})
    void aSoundBodyPassesAllSeven(double poisson) {
        Result result = Lab.run(new SoftDropSuite(), assetOf(brick(poisson)), MUJOCO);
        assertThat(result.checks())
                .extracting(Check::name)
                .containsExactly("finite", "ground", "inside-out", "squash", "volume", "recovery", "rest");
        assertThat(result.checks())
                .extracting(Check::status)
                .as(result.reason())
                .containsOnly(Status.PASS);
    }

    /** Under its weight, a column's mean vertical strain is density g h / (2 E), and it loses 1 - 2 x Poisson of that in volume. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.25, 0.45})
    void aBrickSagsAsItsMaterialSays(double poisson) {
        DeformableBody brick = brick(poisson);
        Scene scene = Scene.builder()
                .body(PlainBodies.floor(brick.material()))
                .deformable(brick)
                .build();
        double[] nodes = new double[81];
        try (Simulation simulation =
                Lab.SIMULATOR.open(MUJOCO, scene, SimulationOptions.builder().build())) {
            simulation.advance(40);
            simulation.readNodes(nodes);
        }
        double[] onlyVertical = brick.mesh().nodes();
        for (int at = 2; at < nodes.length; at += 3) {
            onlyVertical[at] = nodes[at];
        }
        double strain = DENSITY * 9.81 * SIDES_M.z() / (2 * MODULUS_PA);
        assertThat(volumeLoss(brick.mesh(), onlyVertical)).isCloseTo(strain, withinPercentage(1));
        assertThat(volumeLoss(brick.mesh(), nodes)).isCloseTo((1 - 2 * poisson) * strain, withinPercentage(1));
    }

    private static double volumeLoss(TetMesh rest, double[] nodes) {
        return 1 - new TetMesh(nodes, rest.tetrahedra()).volume() / rest.volume();
    }

    /** The gravity is that of the drop of stiff foam. */
    @Test
    void aStiffBodyFallsFreelyAtAnyGravity() {
        double gravity = 20_000;
        DeformableBody foam =
                brick(0.1).toBuilder().massKg(brick(0.1).massKg() / 200).build();
        Scene scene = Scene.builder()
                .gravityMps2(new Vec3(0, 0, -gravity))
                .deformable(foam)
                .build();
        double[] nodes = new double[81];
        try (Simulation simulation = Lab.SIMULATOR.open(
                MUJOCO, scene, SimulationOptions.builder().frameSeconds(0.002).build())) {
            simulation.advance(1);
            simulation.readNodes(nodes);
        }
        assertThat(-nodes[2]).isCloseTo(gravity * 0.002 * 0.002 / 2, withinPercentage(1));
    }

    @Test
    void simulateFollowsTheCentreOfMass() {
        Result result = Lab.run(
                new SimulateSuite(),
                assetOf(brick(0.3)),
                MUJOCO,
                Job.builder("simulate").suiteSettings(Settings.NONE.with("seconds", 0.1)));
        Map<?, ?> body = (Map<?, ?>) ((List<?>) result.metrics().get("bodies")).get(0);
        assertThat(body.get("path")).isEqualTo("/Brick");
        assertThat((double) ((List<?>) body.get("startM")).get(0)).isCloseTo(SIDES_M.x() / 2, within(1e-12));
        assertThat((double) body.get("distanceM")).isCloseTo(9.81 * 0.1 * 0.1 / 2, withinPercentage(1));
        assertThat((double) ((List<?>) body.get("velocityMps")).get(2)).isCloseTo(-0.981, withinPercentage(3));
    }

    @Test
    void finiteFailsWhenTheEngineBlowsUp() {
        assertThat(Lab.failed(dropChanged(scene -> scene.gravityMps2(new Vec3(0, 0, -1e14)))))
                .containsExactly("finite");
    }

    @Test
    void groundFailsWhenTheFloorIsLost() {
        assertThat(Lab.failed(dropChanged(scene -> scene.bodies(List.of())))).contains("ground");
    }

    @Test
    void insideOutFailsWhenTheBodyCollapses() {
        assertThat(Lab.failed(dropAs(0.003, 0.4))).contains("inside-out");
    }

    @Test
    void squashFailsWhenTheBodyIsAllButRigid() {
        Result result = dropAs(100, 0.4);
        assertThat(Lab.failed(result)).contains("squash");
        assertThat(Lab.check(result, "volume").status()).isEqualTo(Status.SKIP);
    }

    @Test
    void volumeFailsWhenThePoissonRatioIsIgnored() {
        assertThat(Lab.failed(dropAs(1, 0.3))).containsExactly("volume");
    }

    @Test
    void recoveryFailsWhenTheBodyStaysSquashed() {
        assertThat(Lab.failed(dropAs(0.08, 0.4))).contains("recovery");
    }

    @Test
    void restFailsWhenTheBodySlidesOn() {
        Engine tilted = AlteredEngine.changingScenes(MUJOCO, scene -> scene.toBuilder()
                .gravityMps2(scene.gravityMps2()
                        .plus(Vec3.UNIT_X.times(0.02 * scene.gravityMps2().z())))
                .build());
        assertThat(Lab.failed(drop(tilted))).containsExactly("rest");
    }

    @Test
    void anEngineWithoutDeformablesIsRefusedByName() {
        assertThatThrownBy(() -> drop(Lab.BULLET)).hasMessageContainingAll("deformable", "/Brick");
    }

    @Test
    void aBodyPastTheLastIsRefused() {
        Job.Builder second = Job.builder("soft-drop").suiteSettings(Settings.NONE.with("body", 1));
        assertThatThrownBy(() -> Lab.run(new SoftDropSuite(), assetOf(brick(0.3)), MUJOCO, second))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("from 0 to 0");
    }

    @Test
    void rigidAndDeformableSuitesSkipEachOthersAssets() {
        assertThat(Lab.run(new PileSuite(), assetOf(brick(0.3)), MUJOCO).status())
                .isEqualTo(Status.SKIP);
        assertThat(Lab.run(new SoftDropSuite(), assetOf(), MUJOCO).status()).isEqualTo(Status.SKIP);
    }
}
