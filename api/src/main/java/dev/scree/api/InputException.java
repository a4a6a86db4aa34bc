package dev.scree.api;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Input that cannot be used. The message is one line for the user; commands exit with status 2. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The message gives the cause and the fix. */
    public InputException(String message) {
        super(message);
    }

    public InputException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /**
     * Reads "FILE, PLACE: CAUSE. FIX."
     *
     * @param place a line, row, key or prim; empty when the whole file is at fault
     */
    public static InputException in(Path file, String place, String cause, String fix) {
        return new InputException(
                file + (place.isEmpty() ? "" : ", " + place) + ": " + sentence(cause) + " " + sentence(fix));
    }

    private static String sentence(String text) {
        return text.endsWith(".") || text.endsWith("?") ? text : text + ".";
    }
}
