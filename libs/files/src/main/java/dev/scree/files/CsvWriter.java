package dev.scree.files;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/** Writes RFC 4180 rows with line feeds. Text that a spreadsheet would run as a formula gets an apostrophe first. */
public final class CsvWriter {
    private static final String FORMULA_STARTS = "=+-@\t\r";
    private static final String NEEDS_QUOTES = ",;\"\t\r\n";

    private final Writer target;
    private boolean rowStarted;

    public CsvWriter(Writer target) {
        this.target = target;
    }

    /** Adds a number, or else the value's text, to the current row. Null is an empty cell. */
    public void cell(@Nullable Object value) throws IOException {
        if (rowStarted) {
            target.write(',');
        }
        rowStarted = true;
        if (value instanceof Double number) {
            // Shortest digits that read back exactly, the same in every Java release, and faster than Java 17's own.
            target.write(NumberOutput.toString(number, true));
        } else if (value != null) {
            target.write(value instanceof Number ? value.toString() : escaped(value.toString()));
        }
    }

    /** Adds the cells and ends the row. */
    public void row(Iterable<?> cells) throws IOException {
        for (Object value : cells) {
            cell(value);
        }
        target.write('\n');
        rowStarted = false;
    }

    private static String escaped(String text) {
        String safe = !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
        for (int i = 0; i < safe.length(); i++) {
            if (NEEDS_QUOTES.indexOf(safe.charAt(i)) >= 0) {
                return '"' + safe.replace("\"", "\"\"") + '"';
            }
        }
        return safe;
    }
}
