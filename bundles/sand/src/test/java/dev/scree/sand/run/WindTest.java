package dev.scree.sand.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandSimulation;
import dev.scree.sand.Scenes;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("device")
class WindTest {
    @TempDir
    Path folder;

    @Test
    void aGrainFallsAtItsTerminalVelocity() {
        try (SandSimulation fall = Scenes.open(
                folder,
                """
    {"material": {"diameter": 0.00025, "youngs_modulus": 1e5}, "grain": {"position": [0, 0, 0]}, "air": {}}""")) {
            assertThat(Scenes.velocity(Scenes.after(fall, 1.5), 0).z()).isCloseTo(-1.914, withinPercentage(1));
        }
    }

    @Test
    void aBoundaryLayerCarriesGrainsByTheLogarithmicLaw() {
        try (SandSimulation layer = Scenes.open(
                folder,
                """
    {"gravity": [0, 0, 0], "material": {"diameter": 0.0002, "density": 100, "youngs_modulus": 1e5},
     "grain1": {"position": [0, 0, 0.01]}, "grain2": {"position": [0, 0, 1]},
     "wind": {"velocity": [4, 0, 0], "height": 1, "roughness": 0.001, "ground": 0}}""")) {
            SandFrame carried = Scenes.after(layer, 0.1);
            assertThat(Scenes.velocity(carried, 0).x())
                    .isCloseTo(4 * Math.log(11) / Math.log(1001), withinPercentage(1));
            assertThat(Scenes.velocity(carried, 1).x()).isCloseTo(4, withinPercentage(1));
            layer.setWindOn(false);
            assertThat(Scenes.after(layer, 0.1).speedsMps()[1]).isLessThan(0.01f);
        }
    }

    @Test
    void sandSheltersTheGrainsInItsLee() {
        try (SandSimulation lee = Scenes.open(
                folder,
                """
    {"gravity": [0, 0, 0], "material": {"diameter": 0.002}, "wind": {"velocity": [0, 8, 0], "height": 0.1},
     "box": {"min": [0, 0, 0], "max": [0.012, 0.2, 0.05], "periodic": "x"},
     "grain1": {"position": [0.006, 0.02, 0.008]}, "grain2": {"position": [0.006, 0.11, 0.008]},
     "fill": {"min": [0, 0.07, 0], "max": [0.012, 0.1, 0.03], "fixed": true}}""")) {
            SandFrame blown = Scenes.after(lee, 0.02);
            assertThat(Scenes.velocity(blown, 0).y()).isGreaterThan(0.01);
            assertThat(Scenes.velocity(blown, 1).y()).isZero();
        }
    }

    @Test
    void polynomialWindsAddAndActOnlyInTheirBoxes() {
        try (SandSimulation pushed = Scenes.open(
                folder,
                """
    {"gravity": [0, 0, 0], "material": {"diameter": 0.1}, "air": {"density": 0}, "fps": 100,
     "grain1": {"position": [2, 3, 0]}, "grain2": {"position": [2, 3, 9]},
     "wind": {"top_left": [5, 5, 5], "bottom_right": [-5, -5, -5], "num_coefficients": 3,
              "xcoefficients": [1, 2, 3, 99], "ycoefficients": [0, -1, 0], "zcoefficients": [0, 0, 0]},
     "wind1": {"min": [-5, -5, -5], "max": [5, 5, 5], "num_coefficients": 1,
               "xcoefficients": [3], "ycoefficients": [0], "zcoefficients": [0]}}""",
                "steps_per_frame",
                1000)) {
            SandFrame frame = Scenes.after(pushed, 0.01);
            assertThat(Scenes.velocity(frame, 0).minus(new Vec3(0.2, -0.03, 0)).length())
                    .isLessThan(1e-3);
            assertThat(Scenes.velocity(frame, 1)).isEqualTo(Vec3.ZERO);
        }
    }

    @Test
    void theExampleStormLiftsItsGrains() {
        try (SandSimulation storm = Scenes.open(Scenes.example("sandstorm"), 1)) {
            assertLiftedAndCircling(Scenes.after(storm, 1), 0.3);
        }
    }

    @Test
    @Tag("shared")
    void theOriginalStormRestsWithoutWindAndCirclesWithIt() {
        try (SandSimulation storm =
                Scenes.open(Path.of(System.getProperty("scree.shared"), "scenes", "sandstorm.json"), 1)) {
            assertThat(storm.notes()).singleElement().asString().contains("substeps");
            storm.setWindOn(false);
            SandFrame calm = Scenes.after(storm, 1.2);
            assertThat(Scenes.positions(calm).mapToDouble(Vec3::y))
                    .hasSizeGreaterThan(480)
                    .allSatisfy(y -> assertThat(y).isBetween(-0.191, -0.16));
            assertThat(calm.kineticEnergyJ()).isLessThan(1e-8);
            storm.setWindOn(true);
            assertLiftedAndCircling(Scenes.after(storm, 1.5), 0.3);
        }
    }

    private static void assertLiftedAndCircling(SandFrame frame, double height) {
        assertThat(frame.centerOfMassM().y()).isGreaterThan(height);
        long circling = IntStream.range(0, frame.count())
                .filter(grain -> Scenes.position(frame, grain)
                                .cross(Scenes.velocity(frame, grain))
                                .y()
                        > 0.5)
                .count();
        assertThat(circling).isGreaterThan(frame.count() * 8L / 10);
    }
}
