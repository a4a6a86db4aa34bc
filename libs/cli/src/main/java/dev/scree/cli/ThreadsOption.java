package dev.scree.cli;

import picocli.CommandLine.Option;

/** The {@code --threads} option, as a mixin. */
public final class ThreadsOption {
    public static final int MOST = 1024;

    @Option(names = "--threads", paramLabel = "N", description = "How many cores to use (default: all).")
    private int threads = Runtime.getRuntime().availableProcessors();

    public ThreadsOption() {}

    public int count() {
        return Ranges.count("--threads", threads, 1, MOST);
    }
}
