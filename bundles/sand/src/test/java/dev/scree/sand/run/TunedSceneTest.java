package dev.scree.sand.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.sand.SandOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TunedSceneTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("scree.root"), "examples/sand");

    @TempDir
    Path folder;

    private static RunningScene open(Path file, Settings settings) {
        return new SceneSimulator(null)
                .open(file, SandOptions.builder().threads(1).settings(settings).build());
    }

    @ParameterizedTest
    @ValueSource(strings = {"storm", "sandstorm", "heap", "wheel", "drum", "hopper", "dune"})
    void anExampleWithEveryValueTunedIsSavedAsItRuns(String name) {
        assertSavedAsItRuns(EXAMPLES.resolve(name + ".json"));
    }

    @Test
    void keysKeepTheirCaseAndNamedFilesAreStillFound() throws IOException {
        Path own = Files.createDirectory(folder.resolve("own"));
        Files.writeString(own.resolve("curve.csv"), "opening_mm,percent_passing\n4,0\n6,50\n8,100\n");
        assertSavedAsItRuns(
                Files.writeString(
                        own.resolve("scene.json"),
                        """
                {"_note": {"kept": 1}, "FPS": 50, "Material.1": {"Sieve": "curve.csv", "FRICTION": 0.4},
                 "fill": {"min": [0, 0, 0], "max": [0.03, 0.03, 0.02]},
                 "Wind": {"num_coefficients": 2, "xcoefficients": [1, 2], "ycoefficients": [0, 0, 7], "zcoefficients": [0, 0]}}"""));
        assertThat(folder.resolve("saved.json")).content().contains("\"kept\"", "\"own/curve.csv\"");
    }

    private void assertSavedAsItRuns(Path file) {
        try (RunningScene tuned = open(file, Settings.NONE)) {
            for (Setting setting : tuned.settings()) {
                if (setting.kind() == Setting.Kind.COUNT) {
                    tuned.set(setting.key(), "7");
                } else if (setting.kind() == Setting.Kind.CHOICE) {
                    tuned.set(setting.key(), setting.choices().get(1));
                } else if (!setting.key().equals("time_step")) {
                    double written = Double.parseDouble(setting.defaultText());
                    double moved = written == 0 ? 0.01 : 0.9 * written;
                    tuned.set(setting.key(), Double.toString(Math.max(setting.minimum(), moved)));
                }
            }
            tuned.advance(1);
            tuned.setWindOn(!tuned.hasWind());
            tuned.saveScene(folder.resolve("saved.json"));
            tuned.reset();
            tuned.advance(2);
            try (RunningScene saved = open(folder.resolve("saved.json"), Settings.NONE)) {
                saved.advance(2);
                assertThat(saved.values()).isEqualTo(tuned.values());
                assertThat(saved.windOn()).isEqualTo(tuned.windOn());
                assertThat(saved.frame().positionsM()).isEqualTo(tuned.frame().positionsM());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"wind.magnitude=30", "wind.magnitude=-300", "wind.magnitude=100 wind.updraft=5 wind.gusts=1"})
    void theStepAllowsForTheWindAndForTheGrainsThatItLeavesInFlight(String wind) {
        Settings settings = Settings.NONE;
        for (String pair : wind.split(" ", -1)) {
            settings = settings.with(pair.split("=", 2)[0], pair.split("=", 2)[1]);
        }
        try (RunningScene storm = open(EXAMPLES.resolve("storm.json"), settings)) {
            storm.advance(2L * storm.stepsPerFrame());
            storm.set("wind.magnitude", "1");
            storm.advance(3L * storm.stepsPerFrame());
            assertThat(storm.frame().kineticEnergyJ()).isFinite().isGreaterThan(0.1);
        }
    }
}
