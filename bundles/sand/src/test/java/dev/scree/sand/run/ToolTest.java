package dev.scree.sand.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.InputException;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandObstacle;
import dev.scree.sand.Scenes;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("device")
class ToolTest {
    private static final String TRAY =
            """
            {"fps": 20, "material": {"diameter": [0.005, 0.007], "youngs_modulus": 2e6, "restitution": 0.2, "rolling_resistance": 0.2},
             "fill": {"min": [-0.04, -0.04, 0], "max": [0.04, 0.04, 0.05]}, "box": {"min": [-0.04, -0.04, 0], "max": [0.04, 0.04, 0.05]},
             "tool": {%s}}""";

    /** One grain that is out of the way. */
    private static final String EMPTY =
            """
            {"time_step": 1e-4, "material": {"diameter": 0.02, "youngs_modulus": 1e6}, "grain": {"position": [9, 0, 0]},
             "tool": {%s}}""";

    private static final String CUBE =
            """
            v -15 -15 -15\nv 15 -15 -15\nv 15 15 -15\nv -15 15 -15\nv -15 -15 15\nv 15 -15 15\nv 15 15 15\nv -15 15 15
            f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'shape': 'box', 'size': [0.03, 0.03, 0.02]",
                "'shape': 'sphere', 'radius': 0.015",
                "'shape': 'cylinder', 'radius': 0.015, 'height': 0.04, 'axis': 'y'",
                "'shape': 'cone', 'radius': 0.02, 'height': 0.02, 'rotation': [180, 0, 0]",
                "'shape': 'capsule', 'radius': 0.01, 'height': 0.03, 'axis': 'x'",
                "'shape': 'mesh', 'file': 'cube.obj', 'unit': 'mm'"
            })
    void aRestingToolIsCarriedWithItsWeightAndLoad(String shape) {
        try (RunningScene tray = open(
                TRAY,
                shape
                        + ", 'position': [0, 0, 0.045], 'mass': 0.03, 'free': 'z', 'force': [0, 0, -0.1], 'start': 0.05")) {
            Scenes.after(tray, 0.3);
            SandObstacle tool = tool(Scenes.after(tray, 0.1));
            assertThat(tool.loadN().z()).isCloseTo(0.03 * 9.81 + 0.1, withinPercentage(2));
            assertThat(tool.pose().position().x()).isZero();
            assertThat(tool.tool().orElseThrow().depthM()).isBetween(-0.003, 0.02);
        }
    }

    /** The press is short, since any two runs drift apart. */
    @Test
    void aBoxAsAMeshFeelsTheForceAndTorqueOfThePrimitive() {
        String motion = ", 'position': [0, 0, 0.066], 'start': 0.15, 'velocity': [0, 0, -0.5], 'spin': [0, 0, 6]";
        try (RunningScene box = open(TRAY, "'shape': 'box', 'size': [0.03, 0.03, 0.03]" + motion);
                RunningScene mesh = open(TRAY, "'shape': 'mesh', 'file': 'cube.obj', 'unit': 'mm'" + motion)) {
            SandObstacle expected = tool(Scenes.after(box, 0.205));
            SandObstacle actual = tool(Scenes.after(mesh, 0.205));
            assertThat(expected.loadN().z()).isGreaterThan(0.05);
            assertThat(actual.loadN().z()).isCloseTo(expected.loadN().z(), withinPercentage(5));
            assertThat(actual.tool().orElseThrow().torqueNm().z())
                    .isNegative()
                    .isCloseTo(expected.tool().orElseThrow().torqueNm().z(), withinPercentage(5));
        }
    }

    /** The blade heaps up a third of the bed, and most of the surface is then its trench. */
    @Test
    void aToolsDepthIsBelowTheLevelledSurface() {
        try (RunningScene tray = open(
                TRAY,
                "'shape': 'box', 'size': [0.004, 0.08, 0.1], 'position': [-0.043, 0, 0.067], 'start': 0.2, 'stop': 0.45, 'velocity': [0.2, 0, 0]")) {
            double before = tool(Scenes.after(tray, 0.2)).tool().orElseThrow().depthM();
            assertThat(before).isBetween(0.01, 0.02);
            assertThat(tool(Scenes.after(tray, 0.35)).tool().orElseThrow().depthM())
                    .isCloseTo(before, within(0.004));
        }
    }

    /** A tilted hollow box holds the grain in its corner. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "'shape': 'box', 'size': [0.1, 0.1, 0.1], 'hollow': true, 'rotation': [20, 30, 0], 'position': [0, 0, 0.04]",
                "'shape': 'box', 'size': [0.2, 0.2, 0.02], 'position': [0.03, 0.01, -0.02]"
            })
    void aGrainAtRestGivesItsWeightAndItsMoment(String tool) {
        String scene =
                """
                {"material": {"diameter": 0.02, "youngs_modulus": 1e6, "restitution": 0.1}, "grain": {"position": [0, 0, 0]},
                 "tool": {%s}}""";
        try (RunningScene one = open(scene, tool)) {
            Scenes.after(one, 1);
            SandFrame frame = Scenes.after(one, 0.1);
            Vec3 weight = new Vec3(0, 0, -9.81 * 2650 * 4 / 3 * Math.PI * 1e-6);
            Vec3 moment = Scenes.position(frame, 0)
                    .minus(tool(frame).pose().position())
                    .cross(weight);
            assertThat(tool(frame).loadN().minus(weight).length()).isLessThan(1e-3 * weight.length());
            assertThat(tool(frame).tool().orElseThrow().torqueNm().minus(moment).length())
                    .isLessThan(1e-2 * moment.length());
        }
    }

    /** On a turntable, a ball that rolls without slipping circles at 2/7 of its rate. */
    @Test
    void aBallCirclesOnATurntable() {
        String scene =
                """
                {"material": {"diameter": 0.02, "youngs_modulus": 1e7, "friction": 1}, "grain": {"position": [0.01, 0, 0.01]},
                 "tool": {%s}}""";
        try (RunningScene table = open(
                scene,
                "'shape': 'cylinder', 'radius': 0.2, 'height': 0.02, 'position': [0, 0, -0.01], 'spin': [0, 0, 7]")) {
            Vec3 early = Scenes.velocity(Scenes.after(table, 0.2), 0);
            Vec3 late = Scenes.velocity(Scenes.after(table, 0.5), 0);
            assertThat(Math.atan2(early.cross(late).z(), early.dot(late))).isCloseTo(1, withinPercentage(3));
        }
    }

    @Test
    void aToolPassesItsWaypointsOnTime() {
        try (RunningScene path = open(
                EMPTY,
                "'shape': 'box', 'size': [0.1, 0.1, 0.1], 'position': [0, 0, 0], 'start': 0.01, 'waypoints': ["
                        + "{'time': 0.03333, 'position': [0.02, 0, 0]}, {'time': 0.1, 'position': [0.02, 0, 0.01], 'rotation': [90, 0, 90]}]")) {
            Pose end = tool(Scenes.after(path, 0.15)).pose();
            assertThat(end.position().minus(new Vec3(0.02, 0, 0.01)).length()).isLessThan(1e-12);
            assertThat(end.rotation().rotate(Vec3.UNIT_Y).minus(Vec3.UNIT_Z).length())
                    .isLessThan(1e-9);
            assertThat(end.rotation().rotate(Vec3.UNIT_X).minus(Vec3.UNIT_Y).length())
                    .isLessThan(1e-9);
        }
    }

    @Test
    void aTorqueTurnsAWheelByItsInertia() {
        try (RunningScene wheel = open(
                EMPTY,
                "'shape': 'cylinder', 'radius': 0.1, 'height': 0.05, 'axis': 'y', 'position': [0, 0, 0], 'mass': 2, 'free': 'ry', 'torque': [0, 0.1, 0]")) {
            Quat start = tool(wheel.frame()).pose().rotation();
            Vec3 turn = tool(Scenes.after(wheel, 0.4))
                    .pose()
                    .rotation()
                    .times(start.inverse())
                    .toRotationVector();
            assertThat(turn.y()).isCloseTo(0.1 / (2 * 0.1 * 0.1 / 2) * 0.4 * 0.4 / 2, withinPercentage(0.1));
        }
    }

    /** A cone's centre of mass is a quarter of its height below its position. */
    @Test
    void aTumblingConeFallsWithItsCentreOfMass() {
        try (RunningScene cone = open(
                EMPTY,
                "'shape': 'cone', 'radius': 0.1, 'height': 0.2, 'position': [0, 0, 0], 'mass': 1, 'free': 'all', 'spin': [4, 0, 3]")) {
            Vec3 center = tool(Scenes.after(cone, 0.5)).pose().transform(new Vec3(0, 0, -0.05));
            assertThat(center.minus(new Vec3(0, 0.2 * 0.5, -0.05 - 9.81 * 0.125))
                            .length())
                    .isLessThan(1e-3);
        }
    }

    @Test
    void aVeryLightToolComesToRest() {
        try (RunningScene tray = open(
                TRAY,
                "'shape': 'box', 'size': [0.04, 0.04, 0.002], 'position': [0, 0, 0.052], 'mass': 1e-3, 'free': 'z'")) {
            Scenes.after(tray, 0.2);
            assertThat(tool(Scenes.after(tray, 0.02)).loadN().z()).isCloseTo(9.81e-3, withinPercentage(5));
        }
    }

    /** At 5 m/s, grains move many times the flat gauge's and sink's thickness between two looks. */
    @Test
    void gaugesCountWhatPassesAndSinksRemoveIt() {
        try (RunningScene stream = Scenes.open(
                folder,
                """
                {"gravity": [0, 0, 0], "material": {"diameter": 0.01},
                 "emitter": {"min": [0, 0, 0], "max": [0.1, 0.1, 0.1], "count": 50, "rate": 5000, "velocity": [0, 0, -5]},
                 "gauge": {"min": [0, 0, -0.1], "max": [0.1, 0.1, -0.1]}, "gauge_all": {"min": [-1, -1, -1], "max": [1, 1, 1]},
                 "gauge_aside": {"min": [0.2, 0, -0.1], "max": [0.3, 0.1, -0.1]}, "sink": {"min": [0, 0, -0.3], "max": [0.1, 0.1, -0.3]}}""")) {
            double mass = 50 * 2650 * Math.PI / 6 * 1e-6;
            assertThat(Scenes.after(stream, 0.03).gauges().get(1).massKg()).isCloseTo(mass, withinPercentage(1e-4));
            SandFrame end = Scenes.after(stream, 0.1);
            assertThat(end.gauges().get(0).passedKg().z()).isCloseTo(-mass, withinPercentage(1e-4));
            assertThat(end.gauges().get(1).count()).isZero();
            assertThat(end.gauges().get(2).passedKg()).isEqualTo(Vec3.ZERO);
            assertThat(end.gauges().get(3).massKg()).isCloseTo(mass, withinPercentage(1e-4));
            assertThat(end.removed()).isEqualTo(50);
            assertThat(Scenes.position(end, 49).x()).isNaN();
            assertThat(end.radiiM()).containsOnly(0.005f);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
                    'shape': 'ball'                                              | Use one of: box, capsule
                    'shape': 'sphere', 'radius': 1, 'size': [1, 1, 1]            | size
                    'shape': 'box', 'size': [1, 0, 1]                            | size
                    'shape': 'sphere', 'radius': 1, 'free': 'z'                  | mass
                    'shape': 'sphere', 'radius': 1, 'free': 'rxy', 'mass': 1     | names no axes
                    'shape': 'sphere', 'radius': 1, 'force': [0, 0, 1]           | no axis is free
                    'shape': 'mesh', 'file': 'absent.stl'                        | absent.stl
                    'shape': 'mesh', 'file': 'scene.json'                        | reads no mesh
                    'shape': 'sphere', 'radius': 1, 'waypoints': [{'time': 0, 'position': [1, 0, 0]}]                        | times that rise
                    'shape': 'sphere', 'radius': 1, 'waypoints': [{'time': 1, 'rotation': [180, 0, 0]}]                      | either way
                    'shape': 'sphere', 'radius': 1, 'velocity': [1, 0, 0], 'waypoints': [{'time': 1, 'position': [1, 0, 0]}] | velocity too
                    """)
    void aFaultyToolIsRefusedByName(String keys, String message) {
        assertThatThrownBy(() -> open(EMPTY, keys + ", 'position': [0, 0, 0]"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("scene.json", "tool", message);
    }

    private RunningScene open(String scene, String tool) {
        Scenes.write(folder, "cube.obj", CUBE);
        return Scenes.open(folder, scene.formatted(tool.replace('\'', '"')));
    }

    private static SandObstacle tool(SandFrame frame) {
        return frame.obstacles().get(frame.obstacles().size() - 1);
    }
}
