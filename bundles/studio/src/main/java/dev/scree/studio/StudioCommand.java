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
import dev.scree.studio.http.Route;
import dev.scree.studio.live.LiveScene;
import dev.scree.web.WebFiles;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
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
                description = "A scene of \"scree sand\" (default: a built-in storm).")
        private @Nullable Path scene;

        @Option(names = "--port", paramLabel = "N", description = "The port on 127.0.0.1 (default: a free one).")
        private int port;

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
        int port = Ranges.count("--port", arguments.port, 0, HIGHEST_PORT);
        SandOptions options = SandOptions.builder()
                .threads(Ranges.count("--threads", arguments.threads, 1, ThreadsOption.MOST))
                .build();
        Path reports = reportsFolder(arguments.reports, console);
        try (ScratchFolder scratch = new ScratchFolder()) {
            Path file = arguments.scene != null ? arguments.scene : builtInScene(scratch);
            try (LiveScene scene = new LiveScene(simulator.open(file, options));
                    LocalServer server = new LocalServer(port, routes(new SandRoutes(scene, file), reports))) {
                announce(server.url(), console);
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

    private static Path reportsFolder(@Nullable Path given, Console console) {
        if (given != null && !Files.isDirectory(given)) {
            throw InputException.in(given, "", "there is no such folder", "Give --reports a folder that holds reports");
        }
        return given != null ? given : console.resolve("output");
    }

    private static Path builtInScene(ScratchFolder scratch) {
        Path file = scratch.path().resolve(BUILT_IN_SCENE);
        WholeFile.writeText(file, writer -> writer.write(WebFiles.text(StudioCommand.class, BUILT_IN_SCENE)));
        return file;
    }

    private static void announce(URI url, Console console) {
        console.json(() -> Map.of("url", url.toString(), "port", url.getPort()));
        if (console.wantsJson()) {
            console.tell("The studio is at " + url);
        }
        PrintWriter text = console.text();
        text.println("The studio is at " + url);
        text.println("Open it in a browser on this computer. Ctrl-C stops it.");
        text.flush();
    }

    /** Leaves the thread's flag clear, so that what follows can wait for the studio to close. */
    private static void awaitInterruption() {
        while (!Thread.interrupted()) {
            LockSupport.park();
        }
    }
}
