package dev.scree.platform.workers;

import dev.scree.platform.spi.Faults;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps, of all that a worker prints, the little that explains its death. */
final class WorkerLog {
    private static final int SIGNALLED = 128;
    private static final int SIGKILL = 9;
    private static final Map<Integer, String> SIGNALS = Map.of(
            1, "SIGHUP", 4, "SIGILL", 6, "SIGABRT", 8, "SIGFPE", SIGKILL, "SIGKILL", 11, "SIGSEGV", 15, "SIGTERM");

    /** The lines of the JVM's crash banner that name the signal and the code that caused it. */
    private static final Pattern BANNER_SIGNAL = Pattern.compile("#\\s+(SIG[A-Z]+) \\(0x.*");

    private static final Pattern BANNER_FRAME = Pattern.compile("# [CVJjv]\\s+\\[([^+\\]]+)[^]]*].*");

    private String signal = "";
    private String library = "";
    private String lastLine = "";

    synchronized void add(String line) {
        Matcher signalLine = BANNER_SIGNAL.matcher(line);
        Matcher frameLine = BANNER_FRAME.matcher(line);
        if (signalLine.matches()) {
            signal = signalLine.group(1);
        } else if (frameLine.matches()) {
            library = frameLine.group(1);
        } else if (!line.isBlank() && !line.startsWith("#")) {
            lastLine = line;
        }
    }

    /** What one job printed must not be blamed on the next. */
    synchronized void clear() {
        lastLine = "";
    }

    /** A phrase that follows "the worker process". */
    synchronized String describeExit(int status) {
        if (!signal.isEmpty()) {
            return "crashed with " + signal + (library.isEmpty() ? "" : " in " + library);
        }
        if (status == SIGNALLED + SIGKILL) {
            return "was killed with SIGKILL, as the system does when memory runs out";
        }
        String ending = status > SIGNALLED
                ? "was ended by " + SIGNALS.getOrDefault(status - SIGNALLED, "signal " + (status - SIGNALLED))
                : "exited with status " + status;
        return lastLine.isEmpty() ? ending : ending + " after printing \"" + Faults.oneLine(lastLine) + "\"";
    }
}
