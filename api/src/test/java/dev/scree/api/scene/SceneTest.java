package dev.scree.api.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SceneTest {
    private static final Body.Builder ANCHOR = Body.builder("/Anchor", Body.Motion.STATIC);

    static Stream<Runnable> whatWouldCrashAnEngine() {
        return Stream.of(
                () -> new Shape.Hull(new double[0]),
                () -> new Shape.Hull(new double[] {0, 0, 0, 1, 0, 1, 0, 1, 1, 1, 1, 2}),
                () -> new Shape.Hull(new double[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, Double.NaN}),
                () -> new Shape.Sphere(0),
                () -> new Shape.Box(new Vec3(1, -1, 1)),
                () -> new TriangleMesh(new float[9], new int[] {0, 1, 3}),
                () -> new MassProperties(0, Vec3.ZERO, new Vec3(1, 1, 1), Quat.IDENTITY),
                () -> new MassProperties(1, Vec3.ZERO, new Vec3(1, 0, 1), Quat.IDENTITY),
                () -> Body.builder("/Massless", Body.Motion.DYNAMIC).build(),
                () -> Body.builder("/Lost", Body.Motion.STATIC)
                        .pose(Pose.at(Double.NaN, 0, 0))
                        .build(),
                () -> Body.builder("/Unturned", Body.Motion.STATIC)
                        .pose(new Pose(Vec3.ZERO, new Quat(0, 0, 0, 0)))
                        .build(),
                () -> Body.builder("/Wall", Body.Motion.KINEMATIC)
                        .collider(Collider.builder("/Wall", new Shape.Plane()).build())
                        .build(),
                () -> Material.builder().restitution(1.1).build(),
                () -> Material.builder().friction(-1).build(),
                () -> Joint.builder("/Joint", Joint.Type.REVOLUTE, 0, 1)
                        .lowerLimit(1)
                        .upperLimit(0)
                        .build(),
                () -> Scene.builder()
                        .body(ANCHOR.build())
                        .joint(Joint.builder("/Joint", Joint.Type.FIXED, 0, 1).build())
                        .build(),
                () -> Scene.builder()
                        .body(ANCHOR.build())
                        .filteredPair(new BodyPair(1, 0))
                        .build());
    }

    @ParameterizedTest
    @MethodSource("whatWouldCrashAnEngine")
    void isRefusedAsItIsBuilt(Runnable building) {
        assertThatThrownBy(building::run).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aHullOfDustIsNotMistakenForAFlatOne() {
        assertThat(new Shape.Hull(new double[] {0, 0, 0, 1e-9, 0, 0, 0, 1e-9, 0, 0, 0, 1e-9})
                        .scaled(1e9)
                        .point(3)
                        .z())
                .isCloseTo(1, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"AVERAGE,AVERAGE,0.6", "AVERAGE,MIN,0.4", "MULTIPLY,MIN,0.32", "MULTIPLY,MAX,0.8"})
    void aPairCombinesByTheHigherOfItsModes(CombineMode first, CombineMode second, double expected) {
        Material one = Material.builder()
                .friction(0.4)
                .restitution(0.4)
                .frictionCombine(first)
                .restitutionCombine(second)
                .build();
        Material other = Material.builder()
                .friction(0.8)
                .restitution(0.8)
                .frictionCombine(second)
                .restitutionCombine(first)
                .build();
        assertThat(one.against(other)).isEqualTo(other.against(one));
        assertThat(one.against(other).dynamicFriction()).isCloseTo(expected, within(1e-12));
        assertThat(one.against(other).restitution()).isCloseTo(expected, within(1e-12));
    }
}
