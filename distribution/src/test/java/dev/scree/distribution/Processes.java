package dev.scree.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** What Linux says of processes. */
final class Processes {
    private Processes() {}

    /** A zombie has ended, though a container without an init never reaps it. */
    static boolean isRunning(long pid) {
        return status(pid, "State").filter(state -> !state.startsWith("Z")).isPresent();
    }

    static long residentMegabytes(long pid) {
        return Long.parseLong(status(pid, "VmRSS").orElseThrow().replace(" kB", "")) / 1024;
    }

    private static Optional<String> status(long pid, String field) {
        try {
            return Files.readAllLines(Path.of("/proc", Long.toString(pid), "status")).stream()
                    .filter(line -> line.startsWith(field + ":"))
                    .map(line -> line.substring(field.length() + 1).strip())
                    .findFirst();
        } catch (IOException gone) {
            return Optional.empty();
        }
    }
}
