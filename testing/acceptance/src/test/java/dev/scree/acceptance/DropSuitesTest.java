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
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.drop.GroundDropSuite;
import dev.scree.checks.drop.SlopeDropSuite;
import dev.scree.geometry.BodySize;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DropSuitesTest {
    private static Asset box(double sideM) {
        return Lab.asset(Lab.sceneOf(PlainBodies.solid("/Box", PlainBodies.cube(sideM), Material.standard())
                        .build()))
                .build();
    }

    /** An adapter whose floor is lower than the rig's by most of a grain. */
    private static Engine sinking() {
        return AlteredEngine.changingScenes(Lab.PHYSX, scene -> {
            Body floor = scene.bodies().get(1).toBuilder()
                    .pose(Pose.at(0, 0, -3 * BodySize.of(scene.bodies().get(0)).thicknessM()))
                    .build();
            return scene.toBuilder()
                    .bodies(List.of(scene.bodies().get(0), floor))
                    .build();
        });
    }

    @Test
    void aBoxTouchesWhenFreeFallSaysAndRestsTwoSecondsLater() {
        Map<String, Object> metrics =
                Lab.run(new GroundDropSuite(), box(0.5), Lab.PHYSX).metrics();
        assertThat(metrics)
                .containsEntry("ground_drop_passed", true)
                .containsEntry("ground_drop_initial_z_min", 1.0)
                .containsEntry("ground_drop_effective_fall", 0.9);
        assertThat((double) metrics.get("ground_drop_touch_time"))
                .isCloseTo(Math.sqrt(2 * 0.9 / 9.81), within(1.0 / 240));
        assertThat((double) metrics.get("ground_drop_rest_time")).isCloseTo(Math.sqrt(2 / 9.81) + 2, within(0.02));
    }

    @Test
    void aGrainThatSinksThreeSizesFailsInItsShrunkRigAndPassesAtFullSize() {
        Result shrunk = Lab.run(new GroundDropSuite(), box(0.005), sinking());
        assertThat(Lab.failed(shrunk)).containsExactly("floor-penetration");
        assertThat(Lab.check(shrunk, "floor-penetration").limit().orElseThrow()).isCloseTo(0.005, within(1e-12));
        assertThat(shrunk.notes()).anyMatch(note -> note.contains("shrink to 0.05"));
        assertThat(Lab.run(
                                new GroundDropSuite(),
                                box(0.005),
                                sinking(),
                                Job.builder("ground-drop").suiteSettings(Settings.NONE.with("fullSize", 0)))
                        .status())
                .isEqualTo(Status.PASS);
    }

    @Test
    void asAuthoredKeepsTheFullSizeLimits() {
        Job.Builder job = Job.builder("slope-drop")
                .simulation(
                        SimulationOptions.builder().tuning(Tuning.AS_AUTHORED).build());
        assertThat(Lab.run(new SlopeDropSuite(), box(0.02), Lab.PHYSX, job).settings())
                .containsEntry("rigScale", 1.0)
                .containsEntry("slope-drop.floorMargin", 0.1)
                .containsEntry("frameSeconds", 1.0 / 240);
    }

    @Test
    void theSlopeIsWatchedForThreeSecondsAfterTheSlide() {
        Map<String, Object> metrics =
                Lab.run(new SlopeDropSuite(), box(0.2), Lab.PHYSX).metrics();
        assertThat(metrics)
                .containsEntry("slope_drop_passed", true)
                .containsEntry("slope_drop_contact_detected", true)
                .containsEntry("slope_drop_uphill_motion", false);
        assertThat((double) metrics.get("simulatedSeconds") - (double) metrics.get("slope_drop_horiz_time"))
                .isCloseTo(3, within(1e-9));
        assertThat(metrics.get("slope_drop_left_slope_frame")).isInstanceOf(Integer.class);
    }

    @Test
    void aBoxThatSlidesAtFortyFiveDegreesHoldsAtTen() {
        Asset flat = Lab.asset(Lab.sceneOf(
                        PlainBodies.solid("/Tile", new Shape.Box(new Vec3(0.1, 0.1, 0.01)), Material.standard())
                                .build()))
                .build();
        Job.Builder gentle = Job.builder("slope-drop").suiteSettings(Settings.NONE.with("angleDeg", 10));
        assertThat(Lab.failed(Lab.run(new SlopeDropSuite(), flat, Lab.PHYSX, gentle)))
                .containsExactly("slide");
        assertThat(Lab.failed(Lab.run(new SlopeDropSuite(), flat, Lab.PHYSX))).isEmpty();
    }

    @Test
    void anAnchoredPostDoesNotKeepAFreeBoxFromBeingDropped() {
        Scene scene = box(0.2).scene().toBuilder()
                .body(PlainBodies.solid("/Post", PlainBodies.cube(0.2), Material.standard())
                        .pose(Pose.at(1, 0, 0))
                        .build())
                .joint(Joint.builder("/Anchor", Joint.Type.FIXED, Joint.WORLD, 1)
                        .frameA(Pose.at(1, 0, 0))
                        .build())
                .build();

        Result result = Lab.run(new GroundDropSuite(), Lab.asset(scene).build(), Lab.PHYSX);

        assertThat(result.status()).isEqualTo(Status.PASS);
        assertThat(result.notes()).anyMatch(note -> note.contains("/Anchor"));
    }

    @ParameterizedTest
    @CsvSource({"10, SKIP", "0.3, FAIL"})
    void aStaticWorldIsSkippedAndAPropThatLacksItsBodyFails(double sideM, Status status) {
        Scene scene =
                Lab.sceneOf(PlainBodies.fixed("/Thing", PlainBodies.cube(sideM), Pose.IDENTITY, Material.standard()));

        assertThat(Lab.run(new GroundDropSuite(), Lab.asset(scene).build(), Lab.PHYSX)
                        .status())
                .isEqualTo(status);
    }

    @Test
    void aBarrelThatIsDroppedOnItsSideStaysWhereTheEngineHasNoCylinder() {
        Body barrel = PlainBodies.solid("/Barrel", new Shape.Cylinder(0.29, 0.44), Material.standard())
                .pose(new Pose(Vec3.ZERO, Quat.about(Vec3.UNIT_Y, Math.PI / 2)))
                .build();

        assertThat(Lab.run(new GroundDropSuite(), Lab.asset(Lab.sceneOf(barrel)).build(), Lab.PHYSX)
                        .status())
                .isEqualTo(Status.PASS);
    }

    @Test
    void aRotorThatCoastsIsNamedAndTheBodyIsNotBlamed() {
        Pose axle = new Pose(Vec3.ZERO, Quat.about(Vec3.UNIT_Y, Math.PI / 2));
        Body rotor = PlainBodies.solid("/Rotor", new Shape.Box(new Vec3(0.3, 0.01, 0.002)), Material.standard())
                .pose(Pose.at(0, 0, 0.12))
                .build();
        Scene drone = box(0.2).scene().toBuilder()
                .body(rotor)
                .joint(Joint.builder("/Axle", Joint.Type.REVOLUTE, 0, 1)
                        .frameA(Pose.at(0, 0, 0.12).times(axle))
                        .frameB(axle)
                        .build())
                .build();
        Engine spinning = AlteredEngine.changingBodies(
                Lab.PHYSX,
                body -> body.path().equals("/Rotor")
                        ? body.toBuilder()
                                .angularVelocityRadps(new Vec3(0, 0, 5))
                                .build()
                        : body);

        Check rest = Lab.check(Lab.run(new GroundDropSuite(), Lab.asset(drone).build(), spinning), "rest");

        assertThat(rest.prim()).isEqualTo("/Axle");
        assertThat(rest.cause()).contains("/Box lies still", "still turns");
    }
}
