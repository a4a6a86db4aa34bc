package dev.scree.sand.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandObstacle;
import dev.scree.api.sand.SandSimulation;
import dev.scree.sand.Scenes;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("device")
class HeapTest {
    private static final String POUR =
            """
    {"material": {"diameter": [0.0025, 0.0035], "youngs_modulus": 3e5, "restitution": 0.4, "friction": 0.6},
     "emitter": {"min": [-0.009, -0.009, 0.022], "max": [0.009, 0.009, 0.03], "count": 500, "rate": 800},
     "fill": {"min": [-0.05, -0.05, 0], "max": [0.05, 0.05, 0.003], "fixed": true},
     "plane": {"point": [0, 0, 0], "normal": [0, 0, 1]}}""";

    @TempDir
    Path folder;

    @Test
    void pouredSandStandsSteeperWithRollingResistanceAndWhenDamp() {
        double plain = slopeDegrees(0, "dry");
        double rough = slopeDegrees(0.3, "dry");
        assertThat(plain).isGreaterThan(12);
        assertThat(rough).isGreaterThan(plain + 3);
        assertThat(slopeDegrees(0.3, "damp")).isGreaterThan(rough + 3);
    }

    @Test
    void theFloorAndAPlateReportTheirLoads() {
        try (SandSimulation press = Scenes.open(
                folder,
                """
    {"material": {"diameter": 0.01, "density": 2000, "youngs_modulus": 1e7, "restitution": 0.2},
     "grain": {"position": [0, 0, 0.005]}, "plane": {"point": [0, 0, 0], "normal": [0, 0, 1]},
     "plate": {"point": [0, 0, 0.011], "normal": [0, 0, 1], "length": 1, "width": 1,
               "velocity": [0, 0, -0.01], "start": 0.2, "stop": 0.32}}""")) {
            Scenes.after(press, 0.1);
            assertThat(Scenes.after(press, 0.1).obstacles().get(0).loadN().z())
                    .isCloseTo(-9.81 * 2000 * Math.PI / 6 * 1e-6, withinPercentage(0.1));
            Scenes.after(press, 0.2);
            SandObstacle plate = Scenes.after(press, 0.1).obstacles().get(1);
            assertThat(plate.pose().position().z()).isCloseTo(0.0098, within(1e-6));
            assertThat(plate.loadN().z())
                    .isCloseTo(
                            4.0 / 3 * 1e7 / (2 * 0.91) * Math.sqrt(0.005) * Math.pow(1e-4, 1.5), withinPercentage(2));
        }
    }

    @Test
    void aPlaneEndsAtItsEdgesAndASphereBearsAGrain() {
        try (SandSimulation drop = Scenes.open(
                folder,
                """
    {"up": "y", "material": {"diameter": 0.02, "restitution": 0.1},
     "grain1": {"position": [0.9, 0.02, 0]}, "grain2": {"position": [0, 0.02, 0.9]}, "grain3": {"position": [5, 0.02, 0]},
     "plane1": {"point": [0, 0, 0], "normal": [0, -3, 0], "length": 2, "width": 1},
     "sphere": {"origin": [5, -1, 0], "radius": 1}}""")) {
            SandFrame end = Scenes.after(drop, 0.3);
            assertThat(Scenes.position(end, 0).y()).isCloseTo(0.01, withinPercentage(1));
            assertThat(Scenes.position(end, 1).y()).isLessThan(-0.4);
            assertThat(Scenes.position(end, 2).y()).isCloseTo(0.01, withinPercentage(1));
        }
    }

    /** A cone's slope is twice the mean height of its grains over their mean distance from its axis. */
    private double slopeDegrees(double rolling, String moisture) {
        try (SandSimulation pour =
                Scenes.open(folder, POUR, "material.rolling_resistance", rolling, "material.moisture", moisture)) {
            int base = pour.frame().count();
            SandFrame end = Scenes.after(pour, 1);
            List<Vec3> heap = Scenes.positions(end)
                    .skip(base)
                    .filter(grain -> Math.hypot(grain.x(), grain.y()) < 0.05)
                    .toList();
            assertThat(heap).hasSizeGreaterThan(400);
            double height =
                    heap.stream().mapToDouble(grain -> grain.z() - 0.0015).sum();
            return Math.toDegrees(Math.atan(2
                    * height
                    / heap.stream()
                            .mapToDouble(grain -> Math.hypot(grain.x(), grain.y()))
                            .sum()));
        }
    }
}
