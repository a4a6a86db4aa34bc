package dev.scree.sand.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandOptions;
import dev.scree.api.sand.SandSimulation;
import dev.scree.sand.Scenes;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The settling bed, against what LAMMPS (29 Sep 2021) gives for it. The bed is chaotic, which sets the tolerances. */
@Tag("device")
class BedTest {
    private static final double PITCH = 0.0071;

    @Test
    void settlesAsInLammps(@TempDir Path folder) {
        SandOptions options = SandOptions.builder()
                .device(Scenes.DEVICE)
                .threads(2)
                .particles(Scenes.write(folder, "bed.csv", sites()))
                .build();
        try (SandSimulation bed = new SceneSimulator(null).open(Scenes.example("bed"), options)) {
            bed.advance(500);
            assertThat(bed.frame().kineticEnergyJ()).isCloseTo(0.26540, withinPercentage(3));
            bed.advance(750);
            SandFrame end = bed.frame();
            assertThat(end.count()).isEqualTo(32_000);
            assertThat(end.kineticEnergyJ()).isCloseTo(0.00503, withinPercentage(25));
            assertThat(end.centerOfMassM().z()).isCloseTo(0.030717, withinPercentage(0.2));
            assertThat(Scenes.positions(end).mapToDouble(Vec3::z).max().orElseThrow())
                    .isCloseTo(0.06111, withinPercentage(1));
        }
    }

    private static String sites() {
        StringBuilder table = new StringBuilder("x,y,z,diameter\n");
        for (long site = 0; site < 64_000; site++) {
            long i = site % 80;
            long j = site / 80 % 80;
            long k = site / 6400;
            if ((i + j + k) % 2 == 0) {
                table.append((i + 0.5) * PITCH)
                        .append(',')
                        .append((j + 0.5) * PITCH)
                        .append(',')
                        .append(0.005 + k * PITCH)
                        .append(',')
                        .append(0.008 + 0.002 * ((7919 * site * site + 13 * site) % 10_007) / 10_007)
                        .append('\n');
            }
        }
        return table.toString();
    }
}
