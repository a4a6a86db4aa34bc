package dev.scree.platform.spi;

import java.util.List;

/** What a process does once its bundles have started. The launcher runs the service that has the process's role. */
public interface Program {
    /** The service property that holds the role. */
    String ROLE = "scree.program.role";

    /** The role of the process that a user starts. */
    String COMMAND_LINE = "command-line";

    /** The role of a process that {@link Container#workerCommand} starts. */
    String WORKER = "worker";

    /** Returns the exit status. The thread is interrupted when the process is told to end. */
    int run(List<String> arguments);
}
