package dev.scree.bulk.command;

import dev.scree.api.bulk.BulkLab;
import dev.scree.api.bulk.Estimate;
import dev.scree.api.bulk.Mix;
import dev.scree.api.bulk.SettleRequest;
import dev.scree.api.bulk.Settled;
import dev.scree.api.command.Command;
import dev.scree.api.engine.Engine;
import dev.scree.api.grain.PackStore;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import dev.scree.files.Numbers;
import dev.scree.files.TextTable;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code scree settle}. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=settle", Command.SUMMARY + "=" + SettleCommand.PURPOSE})
public final class SettleCommand extends OptionsCommand<SettleCommand.Arguments> {
    static final String PURPOSE = "Pour a heap, a bed, a tray or a cylinder until it rests, and save it as USD.";

    private final PresetCatalog catalog;
    private final BulkLab lab;
    private final PackStore store;
    private final List<Engine> engines;

    @Activate
    public SettleCommand(
            @Reference PresetCatalog catalog,
            @Reference BulkLab lab,
            @Reference PackStore store,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Engine> engines) {
        this.catalog = catalog;
        this.lab = lab;
        this.store = store;
        this.engines = engines;
    }

    @CommandLine.Command(
            name = "settle",
            description = PURPOSE,
            footer = {
                "  scree settle crushed_gravel --bed 0.2x0.15 --depth 0.04",
                "  scree settle wheat=70 soybean=30 --cylinder 0.05 --depth 0.03"
            })
    static final class Arguments {
        @Parameters(paramLabel = "PRESET", arity = "1..*", description = MixWords.DESCRIPTION)
        private List<String> presets = new ArrayList<>();

        @Mixin
        private FormArguments form = new FormArguments();

        @Option(names = "--estimate", description = "Give the grain count and the cost, and pour nothing.")
        private boolean estimate;

        @Option(
                names = PourArguments.ENGINE,
                paramLabel = "ID",
                description = "The engine that the grains are to rest in (default: ${DEFAULT-VALUE}).")
        private String engine = PourArguments.USUAL_ENGINE;

        @Mixin
        private PourArguments pour = new PourArguments();

        @Option(
                names = "--format",
                paramLabel = "FORMAT",
                description = "The USD encoding: usdc (the default), usda or usdz.")
        private String format = "usdc";

        @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: output/PRESET-FORM).")
        private @Nullable Path out;
    }

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected List<String> valuesOf(String option) {
        return option.equals("--format") ? store.formats() : PourArguments.valuesOf(option, catalog, engines);
    }

    @Override
    protected int execute(Arguments arguments, Console console) throws InterruptedException {
        Mix mix = MixWords.read(arguments.presets, catalog, console);
        SettleRequest request = arguments.form.request(mix, arguments.pour.forOne(arguments.engine, engines));
        Estimate estimate = lab.estimate(request);
        String cost = "About " + PourArguments.count(estimate.grains()) + " grains to pour in "
                + request.pour().engine() + ": " + PourArguments.about(estimate.cpuSeconds()) + " on one core.";
        if (arguments.estimate) {
            console.text().println(cost);
            console.json(() -> new TreeMap<>(Map.of("grains", estimate.grains(), "cpuSeconds", estimate.cpuSeconds())));
            return PASSED;
        }
        Path folder = console.outFolder(arguments.out, mix.name() + "-" + arguments.form.kind());
        String format = arguments.format.toLowerCase(Locale.ROOT);
        store.prepare(folder, format);
        console.tell(cost);
        Settled settled = lab.settle(request, console.progress());
        PackStore.Stored stored = store.store(settled.pack(), folder, format, console.progress());
        settled.pack().notes().forEach(console::warn);
        if (!settled.atRest()) {
            console.warn(
                    "The grains are saved, but are not at rest. Try another --seed, or a shorter step with --set.");
        }
        console.json(stored::manifest);
        print(stored, console.text());
        return settled.atRest() ? PASSED : FAILED;
    }

    private static void print(PackStore.Stored stored, PrintWriter out) {
        Map<?, ?> figures = (Map<?, ?>) Objects.requireNonNull(stored.manifest().get("settled"));
        TextTable table = new TextTable();
        BiConsumer<String, Function<Number, List<String>>> row = (key, cells) -> {
            if (figures.get(key) instanceof Number value) {
                table.add(cells.apply(value));
            }
        };
        row.accept("looseGrains", value -> List.of("loose grains", PourArguments.count(value.longValue())));
        row.accept("frozenGrains", value -> List.of("frozen grains", PourArguments.count(value.longValue())));
        row.accept("triangles", value -> List.of("triangles", PourArguments.count(value.longValue())));
        row.accept("cellM", value -> List.of("cell", brief(value) + " m"));
        row.accept("surfaceM", value -> List.of("mean surface", brief(value) + " m over the ground"));
        row.accept("heightM", value -> List.of("height", brief(value) + " m"));
        row.accept("reposeDeg", value -> List.of("slope", PourArguments.degrees(value.doubleValue()) + " degrees"));
        row.accept("packingFraction", value -> List.of("packing", brief(value)));
        row.accept("bulkDensityKgM3", value -> List.of("bulk density", brief(value) + " kg/m3"));
        if (figures.get("massShares") instanceof Map<?, ?> shares) {
            shares.forEach((name, share) ->
                    table.add(String.valueOf(name), brief(100 * ((Number) share).doubleValue()) + " % by mass"));
        }
        row.accept(
                "drift",
                value -> List.of(
                        "reloaded",
                        "in 1 s of " + figures.get("engine") + ", no grain moves more than " + brief(value)
                                + " of its thickness"));
        if (figures.get("contactModel") instanceof String model) {
            table.add("contact model", model);
        }
        out.println(stored.asset());
        table.print(out, "  ");
    }

    private static String brief(Number value) {
        return Numbers.brief(value.doubleValue());
    }
}
