package dev.scree.files;

import dev.scree.api.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/**
 * One row of a CSV file.
 *
 * @param line where it starts in the file, from 1
 * @param cells without quotes or surrounding spaces
 */
public record CsvRow(Path source, int line, List<String> cells) {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d{1,2})?");
    private static final Pattern NUMBER_START = Pattern.compile("[+-]?[.,]?\\d");
    private static final int LONGEST_NUMBER = 40;

    public CsvRow {
        cells = List.copyOf(cells);
    }

    /** Empty past the end of the row. */
    public String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    /** The refusal of this row, for the caller to throw. */
    public InputException refusal(String cause, String fix) {
        return InputException.in(source, "row " + line, cause, fix);
    }

    /** Whether text was meant as a number, though a unit or a slip may follow. */
    static boolean startsWithNumber(String text) {
        return NUMBER_START.matcher(text).lookingAt();
    }

    /** The number that text spells, with a decimal point or a decimal comma and no digit groups. */
    public static OptionalDouble number(String text) {
        return text.length() <= LONGEST_NUMBER && NUMBER.matcher(text).matches()
                ? OptionalDouble.of(Double.parseDouble(text.replace(',', '.')))
                : OptionalDouble.empty();
    }
}
