package dev.scree.usd.inspect;
import dev.scree.cli.ImportOptions;

import dev.scree.api.command.Command;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import dev.scree.cli.VariantOption;
import dev.scree.files.AssetFile;
import dev.scree.usd.UsdAssetReader;
import dev.scree.usd.stage.Stage;
import java.nio.file.Path;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code scree inspect}. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=inspect", Command.SUMMARY + "=" + InspectCommand.ABOUT})
public final class InspectCommand extends OptionsCommand<InspectCommand.Arguments> {
    static final String ABOUT = "Show what physics a USD file holds.";

    @CommandLine.Command(
            name = "inspect",
            description = ABOUT,
            footer = "  scree inspect output/crushed_gravel/crushed_gravel.usdc --variant moisture=wet")
    static final class Arguments {
        @Parameters(
                paramLabel = "FILE",
                description = "A usda, usdc, usd or usdz file, or the folder of a pack or a bed.")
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

    public InspectCommand() {}

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected int execute(Arguments arguments, Console console) {
        Inspection inspection = Stage.read(
                AssetFile.of(arguments.file, List.of(new UsdAssetReader())),
                arguments.variant.variants(),
                Inspection::of);
        inspection.warnings().forEach(console::warn);
        InspectionText.print(inspection, arguments.all, console.text());
        console.json(() -> InspectionJson.of(inspection));
        return PASSED;
    }
}
