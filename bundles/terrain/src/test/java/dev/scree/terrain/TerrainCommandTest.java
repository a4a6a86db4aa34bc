package dev.scree.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.Progress;
import dev.scree.api.command.Command;
import dev.scree.api.command.Terminal;
import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.sand.SandOptions;
import dev.scree.api.sand.Soil;
import dev.scree.files.JsonReader;
import dev.scree.sand.run.SceneSimulator;
import dev.scree.shapes.family.CylinderFamily;
import dev.scree.shapes.family.RockFamily;
import dev.scree.shapes.family.SphereFamily;
import dev.scree.shapes.family.SuperellipsoidFamily;
import dev.scree.shapes.family.TubeFamily;
import dev.scree.shapes.preset.PresetLibrary;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TerrainCommandTest {
    private static final PresetCatalog PRESETS = new PresetLibrary(List.of(
            new RockFamily(), new SuperellipsoidFamily(), new CylinderFamily(), new TubeFamily(), new SphereFamily()));

    /** A plate of 0.1 m bears 6872.2 N for each m of depth in ground of 1 N/cm3. */
    private static final String PRESS = "depth_m,force_n\n0,0\n0.01,68.722\n0.02,137.444\n0.04,274.888\n";

    private static final String FIT = "--plate-test press.csv --plate-diameter 0.1 --out out";

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private record Capture(PrintWriter out, PrintWriter err, Path workingFolder, boolean isInteractive)
            implements Terminal {}

    @ParameterizedTest
    @ValueSource(
            strings = {
                PRESS,
                "\uFEFFPlate test 4\r\nTime;Depth (mm);Load [kN]\r\n1;10,0;0,068722\r\n2;20,0;0,137444\r\n3;40,0;0,274888\r\n;;\r\n",
                PRESS + "0.039,10\n0.038,0\n",
                "FORCE_N\tDEPTH_CM\n274.888\t4\n137.444\t2\n68.722\t1\n"
            })
    void aPlateTestGivesTheStiffnessOfItsLoading(String table) throws IOException {
        assertThat(run(table, FIT + " --gravity moon --friction 0.7"))
                .as(err.toString())
                .isZero();
        assertThat(new Terrains(PRESETS).find("out", folder)).isEqualTo(new Soil(1e6, 0.7, 1500, 1.62));
        assertThat(err.toString()).contains("Assumed: 1500 kg/m3").doesNotContain("friction");
        assertThat(folder.resolve("out/fit.png")).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    depth,force/1,2/2,3/3,4                      | names no unit
                    0.01,5/0.02,9/0.03,12                        | no row names a depth
                    depth_m,force_n/10,5/20,9/30,12              | Check the column's unit
                    depth_m,force_n/0.01,5/0.02,#N/0.03,12       | is not a number
                    depth_m,force_n/0.01,-5/0.02,-9/0.03,-12     | positive numbers
                    depth_m,depth_mm,force_n/0.01,10,5/0.02,20,9 | the same quantity
                    """)
    void aFaultyTableIsRefusedByName(String rows, String message) throws IOException {
        assertThat(run(rows.replace('/', '\n'), FIT)).isEqualTo(Command.BAD_INPUT);
        assertThat(err.toString()).contains("press.csv", message).hasLineCount(1);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    --out out                         | Name a preset
                    --plate-test press.csv            | needs --plate-diameter
                    river_pebbles                     | too large for a foot
                    lunar_regolith --moisture damp    | always dry
                    dune_sand --gravity venus         | earth, moon or mars
                    dune_sand --repose 80             | --repose cannot be 80
                    dune_sand --friction 1            | for --plate-test
                    """)
    void wrongUsageIsRefusedAtOnce(String words, String message) throws IOException {
        assertThat(run(PRESS, words)).isEqualTo(Command.BAD_INPUT);
        assertThat(err.toString()).contains(message).hasLineCount(1);
    }

    /** The Python package tells the coarse presets by their having no terrain. */
    @Test
    void everyPresetHasATerrainOrIsTooCoarse() {
        for (String name : PRESETS.names()) {
            assertThat(Terrains.bulkOf(name)).as(name).isPresent();
            if (Terrains.medianSizeM(PRESETS.find(name, folder)) <= 0.01) {
                assertThat(new Terrains(PRESETS).find(name, folder).densityKgM3())
                        .isCloseTo(
                                Terrains.bulkOf(name)
                                        .orElseThrow()
                                        .get("bulkDensityKgM3")
                                        .number(),
                                withinPercentage(3));
            } else {
                assertThatThrownBy(() -> new Terrains(PRESETS).find(name, folder))
                        .hasMessageContaining("scree settle " + name);
                assertThat(Terrains.class.getResource("shipped/presets/" + name + ".json"))
                        .isNull();
            }
        }
    }

    /** A bed of half the width confines the grains a little more. A packed one is denser and stiffer. */
    @Test
    @Tag("peer")
    void grainsAreMatchedAndMeasuredUnderTheGravityAskedFor() throws IOException {
        assertThat(run("", "dune_sand --gravity moon --state packed --out out --json"))
                .as(err.toString())
                .isZero();
        Soil loose = new Terrains(PRESETS).find("dune_sand", folder);
        Soil packed = new Terrains(PRESETS).find("out", folder);
        assertThat(err.toString()).startsWith("This pours");
        assertThat(JsonReader.parse(out.toString(), folder)
                        .get("spheresReposeDeg")
                        .number())
                .isCloseTo(34, within(2.0));
        assertThat(packed.densityKgM3() / loose.densityKgM3()).isBetween(1.08, 1.2);
        assertThat(packed.stiffnessNM3() / 1.62 / (loose.stiffnessNM3() / 9.81)).isBetween(2.0, 20.0);
    }

    @Test
    void theFirstFormatStillOpens() {
        assertThat(new Terrains(PRESETS).find("src/test/resources/terrain-1.json", Path.of("")))
                .isEqualTo(new Soil(1.04e6, 0.5, 663, 9.81));
    }

    /** Coulomb's friction bounds the drag. Grains that hardly roll, and that slip only a little sideways, come near it. */
    @Test
    void aDraggedPlateSlidesAtNearlyTheSpheresFriction() throws InterruptedException {
        SceneRunner runner = new SceneRunner(new SceneSimulator(null), SandOptions.builder(), folder, Progress.NONE);
        Spread friction = new PlateLab(runner, false, 20).drag(new Spheres(0.002, 2500, 0.15, 1, Moisture.DRY, 1.62));
        assertThat(friction.mean()).isBetween(0.85 * 0.15, 0.15);
    }

    private int run(String table, String words) throws IOException {
        Files.writeString(folder.resolve("press.csv"), table);
        return new TerrainCommand(PRESETS, new SceneSimulator(null), null, 20)
                .run(List.of(words.split(" ")), new Capture(new PrintWriter(out), new PrintWriter(err), folder, false));
    }

    @Test
    void theRimCountsOnlyAsFarAsTheRealGrainsAreCoarse() {
        assertThat(new Spheres(0.0075, 2500, 0.5, 0, Moisture.DRY, 9.81).rimExcess())
                .isCloseTo(1, within(1e-12));
        assertThat(new Spheres(1e-6, 2500, 0.5, 0, Moisture.DRY, 9.81).rimExcess())
                .isCloseTo(81.0 / 64, within(1e-3));
    }
}
