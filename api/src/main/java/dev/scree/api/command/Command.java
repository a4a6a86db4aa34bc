package dev.scree.api.command;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A command. Register one as a service with the properties {@link #NAME} and {@link #SUMMARY}, and it is {@code scree
 * NAME} in a terminal and {@code scree:NAME} in the shell. It may be run from several threads.
 */
@ConsumerType
public interface Command {
    /** The service property that holds the command's name. */
    String NAME = "scree.command.name";

    /** The service property that holds its one line in {@code scree --help}. */
    String SUMMARY = "scree.command.summary";

    /** Exit status: all passed or did not apply. */
    int PASSED = 0;

    /** Exit status: a check failed. */
    int FAILED = 1;

    /** Exit status: wrong usage or unusable input. */
    int BAD_INPUT = 2;

    /** Exit status: something could not be checked. It wins over {@link #FAILED}. */
    int NOT_CHECKED = 3;

    /** Runs with the words that follow the command's name, and returns the exit status. */
    int run(List<String> arguments, Terminal terminal);

    /** The words that could stand for the last argument, which may be empty or partly typed. */
    default List<String> complete(List<String> arguments) {
        return List.of();
    }
}
