package dev.scree.usd.inspect;

import dev.scree.api.asset.AssetReader;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.command.Command;
import dev.scree.cli.Console;
import dev.scree.cli.ImportOptions;
import dev.scree.cli.OptionsCommand;
import dev.scree.cli.VariantOption;
import dev.scree.files.AssetFile;
import dev.scree.files.UserFiles;
import dev.scree.jobs.ServiceLookup;
import dev.scree.usd.UsdAssetReader;
import dev.scree.usd.stage.Stage;
import java.nio.file.Path;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code scree inspect}. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=inspect", Command.SUMMARY + "=" + InspectCommand.ABOUT})
public final class InspectCommand extends OptionsCommand<InspectCommand.Arguments> {
    static final String ABOUT = "Show what physics a file holds.";

    private final List<AssetReader> readers;

    @CommandLine.Command(
            name = "inspect",
            description = ABOUT,
            footer = "  scree inspect output/crushed_gravel/crushed_gravel.usdc --variant moisture=wet")
    static final class Arguments {
        @Parameters(
                paramLabel = "FILE",
                description = "A USD, URDF, MJCF or mesh file, or the folder of a pack or a bed.")
        private Path file = Path.of("");

        @Mixin
        private VariantOption variant = new VariantOption();

        @Mixin
        private ImportOptions imports = new ImportOptions();

        @Option(
                names = "--all",
                description = "List every body, collider and joint, and not just the first 20 of each.")
        private boolean all;
    }

    @Activate
    public InspectCommand(@Reference(policyOption = ReferencePolicyOption.GREEDY) List<AssetReader> readers) {
        this.readers = readers;
    }

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected int execute(Arguments arguments, Console console) {
        Path file = AssetFile.of(arguments.file, readers);
        ReadOptions options = ReadOptions.builder()
                .variants(arguments.variant.variants())
                .imports(arguments.imports.settings())
                .build();
        UserFiles.requireFile(file);
        boolean usd = ServiceLookup.readerOf(file, readers) instanceof UsdAssetReader;
        if (usd) {
            ServiceLookup.unheeded(file, new UsdAssetReader(), options).forEach(console::warn);
        }
        Inspection inspection = usd
                ? Stage.read(file, options.variants(), StageFacts::of)
                : SceneFacts.of(ServiceLookup.read(readers, file, options));
        inspection.warnings().forEach(console::warn);
        InspectionText.print(inspection, arguments.all, console.text());
        console.json(() -> InspectionJson.of(inspection));
        return PASSED;
    }
}
