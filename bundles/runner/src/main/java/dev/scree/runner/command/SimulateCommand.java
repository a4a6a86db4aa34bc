package dev.scree.runner.command;

import dev.scree.api.InputException;
import dev.scree.api.Settings;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.check.CheckPlan;
import dev.scree.api.check.Checker;
import dev.scree.api.check.ReplayPlayer;
import dev.scree.api.command.Command;
import dev.scree.api.engine.Engine;
import dev.scree.api.sand.Soil;
import dev.scree.api.sand.TerrainCatalog;
import dev.scree.api.scene.CombineMode;
import dev.scree.cli.Console;
import dev.scree.cli.ImportOptions;
import dev.scree.cli.OptionsCommand;
import dev.scree.cli.Reports;
import dev.scree.cli.VariantOption;
import dev.scree.files.AssetFile;
import dev.scree.files.OwnFiles;
import dev.scree.files.ScratchFolder;
import dev.scree.files.UserFiles;
import dev.scree.files.WholeFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code scree simulate}: one run for each engine and each friction mode that is named. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=simulate", Command.SUMMARY + "=" + SimulateCommand.PURPOSE})
public final class SimulateCommand extends OptionsCommand<SimulateCommand.Arguments> {
    static final String PURPOSE = "Run a scene with its own bodies and materials, and say where they went.";

    private static final String SUITE = "simulate";
    private static final double SERIES_FPS = 240;
    private static final double EARTH_MPS2 = 9.81;

    private final Checker checker;
    private final List<Engine> engines;
    private final List<AssetReader> readers;
    private final @Nullable TerrainCatalog terrains;
    private final @Nullable ReplayPlayer player;

    @Activate
    public SimulateCommand(
            @Reference Checker checker,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Engine> engines,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<AssetReader> readers,
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    TerrainCatalog terrains,
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    ReplayPlayer player) {
        this.player = player;
        this.terrains = terrains;
        this.checker = checker;
        this.readers = readers;
        this.engines = engines;
    }

    @CommandLine.Command(
            name = SUITE,
            description = {PURPOSE, "Several engines, or several modes for --friction-combine, are run side by side."},
            footer = "  scree simulate examples/ramp.usda --seconds 0.5 --friction-combine average,min,multiply,max")
    static final class Arguments {
        @Parameters(
                paramLabel = "FILE",
                description = "A USD, URDF, MJCF or mesh file, or the folder of a pack or a bed.")
        private Path file = Path.of("");

        @Option(names = "--seconds", paramLabel = "T", description = "How long to simulate (default: 2).")
        private @Nullable String seconds;

        @Option(
                names = "--record",
                paramLabel = "FILE.json",
                description = "Save the runs as a replay, and a page that plays it as FILE.html.")
        private @Nullable Path replay;

        @Option(
                names = "--series",
                paramLabel = "FILE.csv",
                description = "Save the joints and the contact forces of every frame.")
        private @Nullable Path series;

        @Option(
                names = "--fps",
                paramLabel = "N",
                description =
                        "Frames per simulated second in the replay and the series (default: 30, or 240 with --series).")
        private @Nullable String fps;

        @Option(
                names = "--terrain",
                paramLabel = "NAME",
                description = "Run it in MuJoCo on granular ground: a preset, or a terrain.json.")
        private @Nullable String terrain;

        @Option(names = "--ghost", description = "In the replay, draw the other engines as ghosts over the first.")
        private boolean ghost;

        @Mixin
        private VariantOption variant = new VariantOption();

        @Mixin
        private ImportOptions imports = new ImportOptions();

        @Mixin
        private EngineOptions engine = new EngineOptions(EngineOptions.Named.TUNED);
    }

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected int execute(Arguments arguments, Console console) throws InterruptedException {
        arguments.file = AssetFile.of(arguments.file, readers);
        UserFiles.requireFile(arguments.file);
        List<Optional<CombineMode>> modes = arguments.engine.frictionModes().isEmpty()
                ? List.of(Optional.empty())
                : arguments.engine.frictionModes().stream().map(Optional::of).toList();
        SimulatedRuns runs = new SimulatedRuns();
        List<Path> written = new ArrayList<>();
        try (ScratchFolder scratch = new ScratchFolder()) {
            if (arguments.replay != null) {
                requireWritable(arguments.replay, "--record", "json", arguments.file);
                requireWritable(pageOf(arguments.replay), "--record", "json", arguments.file);
            }
            if (arguments.series != null) {
                requireWritable(arguments.series, "--series", "csv", arguments.file);
            }
            for (Optional<CombineMode> mode : modes) {
                CheckPlan.Builder plan = plan(arguments, mode, console);
                if (arguments.replay != null || arguments.series != null) {
                    plan.replayFolder(
                            scratch.path().resolve(mode.map(CombineMode::name).orElse("authored")));
                }
                runs.add(mode, checker.check(plan.build(), console.progress()));
            }
            if (arguments.replay != null && runs.record(arguments.file, arguments.replay, arguments.ghost)) {
                written.add(arguments.replay);
                if (player != null) {
                    player.write(arguments.replay, pageOf(arguments.replay));
                    written.add(pageOf(arguments.replay));
                }
            }
            if (arguments.series != null) {
                runs.saveSeries(arguments.series);
                written.add(arguments.series);
            }
        }
        runs.print(console);
        written.forEach(file -> console.text().println("Wrote " + Console.printable(file.toString())));
        console.json(() -> runs.json(written));
        return Reports.statusOf(runs.results());
    }

    private static Path pageOf(Path replay) {
        return replay.resolveSibling(String.valueOf(replay.getFileName()).replaceFirst("(?i)\\.json$", "") + ".html");
    }

    private static void requireWritable(Path replay, String option, String extension, Path scene) {
        if (Files.isDirectory(replay)
                || replay.toAbsolutePath()
                        .normalize()
                        .equals(scene.toAbsolutePath().normalize())) {
            throw InputException.in(
                    replay,
                    "",
                    option + " would replace a folder or the scene itself",
                    "Name a new ." + extension + " file");
        }
        WholeFile.prepareFolder(Objects.requireNonNull(replay.toAbsolutePath().getParent()));
        OwnFiles.requireReplaceable(List.of(replay));
    }

    private CheckPlan.Builder plan(Arguments arguments, Optional<CombineMode> mode, Console console) {
        CheckPlan.Builder plan = arguments
                .engine
                .plan(mode, console)
                .path(arguments.file)
                .suite(SUITE)
                .variants(arguments.variant.variants())
                .imports(arguments.imports.settings());
        Settings own = plan.build().settings().getOrDefault(SUITE, Settings.NONE);
        own = arguments.seconds == null ? own : own.with("seconds", arguments.seconds);
        own = arguments.series == null ? own : own.with("series", true);
        own = arguments.series == null || own.has("fps") ? own : own.with("fps", SERIES_FPS);
        if (arguments.terrain != null) {
            if (terrains == null) {
                throw new InputException("--terrain needs the terrain bundle. Install it.");
            }
            Soil soil = terrains.find(arguments.terrain, console.resolve(""));
            own = own.with("terrainStiffness", soil.stiffnessNM3() * EARTH_MPS2 / soil.gravityMps2())
                    .with("terrainFriction", soil.friction())
                    .with("terrainDensity", soil.densityKgM3());
            if (plan.build().engines().isEmpty()) {
                plan.engines(List.of("mujoco"));
            }
        }
        return plan.setting(SUITE, arguments.fps == null ? own : own.with("fps", arguments.fps));
    }

    @Override
    protected List<String> valuesOf(String option) {
        return EngineOptions.valuesOf(option, engines);
    }
}
