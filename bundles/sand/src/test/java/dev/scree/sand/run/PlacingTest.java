package dev.scree.sand.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.InputException;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandOptions;
import dev.scree.api.sand.SandSimulation;
import dev.scree.sand.Scenes;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlacingTest {
    @TempDir
    Path folder;

    @Test
    void anEmitterKeepsClearOfGrainsAcrossAPeriodicFace() {
        try (SandSimulation still = Scenes.open(
                folder,
                """
    {"gravity": [0, 0, 0], "material": {"diameter": 0.01}, "grain": {"position": [0.0499, 0.006, 0.006]},
     "emitter": {"min": [0, 0, 0], "max": [0.012, 0.012, 0.012], "count": 1, "rate": 1000},
     "box": {"min": [0, 0, 0], "max": [0.05, 0.05, 0.05], "periodic": "x"}}""")) {
            assertThat(Scenes.after(still, 0.02).count()).isEqualTo(1);
            assertThat(still.frame().kineticEnergyJ()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
    0.1,0.1,0.005,0.01/0.2,0.1,-0.05,0.01 | grain 2: its centre is 0.05 m behind the surface of box.z-
    0.3,0.1,0.005,0.01/0.2,0.1,0.005,0.01/0.3,0.1,0.005,0.01 | grains 1 and 3: they have the same centre
                    x,y,z,diameter_mm/100,100,20,9 | m outside a periodic box
                    All in mm/x,y,z,diameter/0.1,0.1,0.1,0.01 | would be read in m
    """)
    void aGrainThatCanNeverGetFreeIsRefused(String rows, String message) {
        assertThatThrownBy(() -> notesOn(rows))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("grains.csv")
                .hasMessageContaining(message);
    }

    @Test
    void aDeepOverlapIsNotedAcrossAPeriodicFaceTooAndASlightOneIsNot() {
        assertThat(notesOn("0.001,0.1,0.005,0.01/0.567,0.1,0.005,0.01"))
                .singleElement()
                .asString()
                .contains("grains 1 and 2 overlap by 0.008 m");
        assertThat(notesOn("0.1,0.1,0.004,0.01/0.109,0.1,0.004,0.01")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sandstorm", "heap", "dune", "plate"})
    void theExamplesAreStiffEnoughAndHaveRoom(String example) {
        try (SandSimulation simulation = Scenes.open(Scenes.example(example), 1)) {
            assertThat(simulation.notes()).allMatch(note -> note.contains("substeps"));
        }
    }

    @Test
    void aFillThatIsMostlyAirSaysHowDeepItWillEnd() {
        try (SandSimulation fill = Scenes.open(
                folder,
                """
    {"material": {"diameter": [0.002, 0.006], "youngs_modulus": 1e6},
     "fill": {"min": [-0.03, -0.03, 0], "max": [0.03, 0.03, 0.03]}, "box": {"min": [-0.03, -0.03, 0], "max": [0.03, 0.03, 0.03]}}""")) {
            String note = fill.notes().stream()
                    .filter(each -> each.contains("% air"))
                    .findFirst()
                    .orElseThrow();
            double saidM = 1e-3 * Double.parseDouble(note.replaceAll(".*about (\\S+) mm deep.*", "$1"));
            double meanHeightM = Scenes.positions(Scenes.after(fill, 0.25))
                    .mapToDouble(Vec3::z)
                    .average()
                    .orElseThrow();

            assertThat(2 * meanHeightM).isCloseTo(saidM, withinPercentage(35));
        }
    }

    @Test
    void columnsWithNoUnitBesideOneThatHasAnotherAreNoted() {
        assertThat(notesOn("x,y,z,diameter_mm/0.1,0.1,0.02,9"))
                .singleElement()
                .asString()
                .contains("no unit for x, y, z, so m was taken");
    }

    private List<String> notesOn(String rows) {
        SandOptions options = SandOptions.builder()
                .particles(Scenes.write(folder, "grains.csv", rows.replace('/', '\n')))
                .build();
        try (SandSimulation bed = new SceneSimulator(null).open(Scenes.example("bed"), options)) {
            return bed.notes();
        }
    }
}
