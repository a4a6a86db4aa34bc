package dev.scree.platform.spi;

import java.io.PrintWriter;

/** Turns what nobody expected into one line. */
public final class Faults {
    private static final int LONGEST_LINE = 400;
    private static final int DEEPEST_CAUSE = 10;

    private Faults() {}

    /** Whether the user asked for stack traces and logs. */
    public static boolean isDebugging() {
        String debug = System.getenv("SCREE_DEBUG");
        return debug != null && !debug.isEmpty();
    }

    /** The first cause of a fault, and what to do about it. */
    public static String explain(Throwable fault) {
        if (root(fault) instanceof OutOfMemoryError) {
            return "out of memory. Ask for less, or give Java more, as in SCREE_JAVA_OPTS=-Xmx16g.";
        }
        return "unexpected " + cause(fault) + ". Set SCREE_DEBUG=1 to see where it came from.";
    }

    /** The kind and the message of a fault's first cause. */
    public static String cause(Throwable fault) {
        Throwable root = root(fault);
        String message = root.getMessage();
        return oneLine(root.getClass().getSimpleName() + (message == null ? "" : ": " + message));
    }

    /** Text without line breaks or control characters, cut to a length that people read. */
    public static String oneLine(String text) {
        String line = text.replaceAll("[\\s\\p{Cc}]+", " ").strip();
        return line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line;
    }

    /** Prints the explanation, and the stack trace when debugging. */
    public static void print(String who, Throwable fault, PrintWriter err) {
        err.println(who + ": " + explain(fault));
        if (isDebugging()) {
            fault.printStackTrace(err);
        }
        err.flush();
    }

    private static Throwable root(Throwable fault) {
        Throwable root = fault;
        for (int depth = 0; depth < DEEPEST_CAUSE && root.getCause() != null; depth++) {
            root = root.getCause();
        }
        return root;
    }
}
