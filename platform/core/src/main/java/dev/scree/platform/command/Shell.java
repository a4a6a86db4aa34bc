package dev.scree.platform.command;

import java.util.List;

/** The Felix shell, on the process's own streams. Each method returns the exit status. */
public interface Shell {
    /** The subfolder of {@code bundles/} that holds the shell. */
    String GROUP = "shell";

    /** The size of the largest script. */
    int SCRIPT_MEGABYTES = 16;

    /** Runs what is typed or piped in, until the input ends. */
    int runInput() throws InterruptedException;

    /**
     * Runs a script.
     *
     * @param name what messages call it
     * @param arguments its {@code $1}, {@code $2} and so on
     */
    int runScript(String name, String text, List<String> arguments) throws InterruptedException;
}
