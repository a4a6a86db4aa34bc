package dev.scree.bulk.command;

import dev.scree.api.bulk.BulkLab;
import dev.scree.api.bulk.Calibration;
import dev.scree.api.bulk.Estimate;
import dev.scree.api.bulk.MeasureRequest;
import dev.scree.api.bulk.Mix;
import dev.scree.api.command.Command;
import dev.scree.api.engine.Engine;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import dev.scree.cli.Ranges;
import dev.scree.files.JsonWriter;
import dev.scree.files.Numbers;
import dev.scree.files.OwnFiles;
import dev.scree.files.TextTable;
import dev.scree.jobs.Verdicts;
import dev.scree.raster.Png;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code scree calibrate}. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=calibrate", Command.SUMMARY + "=" + CalibrateCommand.PURPOSE})
public final class CalibrateCommand extends OptionsCommand<CalibrateCommand.Arguments> {
    static final String PURPOSE = "Find the friction and rolling resistance that give a measured angle of repose.";

    private static final int FORMAT = 1;
    private static final double FLATTEST_DEG = 1;
    private static final double STEEPEST_DEG = 89;

    /** How many heaps a search usually pours before it confirms. */
    private static final int USUAL_SEARCH_HEAPS = 8;

    private final PresetCatalog catalog;
    private final BulkLab lab;
    private final List<Engine> engines;

    @Activate
    public CalibrateCommand(
            @Reference PresetCatalog catalog,
            @Reference BulkLab lab,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Engine> engines) {
        this.catalog = catalog;
        this.lab = lab;
        this.engines = engines;
    }

    @CommandLine.Command(
            name = "calibrate",
            description = {
                PURPOSE,
                "Confirms them on a fresh seed and writes a preset file, or exits with 1 if the angle is out of reach."
            },
            footer = "  scree calibrate glass_beads --repose 24 --engine physx")
    static final class Arguments {
        @Parameters(paramLabel = "PRESET", description = "A name from \"scree presets\", or a preset file.")
        private String preset = "";

        @Option(
                names = "--repose",
                paramLabel = "DEG",
                required = true,
                description = "The angle that your material stands at, in degrees.")
        private double reposeDeg;

        @Option(
                names = PourArguments.ENGINE,
                paramLabel = "ID",
                description = "The engine that the values are for (default: ${DEFAULT-VALUE}).")
        private String engine = PourArguments.USUAL_ENGINE;

        @Mixin
        private HeapArguments heaps = new HeapArguments();

        @Mixin
        private PourArguments pour = new PourArguments();

        @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: output/PRESET-calibrate).")
        private @Nullable Path out;
    }

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected List<String> valuesOf(String option) {
        return PourArguments.valuesOf(option, catalog, engines);
    }

    @Override
    protected int execute(Arguments arguments, Console console) throws InterruptedException {
        double targetDeg = Ranges.number("--repose", arguments.reposeDeg, FLATTEST_DEG, STEEPEST_DEG);
        Preset preset = catalog.find(arguments.preset, console.resolve(""));
        MeasureRequest request =
                arguments.heaps.request(Mix.of(preset), arguments.pour.forOne(arguments.engine, engines));
        String engine = request.pour().engine();
        int heaps = USUAL_SEARCH_HEAPS + request.heaps();
        Estimate estimate = lab.estimate(request.toBuilder()
                .heaps(Math.min(heaps, MeasureRequest.MAX_HEAPS))
                .build());
        Path folder = console.outFolder(arguments.out, preset.name() + "-calibrate");
        console.claim(folder, List.of("calibration.json", "profile-" + engine + ".png"));
        PresetFile file = new PresetFile(arguments.preset, preset, folder, engine, catalog, console);
        OwnFiles.requireReplaceable(List.of(file.path()));
        console.tell("About " + heaps + " heaps of " + PourArguments.count(request.grains()) + " grains in " + engine
                + ": " + PourArguments.about(estimate.cpuSeconds()) + " of CPU time.");
        Calibration calibration = lab.calibrate(request, targetDeg, console.progress());
        Calibration.Trial last = calibration.trials().get(calibration.trials().size() - 1);
        boolean confirmed = calibration.outcome() == Calibration.Outcome.CONFIRMED;
        Map<String, Object> document = new LinkedHashMap<>();
        document.put("format", FORMAT);
        document.put("preset", preset.name());
        document.put("engine", engine);
        document.put("targetDeg", targetDeg);
        document.put(
                "outcome", calibration.outcome().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        document.putAll(json(last));
        if (confirmed) {
            file.write(last, targetDeg);
            document.put("file", file.path());
        }
        document.put(
                "trials",
                calibration.trials().stream().map(CalibrateCommand::json).toList());
        document.put("settings", calibration.settings());
        document.put("notes", calibration.warnings());
        JsonWriter.save(document, folder.resolve("calibration.json"));
        Png.write(
                ProfilePicture.of(preset.name() + " in " + engine, last.repose()),
                folder.resolve("profile-" + engine + ".png"));
        calibration.warnings().forEach(console::warn);
        console.json(() -> document);
        printTrials(calibration, console.text());
        console.text().println(Verdicts.contactModel(calibration.settings()));
        console.text().println(verdict(calibration.outcome(), last, targetDeg, file.path()));
        return confirmed ? PASSED : FAILED;
    }

    private static Map<String, Object> json(Calibration.Trial trial) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("staticFriction", trial.material().staticFriction());
        json.put("dynamicFriction", trial.material().dynamicFriction());
        json.put("rollingResistanceM", trial.material().rollingResistanceM());
        json.put("seed", trial.seed());
        json.put("confirmation", trial.isConfirmation());
        json.putAll(ReposeJson.of(trial.repose()));
        return json;
    }

    private static void printTrials(Calibration calibration, PrintWriter out) {
        TextTable table = new TextTable();
        table.add("trial", "seed", "friction", "rolling, mm", "repose, deg", "heaps");
        for (Calibration.Trial trial : calibration.trials()) {
            table.add(
                    trial.isConfirmation() ? "confirm" : "search",
                    Long.toString(trial.seed()),
                    Numbers.brief(trial.material().staticFriction()),
                    Numbers.brief(1000 * trial.material().rollingResistanceM()),
                    PourArguments.degrees(trial.repose().meanDeg()),
                    ReposeJson.eachHeap(trial.repose()));
        }
        table.print(out, "  ");
    }

    private static String verdict(Calibration.Outcome outcome, Calibration.Trial last, double targetDeg, Path file) {
        String target = Numbers.brief(targetDeg) + " degrees";
        String reached = PourArguments.degrees(last.repose().meanDeg());
        return switch (outcome) {
            case CONFIRMED ->
                "On a fresh seed the heaps stand at " + reached + ", for a target of " + target + ". Use " + file
                        + " as a preset.";
            case OUT_OF_REACH ->
                target + " is out of reach: at a friction of "
                        + Numbers.brief(last.material().staticFriction()) + ", the heaps stand at " + reached
                        + (last.repose().meanDeg() < targetDeg
                                ? ". Start from a more angular preset; no engine here has cohesion."
                                : ". Start from a rounder preset.")
                        + " No preset was written.";
            case UNCONFIRMED ->
                target + " could not be confirmed: the last heaps stand at " + reached
                        + ". Raise --grains or --heaps. No preset was written.";
        };
    }
}
