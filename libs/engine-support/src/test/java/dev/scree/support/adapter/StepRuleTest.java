package dev.scree.support.adapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.Settings;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Sizing;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.BodySize;
import org.junit.jupiter.api.Test;

class StepRuleTest {
    private static final double FRAME = 0.01;

    @Test
    void aBodyTravelsAtMostAFifthOfItsThicknessInAStep() {
        assertThat(steps(0, setup())).isEqualTo(1);
        assertThat(steps(190, setup())).isEqualTo(10);
    }

    @Test
    void aBodyThatFallsForEverHasABoundedCost() {
        assertThat(steps(1e30, setup())).isEqualTo(48);
    }

    @Test
    void aFixedStepIgnoresSpeedAndIsNeverExceeded() {
        assertThat(steps(190, setup().settings(Settings.NONE.with("step", 0.002))))
                .isEqualTo(5);
        assertThat(steps(0, setup().settings(Settings.NONE.with("step", 0.003))))
                .isEqualTo(4);
    }

    @Test
    void asAuthoredTakesOneStep() {
        assertThat(steps(190, setup().tuning(Tuning.AS_AUTHORED))).isEqualTo(1);
    }

    @Test
    void strongerGravityAndRefinementShortenTheRestingStep() {
        Scene heavy = ball(0).toBuilder().gravityMps2(new Vec3(0, 0, -400)).build();
        assertThat(new StepRule(heavy, setup().build(), 1).longestSeconds()).isEqualTo(FRAME / 4);
        assertThat(new StepRule(heavy, setup().build(), 3).longestSeconds()).isEqualTo(FRAME / 12);
    }

    @Test
    void aTiltedPlateIsAsThinAsAlongItsPrincipalAxes() {
        Quat tilt = Quat.about(new Vec3(1, 1, 0), 0.8);
        Body plate = Body.builder("/Plate", Body.Motion.DYNAMIC)
                .mass(new MassProperties(1, Vec3.ZERO, new Vec3(1, 1, 2), tilt))
                .collider(Collider.builder("/Disc", new Shape.Cylinder(2, 0.05))
                        .pose(new Pose(Vec3.ZERO, tilt))
                        .build())
                .build();
        assertThat(BodySize.of(plate).thicknessM()).isCloseTo(0.1, within(1e-9));
        assertThat(BodyOutline.radiusM(plate)).isCloseTo(2, within(0.01));
    }

    private static EngineSetup.Builder setup() {
        return EngineSetup.builder(FRAME, Sizing.builder(1, 1, 1).build());
    }

    private static int steps(double speed, EngineSetup.Builder setup) {
        Scene scene = ball(speed);
        return new StepRule(scene, setup.build(), 1).stepsFrom(new BodyStates(scene));
    }

    private static Scene ball(double speed) {
        return Scene.builder()
                .body(Body.builder("/Ball", Body.Motion.DYNAMIC)
                        .mass(new MassProperties(1, Vec3.ZERO, new Vec3(0.1, 0.1, 0.1), Quat.IDENTITY))
                        .collider(
                                Collider.builder("/Ball", new Shape.Sphere(0.5)).build())
                        .linearVelocityMps(new Vec3(speed, 0, 0))
                        .build())
                .build();
    }
}
