package dev.scree.render;

import dev.scree.cli.GenerateOptions;
import dev.scree.cli.ImportOptions;
import dev.scree.cli.ThreadsOption;
import dev.scree.cli.VariantOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line of {@code render}. */
@CommandLine.Command(
        name = "render",
        description = {
            "Draws PNG pictures, with no display or GPU.",
            "For a preset: its shapes, its moisture states and its grading curve, of the pack that generate makes from the same options. For an asset's file: its bodies as they start."
        },
        footer = {
            "  scree render wheat",
            "  scree render mug.usda --colliders",
            "  scree render --gallery",
            "  scree render output/wheat --camera 0.1,-0.1,0.1 --look-at 0,0,0 --depth --ids"
        })
final class RenderArguments {
    @Parameters(
            paramLabel = "PRESET|FILE",
            arity = "0..*",
            description = "Presets by name or as JSON files, and the files of assets.")
    List<String> subjects = new ArrayList<>();

    @Option(names = "--gallery", description = "Draw one sheet of the named presets, or of all.")
    boolean gallery;

    @Option(names = "--colliders", description = "Draw an asset's colliders in place of its visible meshes.")
    boolean colliders;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: output/render).")
    @Nullable
    Path out;

    @Mixin
    CameraOptions camera = new CameraOptions();

    @Mixin
    VariantOption variant = new VariantOption();

    @Mixin
    ImportOptions imports = new ImportOptions();

    @Mixin
    GenerateOptions generate = new GenerateOptions(100, 5);

    @Mixin
    ThreadsOption threads = new ThreadsOption();
}
