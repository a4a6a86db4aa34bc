package dev.scree.shapes.command;

import dev.scree.api.command.Command;
import dev.scree.api.grain.GrainGenerator;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.PackStore;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.cli.Console;
import dev.scree.cli.GenerateOptions;
import dev.scree.cli.OptionsCommand;
import dev.scree.cli.ThreadsOption;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code scree generate}. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=generate", Command.SUMMARY + "=" + GenerateCommand.PURPOSE})
public final class GenerateCommand extends OptionsCommand<GenerateCommand.Arguments> {
    static final String PURPOSE = "Generate measured grains as OpenUSD, with their ground truth.";

    private final PresetCatalog catalog;
    private final GrainGenerator generator;
    private final PackStore store;

    @Activate
    public GenerateCommand(
            @Reference PresetCatalog catalog, @Reference GrainGenerator generator, @Reference PackStore store) {
        this.catalog = catalog;
        this.generator = generator;
        this.store = store;
    }

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected List<String> valuesOf(String option) {
        return switch (option) {
            case "" -> catalog.names();
            case "--format" -> store.formats();
            default -> List.of();
        };
    }

    @Override
    protected int execute(Arguments arguments, Console console) throws InterruptedException {
        Preset preset = catalog.find(arguments.preset, console.resolve(""));
        GrainRequest request = arguments.grains.request(preset, arguments.threads.count());
        Path folder = console.outFolder(arguments.out, preset.name());
        store.prepare(folder, arguments.grains.format());
        GrainPack pack = generator.generate(request, console.progress());
        PackStore.Stored stored = store.store(pack, folder, arguments.grains.format(), console.progress());
        pack.notes().forEach(console::warn);
        console.json(stored::manifest);
        new PackSummary(stored.manifest()).print(stored.asset(), console.text());
        return PASSED;
    }

    /** What {@code generate} takes. */
    @CommandLine.Command(
            name = "generate",
            description = PURPOSE,
            footer = "  scree generate crushed_gravel --shapes 100 --copies 5 --moisture --sieve grading.csv")
    protected static final class Arguments {
        @Parameters(paramLabel = "PRESET", description = "A name from \"scree presets\", or a preset file.")
        private String preset = "";

        @Mixin
        private GenerateOptions grains = new GenerateOptions(100, 5);

        @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: output/PRESET).")
        private @Nullable Path out;

        @Mixin
        private ThreadsOption threads = new ThreadsOption();

        Arguments() {}
    }
}
