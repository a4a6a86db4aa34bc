package dev.scree.studio;

import dev.scree.api.InputException;
import dev.scree.api.command.Command;
import dev.scree.api.grain.GrainGenerator;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.sand.SandOptions;
import dev.scree.api.sand.SandSimulator;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import dev.scree.cli.Ranges;
import dev.scree.cli.ThreadsOption;
import dev.scree.files.ScratchFolder;
import dev.scree.files.WholeFile;
import dev.scree.studio.http.LocalServer;
import dev.scree.studio.http.Login;
import dev.scree.studio.http.Route;
import dev.scree.web.WebFiles;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code scree studio}. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=studio", Command.SUMMARY + "=" + StudioCommand.PURPOSE})
public final class StudioCommand extends OptionsCommand<StudioCommand.Arguments> {
    static final String PURPOSE = "Watch and tune a sand scene, preview presets and open reports in a browser.";
    private static final String BUILT_IN_SCENE = "storm.json";
    private static final int HIGHEST_PORT = 65_535;

    /** A new start mostly gets the port of the last, where its open tabs find it. */
    private static final List<Integer> USUAL_PORTS = IntStream.concat(IntStream.range(8640, 8690), IntStream.of(0))
            .boxed()
            .toList();

    private final SandSimulator simulator;
    private final PresetRoutes presets;

    @Activate
    public StudioCommand(
            @Reference SandSimulator simulator, @Reference PresetCatalog catalog, @Reference GrainGenerator generator) {
        this.simulator = simulator;
        presets = new PresetRoutes(catalog, generator);
    }

    /** What follows {@code scree studio}. */
    @CommandLine.Command(
            name = "studio",
            description = PURPOSE,
            footer = "  scree studio examples/sand/heap.json --port 8640")
    public static final class Arguments {
        @Parameters(
                arity = "0..1",
                paramLabel = "SCENE.json",
                description = "A scene of \"scree sand\" (default: examples/sand/storm.json).")
        private @Nullable Path scene;

        @Option(
                names = "--port",
                paramLabel = "N",
                description = "The port on 127.0.0.1 (default: the first free one from 8640 on).")
        private @Nullable Integer port;

        @Option(
                names = "--scenes",
                paramLabel = "DIR",
                description = "The folder whose scenes are listed, and where tuned ones are saved (default: this one).")
        private @Nullable Path scenes;

        @Option(
                names = "--reports",
                paramLabel = "DIR",
                description = "The folder whose reports are listed (default: output).")
        private @Nullable Path reports;

        @Option(
                names = "--threads",
                paramLabel = "N",
                description = "How many cores run the scene (default: all but one, which is left to the browser).")
        private int threads = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);

        Arguments() {}
    }

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected int execute(Arguments arguments, Console console) {
        List<Integer> ports =
                arguments.port == null ? USUAL_PORTS : List.of(Ranges.count("--port", arguments.port, 0, HIGHEST_PORT));
        SandOptions options = SandOptions.builder()
                .threads(Ranges.count("--threads", arguments.threads, 1, ThreadsOption.MOST))
                .build();
        Path reports = folder("reports", arguments.reports, console.resolve("output"));
        Path scenes = folder("scenes", arguments.scenes, console.resolve(""));
        Path examples = absolute(Path.of(System.getProperty("scree.home", ""), "examples/sand"));
        try (ScratchFolder scratch = new ScratchFolder()) {
            Path file = absolute(arguments.scene != null ? arguments.scene : storm(examples, scratch));
            SceneShelf shelf =
                    new SceneShelf(file, examples, absolute(scenes), absolute(console.resolve("output/studio")));
            Login login = new Login(
                    Path.of(System.getProperty("scree.cache", scratch.path().toString()), "studio-key"));
            try (OpenScene scene = new OpenScene(simulator, options, shelf);
                    LocalServer server = new LocalServer(ports, login, routes(new SandRoutes(scene, shelf), reports))) {
                announce(server.url(), server.token(), console);
                awaitInterruption();
            }
        }
        Thread.currentThread().interrupt();
        return PASSED;
    }

    private List<Route> routes(SandRoutes sand, Path reports) {
        return Stream.of(PageRoutes.routes(), sand.routes(), presets.routes(), new ReportRoutes(reports).routes())
                .flatMap(List::stream)
                .toList();
    }

    private static Path folder(String contents, @Nullable Path given, Path usual) {
        if (given != null && !Files.isDirectory(given)) {
            throw InputException.in(
                    given, "", "there is no such folder", "Give --" + contents + " a folder that holds " + contents);
        }
        return given != null ? given : usual;
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    /** An embedded Scree has no folder of examples, so the bundle holds this one too. */
    private static Path storm(Path examples, ScratchFolder scratch) {
        if (Files.isRegularFile(examples.resolve(BUILT_IN_SCENE))) {
            return examples.resolve(BUILT_IN_SCENE);
        }
        Path file = scratch.path().resolve(BUILT_IN_SCENE);
        WholeFile.writeText(file, writer -> writer.write(WebFiles.text(StudioCommand.class, BUILT_IN_SCENE)));
        return file;
    }

    private static void announce(URI url, String token, Console console) {
        console.json(() -> Map.of("url", url.toString(), "port", url.getPort(), "token", token));
        if (console.wantsJson()) {
            console.tell("The studio is at " + url);
        }
        PrintWriter text = console.text();
        text.println("The studio is at " + url);
        text.println("Open the whole address in a browser on this computer: its token lets you in. Ctrl-C stops it.");
        text.flush();
    }

    /** Leaves the thread's flag clear, so that what follows can wait for the studio to close. */
    private static void awaitInterruption() {
        while (!Thread.interrupted()) {
            LockSupport.park();
        }
    }
}
