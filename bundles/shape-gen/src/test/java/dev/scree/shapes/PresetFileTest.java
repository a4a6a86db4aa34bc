package dev.scree.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.InputException;
import dev.scree.api.grain.Law;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.SieveCurve;
import dev.scree.api.grain.SizeLaw;
import dev.scree.api.scene.Elasticity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresetFileTest {
    @TempDir
    Path folder;

    @Test
    void aFileTakesWhatItLeavesOutFromThePresetThatItExtends() throws IOException {
        save("base.json", "{'extends': 'Crushed-Gravel', 'size': {'medianMm': 20}, 'shape': {'chips': 9}}");
        Preset preset = Packs.CATALOG.find(save("2 my mix.json", "{'EXTENDS': 'base.json', 'staticFriction': 0.4}")
                .toString());
        assertThat(preset.name()).isEqualTo("grains_2_my_mix");
        assertThat(preset.size()).isEqualTo(new SizeLaw.LogNormal(0.02, 0.35));
        assertThat(preset.shape())
                .containsEntry("chips", Law.fixed(9))
                .containsEntry("sharpness", new Law.LogUniform(18, 45));
        assertThat(preset.densityKgM3()).isEqualTo(2700);
        assertThat(preset.material().dynamicFriction()).isEqualTo(0.36);
    }

    @Test
    void anotherFamilyDropsTheInheritedShape() throws IOException {
        Preset preset = Packs.CATALOG.find(
                save("a.json", "{'extends': 'lunar_regolith', 'shape': {'family': 'Sphere'}, 'alwaysDry': false}")
                        .toString());
        assertThat(preset.shape()).isEmpty();
        assertThat(preset.alwaysDry()).isEmpty();
    }

    @Test
    void elasticityIsGivenOrTakenAway() throws IOException {
        assertThat(Packs.CATALOG
                        .find(save(
                                        "a.json",
                                        "{'extends': 'beans', 'elasticity': {'youngsModulusPa': 2e6, 'poissonRatio': 0.3}}")
                                .toString())
                        .elasticity())
                .contains(new Elasticity(2e6, 0.3, 0));
        assertThat(Packs.CATALOG
                        .find(save("b.json", "{'extends': 'cherry_tomatoes', 'elasticity': {'youngsModulusPa': 1e5}}")
                                .toString())
                        .elasticity())
                .contains(new Elasticity(1e5, 0.45, 0.01));
        assertThat(Packs.CATALOG
                        .find(save("c.json", "{'extends': 'cherry_tomatoes', 'elasticity': false}")
                                .toString())
                        .elasticity())
                .isEmpty();
    }

    @Test
    void theExampleFindsItsSieveCurveBesideIt() {
        Preset preset =
                Packs.CATALOG.find("examples/grains/basalt_chippings.json", Path.of(System.getProperty("scree.root")));
        assertThat(((SieveCurve) preset.size()).openingM(0.32)).isCloseTo(0.008, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'densityKgM': 2000|key densityKgM: unknown key. Did you mean densityKgM3?",
                "'rollingResistanceMm': -1|key rollingResistanceMm: found -1",
                "'densityKgM3': -5|key densityKgM3: found -5",
                "'shape': {'chip': 2}|key shape.chip: unknown key. Did you mean chips",
                "'shape': {'family': 'rok'}|key shape.family: no shape family \"rok\" is installed. Did you mean rock?",
                "'shape': {'chips': [5, 2]}|key shape.chips: the range runs backwards",
                "'shape': {'chips': 2.5}|key shape.chips: found 2.5",
                "'shape': {'lumps': {'log': [0, 0.1]}}|key shape.lumps.log[0]: found 0",
                "'shape': {'lumps': {'beta': [2, 2]}}|key shape.lumps: a beta law runs from 0 to 1",
                "'size': {'medianMm': 3, 'widthMm': 2}|key size: it mixes",
                "'dynamicFriction': 0.9|key dynamicFriction: it is above the static friction of 0.55",
                "'minerals': [{'name': 'a', 'share': 1, 'color': [255, 0, 0]}]|key minerals[0].color[0]: found 255",
                "'elasticity': {'youngsModulusPa': 1e6, 'poissonRatio': 0.5}|key elasticity.poissonRatio: found 0.5",
                "'elasticity': {'poissonRatio': 0.3}|key elasticity: the key \"youngsModulusPa\" is missing",
                "'name': '../up'|key name: it names files",
                "'format': 2, 'novelty': 1|key format: this release reads format 1"
            })
    void aFaultIsRefusedByItsKey(String members, String message) throws IOException {
        Path file = save("bad.json", "{'extends': 'coal', " + members + "}");
        assertThatThrownBy(() -> Packs.CATALOG.find(file.toString()))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file + ", " + message);
    }

    @Test
    void aCircleOfFilesAndAMissingKeyAreRefused() throws IOException {
        save("loop.json", "{'extends': 'loop.json'}");
        save("bare.json", "{'densityKgM3': 1000, 'shape': {'family': 'sphere'}}");
        assertThatThrownBy(() -> Packs.CATALOG.find("loop.json", folder)).hasMessageContaining("in a circle");
        assertThatThrownBy(() -> Packs.CATALOG.find("bare.json", folder)).hasMessageContaining("\"size\" is missing");
    }

    private Path save(String name, String json) throws IOException {
        return Files.writeString(folder.resolve(name), json.replace('\'', '"'));
    }
}
