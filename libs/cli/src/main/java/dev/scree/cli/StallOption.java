package dev.scree.cli;

import dev.scree.api.check.RunOptions;
import java.time.Duration;
import picocli.CommandLine.Option;

/** The {@code --stall-seconds} option, as a mixin. */
public final class StallOption {
    private static final double LONGEST_SECONDS = 1e6;

    @Option(
            names = "--stall-seconds",
            paramLabel = "S",
            description = "Kill and fail a job that makes no progress for this long (default: 120).")
    private double seconds = RunOptions.standard().stallLimit().toSeconds();

    public StallOption() {}

    public Duration limit() {
        return Duration.ofMillis(Math.round(1000 * Ranges.number("--stall-seconds", seconds, 0.001, LONGEST_SECONDS)));
    }
}
