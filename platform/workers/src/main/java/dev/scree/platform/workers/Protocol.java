package dev.scree.platform.workers;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * How a parent and its worker talk, in lines of UTF-8. Each line to the worker's standard input is a job as JSON.
 * Replies come on a descriptor of their own, since native code prints what it likes to the standard ones.
 */
final class Protocol {
    /** Where the worker writes its replies. */
    static final Path REPLIES = Path.of("/dev/fd/3");

    /** The worker has started and takes jobs. */
    static final String READY = "ready";

    /** The job has made progress. Followed by how many parts of its task are done, a space, and how many there are. */
    static final String ALIVE = "alive ";

    /** Followed by the job's result as JSON. */
    static final String RESULT = "result ";

    /** Followed by why the job has no result. The worker is not to be trusted with another. */
    static final String FAULT = "fault ";

    /**
     * Moves the pipe that Java gave as standard output to descriptor 3. Ctrl-C reaches a terminal's whole process group,
     * so workers ignore it and leave the decision to their parent.
     */
    private static final List<String> WRAPPER =
            List.of("/bin/sh", "-c", "trap '' INT; exec \"$@\" 3>&1 1>&2", "scree-worker");

    private Protocol() {}

    /** The command line, changed so that the process's standard output pipe carries only replies. */
    static List<String> wrap(List<String> command) {
        return Stream.concat(WRAPPER.stream(), command.stream()).toList();
    }
}
