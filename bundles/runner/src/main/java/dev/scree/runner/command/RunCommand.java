package dev.scree.runner.command;

import dev.scree.api.check.CheckPlan;
import dev.scree.api.command.Command;
import dev.scree.api.engine.Engine;
import dev.scree.api.grain.GrainGenerator;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.PackStore;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.cli.Console;
import dev.scree.cli.GenerateOptions;
import dev.scree.cli.OptionsCommand;
import dev.scree.cli.VariantOption;
import dev.scree.jobs.ServiceLookup;
import java.nio.file.Path;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code scree run}, the main job. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=run", Command.SUMMARY + "=" + RunCommand.PURPOSE})
public final class RunCommand extends OptionsCommand<RunCommand.Arguments> {
    static final String PURPOSE = "Generate grains, write them as USD, and drop the pile in every engine.";

    private static final int SHAPES = 20;
    private static final int COPIES = 2;

    private final PresetCatalog presets;
    private final GrainGenerator generator;
    private final PackStore store;
    private final Publisher publisher;
    private final List<Engine> engines;

    @Activate
    public RunCommand(
            @Reference PresetCatalog presets,
            @Reference GrainGenerator generator,
            @Reference PackStore store,
            @Reference Publisher publisher,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Engine> engines) {
        this.presets = presets;
        this.generator = generator;
        this.store = store;
        this.publisher = publisher;
        this.engines = engines;
    }

    @CommandLine.Command(name = "run", description = PURPOSE, footer = "  scree run crushed_gravel --moisture")
    static final class Arguments {
        @Parameters(paramLabel = "PRESET", description = "A name from \"scree presets\", or a preset file.")
        private String preset = "";

        @Mixin
        private GenerateOptions generate = new GenerateOptions(SHAPES, COPIES);

        @Mixin
        private VariantOption variant = new VariantOption();

        @Mixin
        private ReportOptions report = new ReportOptions();

        @Mixin
        private EngineOptions engine = new EngineOptions(EngineOptions.Named.STOCK);
    }

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected int execute(Arguments arguments, Console console) throws InterruptedException {
        Preset preset = presets.find(arguments.preset, console.resolve(""));
        GrainRequest request = arguments.generate.request(preset, arguments.engine.threads());
        CheckPlan.Builder plan = arguments.engine.plan(console).variants(arguments.variant.variants());
        plan.build().engines().forEach(id -> ServiceLookup.named("engine", id, engines, Engine::id));
        Path folder = arguments.report.folder(console, preset.name());
        publisher.claim(folder, console);
        store.prepare(folder, arguments.generate.format());
        GrainPack pack = generator.generate(request, console.progress());
        pack.notes().forEach(console::warn);
        Path asset = store.store(pack, folder, arguments.generate.format(), console.progress())
                .asset();
        console.text()
                .println(Console.printable("Generated " + pack.grains().size() + " grains of "
                        + pack.shapes().size() + " shapes: " + asset));
        console.text().flush();
        return publisher.publish(plan.path(asset), folder, arguments.report.videoFormat(), console);
    }

    @Override
    protected List<String> valuesOf(String option) {
        return option.isEmpty() ? presets.names() : EngineOptions.valuesOf(option, engines);
    }
}
