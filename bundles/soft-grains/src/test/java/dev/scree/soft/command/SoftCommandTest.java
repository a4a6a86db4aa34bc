package dev.scree.soft.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.command.Terminal;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.replay.ReplayFile;
import dev.scree.replay.ReplayVariant;
import dev.scree.shapes.family.RockFamily;
import dev.scree.shapes.pack.Generator;
import dev.scree.shapes.preset.PresetLibrary;
import dev.scree.soft.Samples;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoftCommandTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("scree.root"), "examples", "soft");

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private record Captured(PrintWriter out, PrintWriter err, Path workingFolder, boolean isInteractive)
            implements Terminal {}

    private int run(Path spec, String... options) {
        List<ShapeFamily> families = List.of(new RockFamily());
        out.getBuffer().setLength(0);
        return new SoftCommand(
                        Samples.MAKER,
                        Samples.PACKER,
                        Samples.SIMULATOR,
                        new PresetLibrary(families),
                        new Generator(families, List.of()),
                        null)
                .run(
                        Stream.concat(Stream.of(spec.toString(), "--out", "out"), Stream.of(options))
                                .toList(),
                        new Captured(new PrintWriter(out), new PrintWriter(err), folder, false));
    }

    private JsonValue answer(Path spec, int status) {
        assertThat(run(spec, "--json")).as(err::toString).isEqualTo(status);
        return JsonReader.parse(out.toString(), spec);
    }

    /** The first example with one change; single quotes stand for double ones. */
    private Path changed(String from, String to) throws IOException {
        String text = Files.readString(EXAMPLES.resolve("three-particles.json"));
        assertThat(text).contains(from.replace('\'', '"'));
        return Files.writeString(
                folder.resolve("spec.json"), text.replace(from.replace('\'', '"'), to.replace('\'', '"')));
    }

    @Test
    void threeParticlesGiveThePublishedFigures() {
        JsonValue answer = answer(EXAMPLES.resolve("three-particles.json"), 0);
        assertThat(Stream.of("nodes", "elements", "edges", "hinges")
                        .map(key -> answer.get(key).number()))
                .containsOnly(18.0);
        assertThat(answer.get("initialBox").numbers())
                .containsExactly(new double[] {3.9633273, 3.9633273}, within(5e-8));
        assertThat(answer.get("box").numbers()).containsExactly(new double[] {3.3629947, 3.3629947}, within(5e-8));
        assertThat(answer.get("initialPhi").number()).isCloseTo(0.036, within(1e-12));
        assertThat(answer.get("phi").number()).isCloseTo(0.05, within(1e-12));
        assertThat(answer.get("bondEnergyJ").number()
                        + answer.get("contactEnergyJ").number())
                .isLessThan(1e-12);
        assertThat(answer.get("reason").text()).isEqualTo("TARGET_REACHED");
    }

    @Test
    void aRunWritesItsFrames() {
        assertThat(run(EXAMPLES.resolve("three-particles.json"))).isZero();
        assertThat(out.toString()).contains("3 bodies, 18 nodes", "3.9633273", "0.0360 -> 0.0500");
        ReplayVariant replay =
                ReplayFile.read(folder.resolve("out/replay.json")).variants().get(0);
        assertThat(replay.frames()).isEqualTo(1 + 3 + 10);
        assertThat(Objects.requireNonNull(replay.particles()).triangles()).hasSize(3 * 4 * 3);
        for (String series : List.of("nodes", "edges", "surfaces", "box")) {
            assertThat(folder.resolve("out/" + series + ".pvd")).content().contains("timestep=\"13.0\"");
        }
        assertThat(folder.resolve("out/packing.png")).isNotEmptyFile();
    }

    @Test
    @Tag("peer")
    void vtkFindsTheRunsFiguresInTheSeries() throws IOException, InterruptedException {
        Path spec = Files.writeString(
                folder.resolve("spec.json"),
                """
{"dimensions": 2, "box": {"boundingPhi": 0.7}, "dynamics": {"steps": 100, "dt": 0.01, "speed": 0.05},
 "bodies": [{"count": 6, "radius": 0.5, "asperities": 8, "asperityRadius": 0.15, "material": {"el": 2}}]}""");
        JsonValue answer = answer(spec, 0);
        Path script = Path.of("src", "test", "python", "read_packing.py");
        Path facts = folder.resolve("facts.json");
        Process python = new ProcessBuilder(
                        System.getProperty("scree.peers") + "/envs/vtk/bin/python",
                        script.toString(),
                        folder.resolve("out").toString())
                .redirectErrorStream(true)
                .redirectOutput(facts.toFile())
                .start();
        assertThat(python.waitFor()).as(Files.readString(facts)).isZero();
        JsonValue found = JsonReader.read(facts);
        double side = answer.get("box").numbers()[0];
        assertThat(found.get("side").number()).isCloseTo(side, within(1e-6));
        assertThat(found.get("area").number() / side / side)
                .isCloseTo(answer.get("enclosedPhi").number(), within(1e-6));
        assertThat(found.get("kineticEnergyJ").number())
                .isCloseTo(answer.get("kineticEnergyJ").number(), within(1e-8));
        assertThat(found.get("squaredStretch").number())
                .isGreaterThan(1e-6)
                .isCloseTo(answer.get("bondEnergyJ").number(), within(1e-9));
        assertThat(found.get("largestForce").number()).isPositive();
    }

    @Test
    void theSeedDecidesTheBytes() throws IOException {
        List<String> states = new ArrayList<>();
        for (String seed : List.of("4", "4", "5")) {
            run(EXAMPLES.resolve("three-particles.json"), "--seed", seed);
            states.add(Files.readString(folder.resolve("out/packing.json")));
        }
        assertThat(states.get(0)).isEqualTo(states.get(1)).isNotEqualTo(states.get(2));
    }

    @Test
    void frictionlessDiscsJamNearRandomClosePacking() {
        JsonValue answer = answer(EXAMPLES.resolve("jamming-discs.json"), 0);
        assertThat(answer.get("reason").text()).isEqualTo("BRACKET_CONVERGED");
        assertThat(answer.get("phi").number()).isCloseTo(0.84, within(0.012));
        assertThat(answer.get("contactNumber").number())
                .as("4, less the rattlers")
                .isBetween(3.4, 4.1);
        assertThat(answer.get("contactEnergyJ").number() / answer.get("nodes").number())
                .as("at the very onset")
                .isBetween(1e-16, 2e-16);
    }

    /** Powers of 2 leave every rounding as it is. */
    @ParameterizedTest
    @CsvSource({"true", "false"})
    void tinyStiffBodiesJamWhereUnitOnesDo(boolean rigid) throws IOException {
        List<Double> fractions = new ArrayList<>();
        for (double size : new double[] {1, 0x1p-10}) {
            double young = 1 / (size * size);
            String spec =
                    """
{"dimensions": 2, "rigid": %s, "box": {"boundingPhi": 0.6}, "jam": {"step": 0.05},
 "bodies": [{"count": 5, "radius": %s, "asperities": 6, "asperityRadius": %s, "layout": "fibonacci",
  "material": {"young": %s, "em": %s, "ec": %s, "eb": %s}}]}"""
                            .formatted(
                                    rigid,
                                    size / 2,
                                    size / 4,
                                    young,
                                    young * size,
                                    young,
                                    young * size * size * size / 64);
            fractions.add(answer(Files.writeString(folder.resolve("spec.json"), spec), 0)
                    .get("phi")
                    .number());
        }
        assertThat(fractions.get(1)).isCloseTo(fractions.get(0), within(1e-6));
    }

    @Test
    void bodiesThatPassIntoEachOtherAreReported() throws IOException {
        Path spec = Files.writeString(
                folder.resolve("spec.json"),
                """
{"dimensions": 2, "rigid": true, "box": {"boundingPhi": 0.5}, "compress": {"phi": 0.05, "step": 0.05},
 "bodies": [{"count": 20, "radius": 0.5, "asperities": 6, "asperityRadius": 0.03}]}""");
        assertThat(answer(spec, 0).get("enclosedPhi").number()).isGreaterThan(1);
        assertThat(err.toString()).contains("passed into each other");
    }

    @Test
    void asperitiesOnGeneratedGrainsPack() {
        JsonValue answer = answer(EXAMPLES.resolve("gravel-clumps.json"), 0);
        assertThat(answer.get("box").numbers()).hasSize(3);
        assertThat(answer.get("contacts").number()).isPositive();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'phi': 0.05, 'step': 0.01, 'maxSteps': 12|'phi': 0.9, 'step': 0.1|BOX_TOO_SMALL|Add bodies",
                "'maxSteps': 12|'maxSteps': 1|MAX_STEPS|compress.maxSteps",
                "'el': 0.3|'el': 1e14, 'gamma': 1|MINIMIZATION_FAILED|minimizer.dt",
                "'dt': 0.001|'dt': 50, 'speed': 1|UNSTABLE|dynamics.dt"
            })
    void aStageThatFailsGivesItsReasonAndTheLastGoodState(String from, String to, String reason, String advice)
            throws IOException {
        JsonValue answer = answer(changed(from, to), 1);
        assertThat(answer.get("reason").text()).isEqualTo(reason);
        assertThat(err.toString()).contains(reason, advice);
        assertThat(JsonReader.read(folder.resolve("out/packing.json"))
                        .get("box")
                        .numbers())
                .isEqualTo(answer.get("box").numbers());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'format': 1|'format': 2|newer Scree",
                "'radius': 0.5|'radus': 0.5|bodies[0].radus",
                "'radius': 0.5|'radius': 0.1|below the radius",
                "'asperities': 6|'asperities': 2|from 3 to 1002",
                "'asperities': 6|'asperities': 0|has no use for it",
                "'count': 3|'count': 900000|the limits are",
                "'fibonacci'|'spiral'|thomson, fibonacci, icosphere",
                "'layout': 'fibonacci'|'grain': 'crushed_gravl'|crushed_gravel",
                "'layout': 'fibonacci'|'grain': 'crushed_gravel'|3 dimensions",
                "'core': 'hollow'|'aspect': [1, 2, 3]|one for each dimension",
                "'el': 0.3|'el': 0.3, 'plasticity': 'edge'|tau",
                ", 'em': 1, 'ec': 1, 'eb': 0.1, 'el': 0.3|, 'em': 0|nothing holds",
                "'boundingPhi': 0.15|'boundingPhi': 15|box.boundingPhi",
                "'boundingPhi': 0.15|'sides': [4, 4], 'poses': []|0 poses for 3 bodies",
                "'bodies': [|'bodies': [{'radius': 0.5, 'asperities': 6, 'asperityRadius': 0.1, 'core': 'solid', 'material': {'em': 1}},|nodes inside",
                "'seed': 0|'jam': {}|already decides"
            })
    void aFaultySpecIsRefusedInOneLine(String from, String to, String message) throws IOException {
        assertThat(run(changed(from, to))).isEqualTo(2);
        assertThat(err.toString()).contains("spec.json", message).hasLineCount(1);
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
