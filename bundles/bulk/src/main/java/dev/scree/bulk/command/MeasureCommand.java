package dev.scree.bulk.command;

import dev.scree.api.UncheckableException;
import dev.scree.api.bulk.BulkLab;
import dev.scree.api.bulk.Estimate;
import dev.scree.api.bulk.MeasureRequest;
import dev.scree.api.bulk.Measurement;
import dev.scree.api.bulk.Mix;
import dev.scree.api.bulk.Repose;
import dev.scree.api.command.Command;
import dev.scree.api.engine.Engine;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import dev.scree.files.JsonWriter;
import dev.scree.files.Numbers;
import dev.scree.files.OwnFiles;
import dev.scree.files.TextTable;
import dev.scree.jobs.ServiceLookup;
import dev.scree.raster.Png;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code scree measure}. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=measure", Command.SUMMARY + "=" + MeasureCommand.PURPOSE})
public final class MeasureCommand extends OptionsCommand<MeasureCommand.Arguments> {
    static final String PURPOSE = "Pour heaps and a box, and measure the angle of repose and the bulk density.";

    private static final int FORMAT = 1;

    private final PresetCatalog catalog;
    private final BulkLab lab;
    private final List<Engine> engines;

    @Activate
    public MeasureCommand(
            @Reference PresetCatalog catalog,
            @Reference BulkLab lab,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Engine> engines) {
        this.catalog = catalog;
        this.lab = lab;
        this.engines = engines;
    }

    @CommandLine.Command(
            name = "measure",
            description = {
                PURPOSE,
                "Writes measurement.json, and each engine's heaps with their fitted lines as profile-ENGINE.png."
            },
            footer = "  scree measure crushed_gravel --engine physx")
    static final class Arguments {
        @Parameters(paramLabel = "PRESET", arity = "1..*", description = MixWords.DESCRIPTION)
        private List<String> presets = new ArrayList<>();

        @Option(
                names = PourArguments.ENGINE,
                paramLabel = "ID",
                split = ",",
                description = "Which engines (default: every available one that can collide hulls).")
        private List<String> engines = new ArrayList<>();

        @Mixin
        private HeapArguments heaps = new HeapArguments();

        @Mixin
        private PourArguments pour = new PourArguments();

        @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: output/PRESET-measure).")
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
        Mix mix = MixWords.read(arguments.presets, catalog, console);
        List<MeasureRequest> requests = engineIds(arguments, console).stream()
                .map(id -> arguments.heaps.request(mix, arguments.pour.forEngine(id, engines)))
                .toList();
        Path folder = console.outFolder(arguments.out, mix.name() + "-measure");
        List<String> outputs = List.of("measurement.json", "profile-*.png");
        console.claim(folder, outputs);
        OwnFiles.remove(folder, outputs.subList(0, 1));
        announce(requests, console);
        List<Map<String, @Nullable Object>> results = new ArrayList<>();
        TextTable table = new TextTable();
        table.add("engine", "repose, deg", "spread", "heaps", "packing", "bulk, kg/m3", "contact model");
        for (MeasureRequest request : requests) {
            results.add(measure(request, folder, table, console));
        }
        Map<String, Object> document = new LinkedHashMap<>();
        document.put("format", FORMAT);
        document.put("preset", mix.name());
        document.put("seed", requests.get(0).pour().seed());
        document.put("grains", requests.get(0).grains());
        document.put("results", results);
        JsonWriter.save(document, folder.resolve("measurement.json"));
        console.json(() -> document);
        PrintWriter out = console.text();
        out.println(MixWords.title(mix) + ", in heaps of "
                + PourArguments.count(requests.get(0).grains()) + " grains:");
        table.print(out, "  ");
        out.println(
                "The spread is the standard deviation among all sides. Profiles and figures are in " + folder + ".");
        return results.stream().anyMatch(result -> result.containsKey("reason")) ? NOT_CHECKED : PASSED;
    }

    private List<String> engineIds(Arguments arguments, Console console) {
        List<String> notes = new ArrayList<>();
        List<Engine> chosen = arguments.engines.isEmpty()
                ? ServiceLookup.defaultEngines(engines, notes)
                : arguments.engines.stream()
                        .map(id -> ServiceLookup.named("engine", id, engines, Engine::id))
                        .distinct()
                        .toList();
        notes.forEach(console::warn);
        return chosen.stream().map(Engine::id).toList();
    }

    private void announce(List<MeasureRequest> requests, Console console) throws InterruptedException {
        for (MeasureRequest request : requests) {
            try {
                Estimate estimate = lab.estimate(request);
                console.tell(request.pour().engine() + ": " + PourArguments.count(estimate.grains()) + " grains in "
                        + (request.heaps() + 1) + " pours, " + PourArguments.about(estimate.cpuSeconds())
                        + " of CPU time.");
            } catch (UncheckableException unavailable) {
                console.tell(request.pour().engine() + ": it cannot run here.");
            }
        }
    }

    /** An engine that fails costs its own result alone. */
    private Map<String, @Nullable Object> measure(MeasureRequest request, Path folder, TextTable table, Console console)
            throws InterruptedException {
        String engine = request.pour().engine();
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("engine", engine);
        json.put(
                "engineVersion",
                ServiceLookup.named("engine", engine, engines, Engine::id).version());
        long start = System.nanoTime();
        try {
            Measurement measured = lab.measure(request, console.progress());
            Repose repose = measured.repose();
            String picture = "profile-" + engine + ".png";
            Png.write(
                    ProfilePicture.of(MixWords.title(request.mix()) + " in " + engine, repose),
                    folder.resolve(picture));
            measured.warnings().forEach(warning -> console.warn(engine + ": " + warning));
            json.put("status", "pass");
            json.putAll(ReposeJson.of(repose));
            json.put("packingFraction", measured.packingFraction());
            json.put("bulkDensityKgM3", measured.bulkDensityKgM3());
            json.put("picture", picture);
            json.put("settings", measured.settings());
            json.put(
                    "notes",
                    Stream.concat(measured.warnings().stream(), measured.substitutions().stream())
                            .toList());
            table.add(
                    engine,
                    PourArguments.degrees(repose.meanDeg()),
                    PourArguments.degrees(repose.stdDeg()),
                    ReposeJson.eachHeap(repose),
                    String.format(Locale.ROOT, "%.3f", measured.packingFraction()),
                    Numbers.brief(measured.bulkDensityKgM3()),
                    String.valueOf(measured.settings().get("contactModel")));
        } catch (UncheckableException failure) {
            console.warn(String.valueOf(failure.getMessage()));
            json.put("status", "error");
            json.put("reason", failure.getMessage());
            Stream.of("reposeDeg", "reposeStdDeg", "packingFraction", "bulkDensityKgM3")
                    .forEach(key -> json.put(key, null));
            table.add(engine, "not measured", "", "", "", "", "");
        }
        json.put("seconds", (System.nanoTime() - start) / 1e9);
        return json;
    }
}
