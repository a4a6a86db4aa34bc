package dev.scree.sand.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.InputException;
import dev.scree.api.Settings;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.math.Vec3;
import dev.scree.sand.Scenes;
import dev.scree.shapes.family.CylinderFamily;
import dev.scree.shapes.family.RockFamily;
import dev.scree.shapes.family.SphereFamily;
import dev.scree.shapes.family.SuperellipsoidFamily;
import dev.scree.shapes.family.TubeFamily;
import dev.scree.shapes.preset.PresetLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SandSceneFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
    sandstorm | "k_d" | "kd" | key sandbox.kd: unknown key. Did you mean k_d
    sandstorm | "mu": 0.5, | '' | key sandbox: the key "mu" is missing
    sandstorm | "plane" | "plnae" | unknown key "plnae". Did you mean plane
    sandstorm | [0, 1, 0] | [0, 0, 0] | key plane.normal: the normal is zero
    sandstorm | "length": 8, | '' | key plane: the key "length" is missing
    sandstorm | "radius": 0.8 | "radus": 0.8 | key wind.radus: unknown key. Did you mean radius
    sandstorm | "center": [0, 0] | "center": [0, 0, 0] | key wind.center: it has 3 numbers
    sandstorm | "mass": 2e-5 | "mass": -1 | key sandbox.mass: found -1
    sandstorm | "seconds" | "time_step" | key time_step: found 3
    sandstorm | "seconds": 3 | "time_step": 0.001 | (time_step) of 0.001 s is unstable
    sandstorm | "seconds": 3 | "format": 2 | reads only format 1
    sandstorm | "seconds": 3 | "material": {} | both a sandbox and a material
    heap | "diameter": [0.0025, 0.0035], | '' | it gives no grain size
    heap | "shape" | "material" | key emitter.material: found "cylinder"
    plate | [0.0035, 0.0045] | 1e-5 | key fill: its box holds more than the limit
    dune | "xy" | "all" | key box.periodic: it names no axes
    dune | "diameter": [ | "diameter": [0.5, | key material.diameter: it has 3 numbers
    dune | "height" | "roughness" | key wind: the key "height" is missing
    bed | 0.568 | 0.568 | it has no grains
    """)
    void aFaultIsNamedBeforeTheRun(String example, String good, String bad, String message) throws IOException {
        String text = Files.readString(Scenes.example(example));
        assertThat(text).contains(good);
        assertThatThrownBy(() -> scene(text.replace(good, bad)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("scene.json")
                .hasMessageContaining(message);
    }

    @Test
    void aPresetGivesSizesDensityAndFriction() {
        PresetCatalog presets = new PresetLibrary(List.of(
                new RockFamily(),
                new SphereFamily(),
                new SuperellipsoidFamily(),
                new CylinderFamily(),
                new TubeFamily()));
        Path file = Scenes.write(
                folder,
                "scene.json",
                """
    {"material": {"preset": "dune_sand", "size_scale": 10}, "grain": {"position": [0, 0, 0]}}""");
        GrainMaterial sand = new SandSceneFile(file, null, presets, new ToolFiles(List.of(), List.of()))
                .scene(Settings.NONE, 0)
                .materials()
                .get(0);
        assertThat(2 * sand.sizes().medianRadius()).isCloseTo(0.0022, withinPercentage(3));
        assertThat(sand.friction()).isEqualTo(0.45);
        assertThat(sand.density()).isEqualTo(presets.find("dune_sand").densityKgM3());
    }

    @Test
    void grainsDrawnFromASieveCurveHaveItsMasses() {
        Scenes.write(folder, "curve.csv", "opening_mm,percent_passing\n1,0\n2,30\n4,100\n");
        RadiusClasses sizes = scene(
                        """
    {"material": {"sieve": "curve.csv", "size_ratio": 10}, "grain": {"position": [0, 0, 0]}}""")
                .materials()
                .get(0)
                .sizes();
        SplittableRandom random = new SplittableRandom(1);
        double[] cubes = DoubleStream.generate(() -> Math.pow(sizes.draw(random), 3))
                .limit(50_000)
                .toArray();
        assertThat(Arrays.stream(cubes).filter(cube -> cube < 1e-9).sum()
                        / Arrays.stream(cubes).sum())
                .isCloseTo(0.3, within(0.01));
    }

    @Test
    void sizesThatAreLeftOutAreNoted() {
        Scenes.write(folder, "curve.csv", "opening_mm,percent_passing\n1,0\n16,100\n");
        assertThat(scene("""
    {"material": {"sieve": "curve.csv"}, "grain": {"position": [0, 0, 0]}}""")
                        .notes())
                .singleElement()
                .asString()
                .contains("leaves out 50 %");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x,y,z,diameter\n1.5,2,3,0.25\n",
                "1.5,2,3,0.25",
                "x,y,z,diameter\n#LAYER\n1.5,2,3,0.25\n#4,2,3,0.25\n",
                "\uFEFFX;Y;Z;Diameter\r\n1,5;2;3;0,25\r\n\r\n",
                "Bed 7\nid,radius_mm,z (cm),y,x\n1,125,300,2,1.5\n",
                "x\ty\tz\td\n1.5\t2\t3\t2.5E-1\n"
            })
    void particlesAreReadAsPeopleSaveThem(String text) {
        ParticleList list = ParticleFile.read(Scenes.write(folder, "grains.csv", text));
        assertThat(list.count()).isEqualTo(1);
        assertThat(list.position(0)).isEqualTo(new Vec3(1.5, 2, 3));
        assertThat(list.radius(0)).isEqualTo(0.125);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
    x,y,z,diameter/0,0,0,1/1,1,NaN,1 | row 3: its z is not a number
    x,y,z,diameter/0,0,0,1/#REF!,1,1,1 | row 3: its x is not a number
    x,y,z,diameter/0,0,0,-1 | row 2: the grain is out of range
    x,y,z,diameter/0,5,0,5,0,5,0,1 | row 2: it has more cells
    x,y,z,mass/0,0,0,1 | row 1: no column is headed diameter
    x,y,z,diameter,radius/0,0,0,1,1 | two columns give diameter
    x,y,z,diameter | it has 0 grains
    """)
    void aFaultyParticleFileIsRefusedByRow(String rows, String message) {
        Path file = Scenes.write(folder, "grains.csv", rows.replace('/', '\n'));
        assertThatThrownBy(() -> ParticleFile.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private SandScene scene(String text) {
        return new SandSceneFile(
                        Scenes.write(folder, "scene.json", text), null, null, new ToolFiles(List.of(), List.of()))
                .scene(Settings.NONE, 0);
    }
}
