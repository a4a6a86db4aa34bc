package dev.scree.soft.command;

import dev.scree.cli.ThreadsOption;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code scree soft} takes. */
@CommandLine.Command(
        name = "soft",
        description = SoftCommand.PURPOSE,
        footer = {
            "  scree soft examples/soft/three-particles.json",
            "  scree soft examples/soft/jamming-discs.json --seed 7 --json"
        })
final class SoftArguments {
    @Parameters(paramLabel = "SPEC.json", description = "The bodies, the box and the stages.")
    Path spec = Path.of("");

    @Option(names = "--seed", paramLabel = "N", description = "Replaces the spec's seed.")
    @Nullable
    Long seed;

    @Option(names = "--out", paramLabel = "DIR", description = "Where the files go (default: output/soft-NAME).")
    @Nullable
    Path out;

    @Mixin
    ThreadsOption threads = new ThreadsOption();

    String runName() {
        return "soft-" + String.valueOf(spec.getFileName()).replaceFirst("\\.[^.]*$", "");
    }
}
