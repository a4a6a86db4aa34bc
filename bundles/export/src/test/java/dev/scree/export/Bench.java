package dev.scree.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.Progress;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.command.Terminal;
import dev.scree.api.engine.Engine;
import dev.scree.api.export.Exporter;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.api.scene.Body;
import dev.scree.checks.pile.PileSuite;
import dev.scree.engine.bullet.BulletEngine;
import dev.scree.engine.mujoco.MujocoEngine;
import dev.scree.engine.physx.PhysxEngine;
import dev.scree.engine.physx.VhacdDecomposer;
import dev.scree.export.mjcf.MjcfFormat;
import dev.scree.export.urdf.UrdfFormat;
import dev.scree.export.usd.NewtonLayer;
import dev.scree.export.usd.PhysxLayer;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.runner.LocalJobExecutor;
import dev.scree.shapes.family.RockFamily;
import dev.scree.shapes.family.SphereFamily;
import dev.scree.shapes.family.SuperellipsoidFamily;
import dev.scree.shapes.pack.Generator;
import dev.scree.shapes.preset.PresetLibrary;
import dev.scree.shapes.store.FolderStore;
import dev.scree.simulator.ScalingSimulator;
import dev.scree.usd.UsdAssetReader;
import dev.scree.usd.pack.UsdPackWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The command with the real formats, wired without a framework, and the Python programs that load what it writes. */
final class Bench {
    static final Path PROPS = Path.of("../../examples/props");
    static final Path SCENES = Path.of("src/test/resources");
    static final List<Engine> ENGINES = List.of(new PhysxEngine(), new MujocoEngine(), new BulletEngine());
    static final Exporter EXPORTER = new ScalingExporter(
            List.of(new MjcfFormat(), new UrdfFormat(), new ObjFormat(), new PhysxLayer(ENGINES), new NewtonLayer()),
            ENGINES,
            List.of(new VhacdDecomposer()));

    private static final List<ShapeFamily> FAMILIES =
            List.of(new RockFamily(), new SuperellipsoidFamily(), new SphereFamily());

    private Bench() {}

    record Outcome(int status, String out, String err) {}

    /** An export's folder, with what --json said of it. */
    record Export(Path folder, JsonValue json) {
        Path file() {
            return folder.resolve(json.get("file").text());
        }

        double length() {
            return json.get("lengthScale").number();
        }

        double mass() {
            return json.get("massScale").number();
        }

        double time() {
            return json.get("timeScale").number();
        }

        String notes() {
            return String.valueOf(json.get("notes").plain());
        }
    }

    private record Captured(PrintWriter out, PrintWriter err, Path workingFolder, boolean isInteractive)
            implements Terminal {}

    static Outcome run(Object... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = new ExportCommand(EXPORTER, List.of(new UsdAssetReader()))
                .run(
                        texts(words).toList(),
                        new Captured(new PrintWriter(out), new PrintWriter(err), Path.of(""), false));
        return new Outcome(status, out.toString(), err.toString());
    }

    static Export export(Path asset, String format, Path folder, Object... more) {
        Outcome outcome =
                run(Stream.concat(Stream.of(asset, "--to", format, "--out", folder, "--json"), Stream.of(more))
                        .toArray());
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return new Export(folder, JsonReader.parse(outcome.out(), asset));
    }

    /** Generates a pack in a folder, and returns its USD file. */
    static Path pack(String preset, Path folder, UnaryOperator<GrainRequest.Builder> request)
            throws InterruptedException {
        GrainRequest.Builder usual = GrainRequest.builder(new PresetLibrary(FAMILIES).find(preset))
                .shapes(8)
                .copies(3);
        FolderStore store = new FolderStore(List.of(new UsdPackWriter()));
        store.prepare(folder, "usdc");
        return store.store(
                        new Generator(FAMILIES, List.of())
                                .generate(request.apply(usual).build(), Progress.NONE),
                        folder,
                        "usdc",
                        Progress.NONE)
                .asset();
    }

    /** Runs pile checks. */
    static LocalJobExecutor executor(List<Engine> engines) {
        return new LocalJobExecutor(
                new ScalingSimulator(List.of()),
                EXPORTER,
                List.of(new PileSuite()),
                engines,
                List.of(new UsdAssetReader()));
    }

    static Asset read(Path file) {
        return new UsdAssetReader().read(file, ReadOptions.standard());
    }

    static List<Body> dynamicBodies(Path file) {
        return read(file).scene().bodies().stream()
                .filter(body -> body.motion() == Body.Motion.DYNAMIC)
                .toList();
    }

    static JsonValue python(String script, Object... arguments) throws Exception {
        return pythonOf("", script, arguments);
    }

    /** @param environment its folder among the peers */
    static Process startPython(String environment, String script, Object... arguments) throws IOException {
        Path python = Path.of(System.getProperty("scree.peers"), environment, "bin", "python");
        return new ProcessBuilder(Stream.concat(texts(python, "-B", "src/test/python/" + script), texts(arguments))
                        .toList())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    static JsonValue pythonOf(String environment, String script, Object... arguments) throws Exception {
        Process process = startPython(environment, script, arguments);
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(out).isZero();
        // An engine's warnings go to standard output, and make this fail.
        return JsonReader.parse(out, Path.of(script));
    }

    private static Stream<String> texts(Object... words) {
        return Stream.of(words).map(Object::toString);
    }
}
