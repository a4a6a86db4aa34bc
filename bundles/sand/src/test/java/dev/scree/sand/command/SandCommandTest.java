package dev.scree.sand.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.command.Command;
import dev.scree.api.command.Terminal;
import dev.scree.api.math.Vec3;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.render.video.ReplayVideoWriter;
import dev.scree.replay.ReplayFile;
import dev.scree.replay.ReplayVariant;
import dev.scree.sand.Scenes;
import dev.scree.sand.output.FilmWriter;
import dev.scree.sand.output.PictureWriter;
import dev.scree.sand.output.PlotWriter;
import dev.scree.sand.output.ReplayWriter;
import dev.scree.sand.output.SandTables;
import dev.scree.sand.output.UsdWriter;
import dev.scree.sand.output.VtkWriter;
import dev.scree.sand.run.SceneSimulator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SandCommandTest {
    private static final String POUR =
            """
    {"up": "y", "fps": 50, "seconds": 0.1, "material": {"diameter": [0.008, 0.01], "youngs_modulus": 1e6},
     "grain": {"position": [0.1, 0.3, 0.2], "diameter": 0.01},
     "emitter": {"min": [0, 0.1, 0], "max": [0.1, 0.12, 0.1], "count": 20, "rate": 400},
     "plane": {"point": [0, 0, 0], "normal": [0, 1, 0]},
     "sphere": {"origin": [0.3, 0, 0], "radius": 0.05, "velocity": [1, 0, 0]}}""";
    /** The first grain falls through the gauge into the sink, and the second onto the turning table. */
    private static final String TABLE =
            """
            {"fps": 50, "seconds": 0.1, "material": {"diameter": 0.01, "youngs_modulus": 1e6},
             "grain1": {"position": [0.3, 0, 0.02]}, "grain2": {"position": [0.05, 0, 0.016]},
             "tool": {"shape": "box", "size": [0.2, 0.2, 0.02], "position": [0, 0, 0], "spin": [0, 0, 10]},
             "gauge": {"min": [0.2, -1, 0], "max": [1, 1, 0]}, "sink": {"min": [0.2, -1, -1], "max": [1, 1, -0.01]}}""";

    private static final double FALLEN_TO = 0.3 - 9.81 * 0.1 * 0.1 / 2;

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private record Capture(PrintWriter out, PrintWriter err, Path workingFolder, boolean isInteractive)
            implements Terminal {}

    @Test
    void printsTheContractsFiguresAndWritesEveryFormat() throws IOException {
        assertThat(run(POUR, "--json --record replay,vtk,usd,png,picture,csv,gif"))
                .isZero();

        JsonValue json = JsonReader.parse(out.toString(), folder);
        assertThat(json.get("particles").number()).isEqualTo(21);
        assertThat(json.get("steps").number() * json.get("stepSeconds").number())
                .isCloseTo(0.1, within(1e-9));
        assertThat(json.get("kineticEnergyJ").number()).isPositive();
        assertThat(json.get("centerOfMassM").vector().y()).isBetween(0.05, 0.15);
        assertThat(json.get("files").items()).hasSize(8).allSatisfy(file -> assertThat(Path.of(file.text()))
                .exists());
        assertThat(Files.readAllLines(folder.resolve("out/series.csv"))).hasSize(7);
        assertThat(folder.resolve("out/frames/00005.png")).isNotEmptyFile();
        assertThat(folder.resolve("out/checkpoint")).doesNotExist();

        ReplayVariant replay =
                ReplayFile.read(folder.resolve("out/replay.json")).variants().get(0);
        assertThat(replay.particles()
                        .positions()
                        .position(5, 0)
                        .minus(new Vec3(0.1, -0.2, FALLEN_TO))
                        .length())
                .isLessThan(1e-6);
        assertThat(replay.particles().positions().position(0, 20).isFinite()).isFalse();
        assertThat(replay.pose(5, 0).position().x()).isCloseTo(0.4, within(1e-6));
    }

    @Test
    void toolsGaugesAndRemovedGrainsReachEveryFormat() throws IOException {
        assertThat(run(TABLE, "--json --device java --record replay,vtk,usd,png,picture,plot,csv,gif"))
                .isZero();
        JsonValue json = JsonReader.parse(out.toString(), folder);
        assertThat(json.get("device").text()).isEqualTo("java");
        assertThat(json.get("particles").number()).isEqualTo(1);
        assertThat(json.get("torquesNm").get("tool").vector().z()).isNegative();
        assertThat(json.get("gauges").get("gauge").get("passedKg").vector().z())
                .isEqualTo(-json.get("gauges").get("sink").get("massKg").number())
                .isNegative();
        List<String> series = Files.readAllLines(folder.resolve("out/series.csv"));
        assertThat(series.get(0))
                .endsWith(
                        "tool_torque_z_nm,tool_depth_m,gauge_particles,gauge_mass_kg,gauge_passed_x_kg,gauge_passed_y_kg,gauge_passed_z_kg,sink_particles,sink_mass_kg");
        assertThat(series.get(6).split(","))
                .hasSameSizeAs(series.get(0).split(","))
                .doesNotContain("NaN");
        assertThat(Files.readAllLines(folder.resolve("out/final.csv"))).hasSize(2);
        assertThat(folder.resolve("out/plots").toFile().list())
                .contains("energy.png", "tool.png", "gauge.png", "sink.png");

        ReplayVariant replay =
                ReplayFile.read(folder.resolve("out/replay.json")).variants().get(0);
        assertThat(replay.shapes()).hasSize(3);
        assertThat(replay.pose(5, 0).rotation().toRotationVector().z()).isCloseTo(1, within(1e-3));
        assertThat(replay.particles().positions().position(5, 0).isFinite()).isFalse();
    }

    @Test
    @Tag("peer")
    void openUsdSeesAToolTurnAndAGrainGo() throws IOException, InterruptedException {
        run(TABLE, "--record usd");
        assertThat(peer("bin/usdchecker", "out/sand.usdc")).contains("Success").doesNotContain("Warn", "Error");
        assertThat(peer("bin/python", script("read_tool.py"), "out/sand.usdc"))
                .isEqualTo("ids [1] of 1, turned by 57.3");
    }

    @Test
    void aShorterRunLeavesNoFramesOfALongerOne() {
        run(POUR, "--record vtk");
        assertThat(run(POUR, "--record vtk --frames 2")).isZero();
        assertThat(folder.resolve("out/grains").toFile().list())
                .containsExactlyInAnyOrder(".scree.written", "00000.vtp", "00001.vtp", "00002.vtp");
    }

    @Test
    void aBlowUpStopsWithItsCauseAndKeepsTheLastGoodFrame() throws IOException {
        String crush =
                """
    {"fps": 10, "time_step": 2e-4, "material": {"diameter": 0.01, "youngs_modulus": 1e6},
     "grain1": {"position": [0, 0, 0.005]}, "grain2": {"position": [0, 0.02, 0.005]}, "plane": {"point": [0, 0, 0], "normal": [0, 0, 1]},
     "sphere": {"origin": [-20, 0, 0.005], "radius": 1, "velocity": [90, 0, 0]}}""";
        assertThat(run(crush, "--json --record replay")).isEqualTo(Command.FAILED);
        assertThat(err.toString()).contains("blew up at 0.21", "last good frame, at 0.2 s");
        assertThat(JsonReader.parse(out.toString(), folder).get("steps").number())
                .isEqualTo(1000);
        assertThat(Files.readAllLines(folder.resolve("out/final.csv"))).hasSize(3);
        assertThat(ReplayFile.read(folder.resolve("out/replay.json"))
                        .variants()
                        .get(0)
                        .frames())
                .isEqualTo(3);
    }

    @Test
    void aCheckpointIsGivenUpOnlyWhenAsked() throws IOException {
        run(POUR, "--frames 2 --checkpoint 60");
        Path state = folder.resolve("out/checkpoint/state.bin");
        byte[] saved = Files.readAllBytes(state);

        assertThat(run(POUR, "--frames 1")).isEqualTo(Command.BAD_INPUT);
        assertThat(err.toString()).contains("--resume", "--restart");
        assertThat(state).hasBinaryContent(saved);

        assertThat(run(POUR, "--frames 1 --restart")).isZero();
        assertThat(state).doesNotExist();
    }

    @Test
    void aKeptCheckpointExtendsARunAndRefusesAnotherScene() throws IOException {
        run(POUR, "--record csv");
        String whole = Files.readString(folder.resolve("out/final.csv"));
        run(POUR, "--frames 2 --checkpoint 60");
        assertThat(run(POUR, "--resume --seed 2")).isEqualTo(Command.BAD_INPUT);
        assertThat(run(POUR, "--resume --record csv --checkpoint 60")).isZero();
        assertThat(folder.resolve("out/final.csv")).hasContent(whole);

        Path state = folder.resolve("out/checkpoint/state.bin");
        Files.write(state, Arrays.copyOf(Files.readAllBytes(state), 200));
        assertThat(run(POUR, "--resume")).isEqualTo(Command.BAD_INPUT);
        assertThat(err.toString()).contains("saved with another scene", "damaged");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
    --time-step 0.01 | is unstable
    --record avi | Use some of: csv, gif, mp4
    --steps 1 --frames 1 | given twice
    --steps -1 | --steps cannot be -1
    --fps 0 | fps cannot be "0"
    --set gravity=1 | Did you mean gravity.x
    --resume | no checkpoint
    --frames 999999 --record mp4 | positions that a replay
    """)
    void wrongUsageIsRefusedInOneLine(String options, String message) {
        assertThat(run(POUR, options)).isEqualTo(Command.BAD_INPUT);
        assertThat(err.toString()).contains(message).hasLineCount(1);
    }

    @Test
    @Tag("peer")
    void openUsdReadsTheInstancerAndFindsNoFault() throws IOException, InterruptedException {
        run(POUR, "--record usd");
        assertThat(peer("bin/usdchecker", "out/sand.usdc")).contains("Success").doesNotContain("Warn", "Error");
        assertThat(peer("bin/python", script("read_usd.py"), "out/sand.usdc"))
                .isEqualTo("Y 50 frames 1..21 first 0.1000 0.251 0.2000 radius 0.0050 sphere 0.4000");
    }

    @Test
    @Tag("peer")
    void vtkReadsTheSeries() throws IOException, InterruptedException {
        run(POUR, "--record vtk");
        assertThat(peer("envs/vtk/bin/python", script("read_vtk.py"), "out"))
                .isEqualTo(
                        "6 frames to 0.10: 21 cells, first 0.1000 0.251 0.2000 radius 0.0050 falls -0.981; 2 obstacles");
    }

    private int run(String scene, String options) {
        Scenes.write(folder, "scene.json", scene);
        out.getBuffer().setLength(0);
        Command command = new SandCommand(
                new SceneSimulator(null),
                List.of(
                        new SandTables(),
                        new ReplayWriter(),
                        new VtkWriter(),
                        new UsdWriter(),
                        new PictureWriter(),
                        new PlotWriter(),
                        new FilmWriter(new ReplayVideoWriter())),
                null);
        return command.run(
                List.of(("scene.json --out out " + options).split(" ")),
                new Capture(new PrintWriter(out), new PrintWriter(err), folder, false));
    }

    private static String script(String name) {
        return Path.of("src", "test", "python", name).toAbsolutePath().toString();
    }

    private String peer(String program, String... arguments) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(arguments));
        words.add(0, Path.of(System.getProperty("scree.peers"), program).toString());
        Process process = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
