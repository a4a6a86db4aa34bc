package dev.scree.runner.command;

import dev.scree.api.InputException;
import dev.scree.api.Settings;
import dev.scree.api.UncheckableException;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetMender;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.asset.Finding;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.check.CheckPlan;
import dev.scree.api.check.Checker;
import dev.scree.api.check.Result;
import dev.scree.api.command.Command;
import dev.scree.api.engine.Engine;
import dev.scree.api.math.Vec3;
import dev.scree.cli.Console;
import dev.scree.cli.ImportOptions;
import dev.scree.cli.OptionsCommand;
import dev.scree.cli.Reports;
import dev.scree.cli.VariantOption;
import dev.scree.files.AssetFile;
import dev.scree.files.Numbers;
import dev.scree.jobs.ResultJson;
import dev.scree.jobs.ServiceLookup;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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

/** {@code scree fix}: lints an asset, has its format mend what has one right answer, and checks the result. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=fix", Command.SUMMARY + "=" + FixCommand.PURPOSE})
public final class FixCommand extends OptionsCommand<FixCommand.Arguments> {
    static final String PURPOSE = "Mend what has one right answer, in a layer or a copy, and check the result.";

    private static final String LINT = "lint";
    private static final Settings EVERY_PLACE = Settings.NONE.with("maxPlaces", 1_000_000);
    private static final int LISTED = 20;

    private final Checker checker;
    private final List<Engine> engines;
    private final List<AssetReader> readers;

    @Activate
    public FixCommand(
            @Reference Checker checker,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Engine> engines,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<AssetReader> readers) {
        this.checker = checker;
        this.engines = engines;
        this.readers = readers;
    }

    @CommandLine.Command(
            name = "fix",
            description = {PURPOSE, "The original is never changed. The exit status is that of the check."},
            footer = "  scree fix examples/faulty/no_collider.usda")
    static final class Arguments {
        @Parameters(paramLabel = "FILE", description = "A USD, URDF, MJCF or mesh file.")
        private Path file = Path.of("");

        @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: output/NAME-fixed).")
        private @Nullable Path out;

        @Mixin
        private VariantOption variant = new VariantOption();

        @Mixin
        private ImportOptions imports = new ImportOptions();

        @Mixin
        private EngineOptions engine = new EngineOptions(EngineOptions.Named.STOCK);
    }

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected int execute(Arguments arguments, Console console) throws InterruptedException {
        Path file = AssetFile.of(arguments.file, readers);
        ReadOptions options = ReadOptions.builder()
                .variants(arguments.variant.variants())
                .imports(arguments.imports.settings())
                .visuals(true)
                .findings(true)
                .build();
        Asset asset = ServiceLookup.read(readers, file, options);
        if (!(ServiceLookup.readerOf(file, readers) instanceof AssetMender mender)) {
            throw InputException.in(file, "", "its format cannot be mended", "Export it to USD first");
        }
        CheckPlan plan = arguments
                .engine
                .plan(console)
                .variants(options.variants())
                .imports(options.imports())
                .build();
        Map<String, String> lintSettings =
                new HashMap<>(plan.settings().getOrDefault(LINT, Settings.NONE).asMap());
        lintSettings.putAll(EVERY_PLACE.asMap());
        Result lint = checker.check(
                        plan.toBuilder()
                                .path(file)
                                .suite(LINT)
                                .setting(LINT, Settings.of(lintSettings))
                                .build(),
                        console.progress())
                .results()
                .get(0);
        if (lint.checks().stream().allMatch(check -> check.name().equals("hang"))) {
            throw new UncheckableException(file + " could not be linted: " + lint.reason());
        }
        List<Finding> faults = lint.checks().stream()
                .filter(check -> check.fix().endsWith(AssetMender.OFFER))
                .map(check -> Finding.builder(
                                check.name(), Finding.Severity.WARNING, check.prim(), check.cause(), check.fix())
                        .build())
                .toList();
        String stem = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        AssetMender.Mended mended = faults.isEmpty()
                ? new AssetMender.Mended(file, List.of())
                : mender.mend(asset, options, faults, console.outFolder(arguments.out, stem + "-fixed"));
        List<Result> results = checker.check(
                        plan.toBuilder().path(mended.file()).build(), console.progress())
                .results();
        List<Left> left = Left.of(results);
        print(mended, left, results, console.text());
        console.json(() -> json(mended, left, results));
        return Reports.statusOf(results);
    }

    private static Map<String, Object> json(AssetMender.Mended mended, List<Left> left, List<Result> results) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("file", mended.file());
        json.put(
                "changes",
                mended.changes().stream()
                        .map(change -> {
                            Map<String, @Nullable Object> one = new LinkedHashMap<>();
                            one.put("prim", change.prim());
                            one.put("attribute", change.attribute());
                            one.put("from", change.from());
                            one.put("to", change.to());
                            one.put("why", change.why());
                            return one;
                        })
                        .toList());
        json.put("left", left.stream().map(Left::json).toList());
        json.put("results", results.stream().map(ResultJson::write).toList());
        return json;
    }

    private static void print(AssetMender.Mended mended, List<Left> left, List<Result> results, PrintWriter text) {
        text.println(mended.changes().isEmpty() ? "No fault has one right answer, so nothing is written." : "Changed");
        mended.changes().stream()
                .collect(Collectors.groupingBy(
                        change -> List.of(change.prim(), change.why()), LinkedHashMap::new, Collectors.toList()))
                .forEach((place, changes) -> {
                    text.println(Console.printable("  " + place.get(0) + ": " + place.get(1)));
                    changes.forEach(change -> text.println(Console.printable("    " + change.attribute() + ": "
                            + (change.from() == null ? "" : words(change.from()) + " -> ") + words(change.to()))));
                });
        if (!left.isEmpty()) {
            text.println("\nLeft for the author");
            left.stream().limit(LISTED).forEach(each -> each.lines()
                    .forEach(line -> text.println(Console.printable(line))));
            if (left.size() > LISTED) {
                text.println("  and " + (left.size() - LISTED) + " more; --json lists all");
            }
        }
        text.println(results.stream()
                .collect(Collectors.groupingBy(Result::status, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> count.getValue() + " " + count.getKey().id())
                .collect(Collectors.joining(
                        ", ", "\nChecked " + Console.printable(mended.file().toString()) + ": ", ".")));
    }

    private static String words(@Nullable Object value) {
        if (value instanceof Vec3 vector) {
            return words(List.of(vector.x(), vector.y(), vector.z()));
        }
        if (value instanceof List<?> list) {
            return list.stream().map(FixCommand::words).collect(Collectors.joining(", ", "(", ")"));
        }
        return value instanceof Double number ? Numbers.brief(number) : String.valueOf(value);
    }

    @Override
    protected List<String> valuesOf(String option) {
        return EngineOptions.valuesOf(option, engines);
    }
}
