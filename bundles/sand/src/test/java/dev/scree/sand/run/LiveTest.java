package dev.scree.sand.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.InputException;
import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandSimulation;
import dev.scree.sand.Scenes;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("device")
class LiveTest {
    private static final String DROP =
            """
    {"material": {"diameter": 0.01}, "grain": {"position": [0, 0, 0]}, "fps": 100}""";

    @TempDir
    Path folder;

    @Test
    void aChangedSettingActsFromTheNextStep() {
        try (SandSimulation drop = Scenes.open(folder, DROP)) {
            assertThat(Scenes.velocity(Scenes.after(drop, 0.1), 0).z()).isCloseTo(-0.981, within(1e-5));
            drop.set("Gravity.Z", "9.81");
            assertThat(Scenes.velocity(Scenes.after(drop, 0.1), 0).z()).isCloseTo(0, within(2e-3));
            assertThat(drop.values().number("gravity.z", 0)).isEqualTo(9.81);
        }
    }

    @Test
    void aChangedDensityChangesTheMassAndNotTheFall() {
        try (SandSimulation drop = Scenes.open(folder, DROP)) {
            double before = Scenes.after(drop, 0.1).kineticEnergyJ();
            drop.set("material.density", "5300");
            assertThat(Scenes.after(drop, 0.1).kineticEnergyJ()).isCloseTo(8 * before, withinPercentage(0.01));
        }
    }

    @Test
    void aRefusedSettingChangesNothing() {
        try (SandSimulation drop = Scenes.open(folder, DROP)) {
            Settings before = drop.values();
            assertThatThrownBy(() -> drop.set("material.fricton", "1"))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("material.friction");
            assertThatThrownBy(() -> drop.set("material.restitution", "2")).hasMessageContaining("from 0 to 1");
            assertThatThrownBy(() -> drop.set("time_step", "0.1")).hasMessageContaining("unstable");
            drop.set("seed", "1");
            assertThat(drop.values()).isEqualTo(before);
        }
    }

    @Test
    void everySettingOfTheStormAcceptsItsOwnValue() {
        try (SandSimulation storm = Scenes.open(Scenes.example("sandstorm"), 1)) {
            assertThat(storm.settings())
                    .extracting(Setting::key)
                    .contains(
                            "sandbox.alpha",
                            "sandbox.beta",
                            "sandbox.k_d",
                            "sandbox.k_r",
                            "sandbox.k_t",
                            "sandbox.mass",
                            "sandbox.mu",
                            "fps",
                            "steps_per_frame",
                            "gravity.y",
                            "wind.magnitude");
            Settings before = storm.values();
            before.asMap().forEach(storm::set);
            assertThat(storm.values()).isEqualTo(before);
        }
    }

    @Test
    void aResetRepeatsTheRun() {
        try (SandSimulation heap = Scenes.open(Scenes.example("heap"), 1)) {
            SandFrame first = Scenes.after(heap, 0.2);
            heap.reset();
            assertThat(heap.frame().seconds()).isZero();
            assertThat(Scenes.after(heap, 0.2).positionsM())
                    .hasSizeGreaterThan(300)
                    .isEqualTo(first.positionsM());
        }
    }

    @Test
    void aClosedSimulationRefusesUse() {
        SandSimulation drop = Scenes.open(folder, DROP);
        drop.close();
        drop.close();
        assertThatThrownBy(() -> drop.advance(1)).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(drop::frame).isInstanceOf(IllegalStateException.class);
    }
}
