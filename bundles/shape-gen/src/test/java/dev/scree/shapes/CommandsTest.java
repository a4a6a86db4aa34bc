package dev.scree.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.command.Command;
import dev.scree.api.command.Terminal;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.PackWriter;
import dev.scree.files.CsvReader;
import dev.scree.files.CsvRow;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.shapes.command.GenerateCommand;
import dev.scree.shapes.command.PresetsCommand;
import dev.scree.shapes.store.FolderStore;
import dev.scree.usd.pack.UsdPackWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"usdc", "usda", "usdz"})
    void aSeedGivesTheSameBytesOnOneThreadAndOnTwo(String format) throws IOException {
        String common = "pozzolana --shapes 6 --copies 2 --moisture --format " + format;
        generate(common + " --threads 1 --out one");
        generate(common + " --threads 2 --out two");
        generate(common + " --seed 2 --out other");
        assertThat(contents("one"))
                .containsOnlyKeys(
                        ".scree.written", "pozzolana." + format, "instances.csv", "prototypes.csv", "manifest.json")
                .isEqualTo(contents("two"))
                .doesNotContainEntry("prototypes.csv", contents("other").get("prototypes.csv"));
    }

    @Test
    void theManifestIsPrintedAndAgreesWithTheTable() throws IOException {
        assertThat(generate("river_pebbles --shapes 2 --copies 2000 --moisture-weights dry=1,WET=3 --json"))
                .isZero();
        Path pack = folder.resolve("output/river_pebbles");
        assertThat(out.toString()).isEqualTo(Files.readString(pack.resolve("manifest.json")));
        JsonValue manifest = JsonReader.read(pack.resolve("manifest.json"));
        List<CsvRow> rows = CsvReader.read(pack.resolve("instances.csv"), 10);
        assertThat(rows.get(0).cells())
                .startsWith("path", "prototype", "diameter_m", "mass_kg", "moisture", "sieve_size_m");
        assertThat(rows)
                .hasSize(4001)
                .extracting(row -> row.cells().size())
                .containsOnly(rows.get(0).cells().size());
        assertThat(rows.stream()
                        .skip(1)
                        .mapToDouble(row -> Double.parseDouble(row.cell(3)))
                        .sum())
                .isCloseTo(manifest.get("totalMassKg").number(), withinPercentage(1e-9));
        assertThat(manifest.get("moisture").get("wet").get("grains").number()).isEqualTo(3000);
        // Of a log-normal law: d90 is 1.2816 sigma up, and the median by mass 3 sigma squared.
        double sigma = 0.5 * Math.log(2);
        assertThat(manifest.get("diameter").get("byCount").get("d90M").number())
                .isCloseTo(0.0453 * Math.exp(1.2816 * sigma), withinPercentage(0.1));
        assertThat(manifest.get("diameter").get("byMass").get("d50M").number())
                .isCloseTo(0.0453 * Math.exp(3 * sigma * sigma), withinPercentage(1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "crushed_gravle|Did you mean crushed_gravel",
                "missing.json|missing.json: no such file",
                "coal --shapes 0|--shapes cannot be 0",
                "coal --copies 100000|--copies cannot be 100000",
                "coal --shapes 100000 --cells 128|Lower --shapes, --copies or --cells",
                "coal --format usdx|Did you mean usda",
                "coal --moisture-weights 1,2|--moisture-weights cannot be",
                "coal --moisture-weights 0,0,0,0|not all can be 0",
                "coal --sieve falling.csv|falling.csv, row 2: the curve is not monotonic",
                "coal --out falling.csv/pack|cannot write in this folder"
            })
    void badInputGetsOneLineAndStatusTwo(String words, String message) throws IOException {
        Files.writeString(folder.resolve("falling.csv"), "8,40\n4,60\n");
        assertThat(generate(words)).isEqualTo(Command.BAD_INPUT);
        assertThat(err.toString()).contains(message).hasLineCount(1);
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void aFailedRunLeavesTheEarlierPackAsItWas() throws IOException {
        generate("coal --shapes 1 --out pack");
        Map<String, String> before = contents("pack");
        PackWriter failing = new PackWriter() {
            @Override
            public Set<String> extensions() {
                return Set.of("usdc");
            }

            @Override
            public void write(GrainPack pack, Path file, Progress progress) {
                new UsdPackWriter().write(pack, file, progress);
                throw new InputException("the disk is full");
            }
        };
        assertThatThrownBy(() -> new FolderStore(List.of(failing))
                        .store(Packs.standard("coal"), folder.resolve("pack"), "usdc", Progress.NONE))
                .hasMessage("the disk is full");
        assertThat(contents("pack")).isEqualTo(before);
    }

    @Test
    void presetsListsAllTwentyFive() {
        assertThat(run(new PresetsCommand(Packs.CATALOG), "--json")).isZero();
        assertThat(JsonReader.parse(out.toString(), folder).items())
                .extracting(preset -> preset.get("name").text())
                .hasSize(25)
                .isEqualTo(Packs.CATALOG.names());
    }

    private Map<String, String> contents(String name) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder.resolve(name))) {
            for (Path file : files.toList()) {
                contents.put(file.getFileName().toString(), Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return contents;
    }

    private int generate(String words) {
        return run(new GenerateCommand(Packs.CATALOG, Packs.GENERATOR, Packs.STORE), words);
    }

    private int run(Command command, String words) {
        return command.run(
                List.of(words.split(" ")), new Screen(new PrintWriter(out), new PrintWriter(err), folder, false));
    }

    private record Screen(PrintWriter out, PrintWriter err, Path workingFolder, boolean isInteractive)
            implements Terminal {}
}
