package dev.scree.bulk.command;

import dev.scree.api.bulk.MeasureRequest;
import dev.scree.api.bulk.Mix;
import dev.scree.api.bulk.PourOptions;
import dev.scree.cli.Ranges;
import picocli.CommandLine.Option;

/** How many heaps of what size give an angle, as a mixin. */
final class HeapArguments {
    @Option(names = "--heaps", paramLabel = "N", description = "How many heaps the angle is the mean of (default: 3).")
    private int heaps = 3;

    @Option(
            names = "--grains",
            paramLabel = "N",
            description = "How many grains a heap has (default: ${DEFAULT-VALUE}).")
    private int grains = MeasureRequest.DEFAULT_GRAINS;

    MeasureRequest request(Mix mix, PourOptions pour) {
        return MeasureRequest.builder(mix, pour)
                .heaps(Ranges.count("--heaps", heaps, 1, MeasureRequest.MAX_HEAPS))
                .grains(Ranges.count("--grains", grains, MeasureRequest.MIN_GRAINS, MeasureRequest.MAX_GRAINS))
                .build();
    }
}
