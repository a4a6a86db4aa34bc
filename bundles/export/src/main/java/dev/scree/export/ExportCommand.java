package dev.scree.export;

import dev.scree.api.InputException;
import dev.scree.api.Settings;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.command.Command;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.export.ExportFormat;
import dev.scree.api.export.ExportOptions;
import dev.scree.api.export.Exported;
import dev.scree.api.export.Exporter;
import dev.scree.cli.Console;
import dev.scree.cli.ImportOptions;
import dev.scree.cli.OptionsCommand;
import dev.scree.cli.Ranges;
import dev.scree.cli.VariantOption;
import dev.scree.export.usd.UsdFormat;
import dev.scree.files.AssetFile;
import dev.scree.files.Numbers;
import dev.scree.jobs.ServiceLookup;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code scree export}: one asset in one of the installed formats. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=export", Command.SUMMARY + "=" + ExportCommand.PURPOSE})
public final class ExportCommand extends OptionsCommand<ExportCommand.Arguments> {
    static final String PURPOSE = "Write an asset for another simulator, with settings that make it run there.";

    private static final double LEAST_SCALE = 1e-3;
    private static final double MOST_SCALE = 1e6;

    private final Exporter exporter;
    private final List<AssetReader> readers;

    @Activate
    public ExportCommand(
            @Reference Exporter exporter,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<AssetReader> readers) {
        this.exporter = exporter;
        this.readers = readers;
    }

    @CommandLine.Command(
            name = "export",
            description = {PURPOSE, "Where units must be scaled, the files and the output say by how much."},
            footer = "  scree export examples/props/mug.usda --to mjcf")
    static final class Arguments {
        @Parameters(
                paramLabel = "FILE",
                description = "A USD, URDF, MJCF or mesh file, or the folder of a pack or a bed.")
        private Path file = Path.of("");

        @Option(names = "--to", paramLabel = "FORMAT", description = "The format. Without it, the formats are listed.")
        private @Nullable String format;

        @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: output/NAME-export).")
        private @Nullable Path out;

        @Option(
                names = "--scale",
                paramLabel = "K",
                description = "Multiply lengths by K; 1 keeps the real size (default: what the format needs).")
        private @Nullable Double scale;

        @Option(
                names = "--step",
                paramLabel = "SECONDS",
                description = "Fix the time step, in real seconds (default: what the bodies' sizes and speeds need).")
        private @Nullable Double step;

        @Option(names = "--load", paramLabel = "KG", description = "Prepare a bed to bear a foot of this mass.")
        private @Nullable Double load;

        @Option(
                names = "--look",
                paramLabel = "MESH",
                description = "Draw bodies by their render or collider mesh (default: collider, in a physics format).")
        private ExportOptions.@Nullable Look look;

        @Option(names = "--no-floor", description = "Add no floor under an asset that has no ground.")
        private boolean withoutFloor;

        @Mixin
        private VariantOption variant = new VariantOption();

        @Mixin
        private ImportOptions imports = new ImportOptions();
    }

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected int execute(Arguments arguments, Console console) {
        ExportFormat format = format(arguments.format);
        ExportOptions options = options(arguments);
        Path file = AssetFile.of(arguments.file, readers);
        Asset asset = ServiceLookup.read(
                readers,
                file,
                ReadOptions.builder()
                        .variants(options.variants())
                        .imports(arguments.imports.settings())
                        .visuals(true)
                        .build());
        String stem = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        Path folder = console.outFolder(arguments.out, stem + "-export");
        if (UsdFormat.isNeededBy(format, file)) {
            Exported converted = exporter.export(
                    asset, format("usd"), folder, ExportOptions.builder().build());
            asset =
                    ServiceLookup.read(
                                    readers,
                                    converted.file(),
                                    ReadOptions.builder().visuals(true).build())
                            .toBuilder()
                            .warnings(converted.notes())
                            .warning("The layer lies over " + converted.file().getFileName()
                                    + ", which is the asset as USD.")
                            .build();
        }
        Exported exported = exporter.export(asset, format, folder, options);
        print(exported, console);
        console.json(() -> {
            Map<String, Object> json = new LinkedHashMap<>(exported.manifest());
            json.put("folder", folder);
            return json;
        });
        return PASSED;
    }

    private ExportFormat format(@Nullable String id) {
        if (id == null) {
            throw new InputException("Name a format with --to. "
                    + exporter.formats().stream()
                            .map(format -> format.id() + ": " + format.summary())
                            .collect(Collectors.joining(" ")));
        }
        return ServiceLookup.named("format", id, exporter.formats(), ExportFormat::id);
    }

    private static ExportOptions options(Arguments arguments) {
        ExportOptions.Builder options =
                ExportOptions.builder().floor(!arguments.withoutFloor).variants(arguments.variant.variants());
        if (arguments.scale != null) {
            if (!(arguments.scale >= LEAST_SCALE && arguments.scale <= MOST_SCALE)) {
                throw new InputException("--scale must be a number " + Numbers.range(LEAST_SCALE, MOST_SCALE)
                        + ", but was " + Numbers.brief(arguments.scale) + ".");
            }
            options.lengthScale(arguments.scale);
        }
        if (arguments.step != null) {
            options.simulation(SimulationOptions.builder()
                    .engineSettings(Settings.NONE.with("step", Ranges.number("--step", arguments.step, 1e-7, 1)))
                    .build());
        }
        if (arguments.load != null) {
            options.loadKg(Ranges.number("--load", arguments.load, 1e-6, 1e5));
        }
        if (arguments.look != null) {
            options.look(arguments.look);
        }
        return options.build();
    }

    private static void print(Exported exported, Console console) {
        PrintWriter text = console.text();
        text.println(exported.units());
        if (!exported.settings().isEmpty()) {
            text.println(exported.settings().entrySet().stream()
                    .map(setting -> setting.getKey() + " "
                            + (setting.getValue() instanceof Double number
                                    ? Numbers.brief(number)
                                    : setting.getValue()))
                    .collect(Collectors.joining(", ", "Settings: ", "")));
        }
        exported.notes().forEach(note -> text.println("  - " + Console.printable(note)));
        int others = exported.files().size() - 1;
        text.println(Console.printable("Wrote " + exported.file() + ", with " + others + " more file")
                + (others == 1 ? "" : "s"));
    }

    @Override
    protected List<String> valuesOf(String option) {
        return option.equals("--to")
                ? exporter.formats().stream().map(ExportFormat::id).toList()
                : List.of();
    }
}
