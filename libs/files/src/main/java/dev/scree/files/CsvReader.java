package dev.scree.files;

import dev.scree.api.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads tables of numbers as spreadsheets and laboratories save them, whichever separator they use. */
public final class CsvReader {
    /** Among separators that fit equally well the first wins, so that a decimal comma is not taken for one. */
    private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',', ' ');

    private static final Pattern LINE_BREAK = Pattern.compile("\r\n?");
    private static final Pattern ODD_SPACE = Pattern.compile("[\\u00A0\\u2009\\u202F\\u200B\\uFEFF]");

    private final Path source;
    private final String text;
    private final char separator;
    private int at;
    private int line = 1;

    private CsvReader(Path source, String text, char separator) {
        this.source = source;
        this.text = text;
        this.separator = separator;
    }

    /**
     * The rows that hold anything, titles included, each without its trailing empty cells.
     *
     * @throws InputException if the file is missing, too large or not text
     */
    public static List<CsvRow> read(Path file, int limitMegabytes) {
        String raw = UserFiles.readText(file, limitMegabytes);
        if (raw.indexOf('\0') >= 0) {
            throw InputException.in(file, "", "it is not a text file", "Save the table as CSV");
        }
        String text =
                ODD_SPACE.matcher(LINE_BREAK.matcher(raw).replaceAll("\n")).replaceAll(" ");
        List<CsvRow> best = List.of();
        long bestScore = -1;
        for (char separator : SEPARATORS) {
            List<CsvRow> rows = new CsvReader(file, text, separator).rows();
            long score = rows.stream().filter(CsvReader::holdsTwoNumbers).count();
            // Spaces also stand inside cells, so they separate only when nothing else does.
            if (score > bestScore && (separator != ' ' || bestScore < 2)) {
                best = rows;
                bestScore = score;
            }
        }
        return best;
    }

    private static boolean holdsTwoNumbers(CsvRow row) {
        return row.cells().stream().filter(CsvReader::looksNumeric).count() >= 2;
    }

    private static boolean looksNumeric(String cell) {
        return CsvRow.startsWithNumber(cell) && cell.chars().noneMatch(c -> c == ';' || c == '\t' || c == '|');
    }

    private List<CsvRow> rows() {
        List<CsvRow> rows = new ArrayList<>();
        while (at < text.length()) {
            int firstLine = line;
            List<String> cells = cells();
            if (!cells.isEmpty()) {
                rows.add(new CsvRow(source, firstLine, cells));
            }
        }
        return rows;
    }

    private List<String> cells() {
        List<String> cells = new ArrayList<>();
        do {
            cells.add(cell());
        } while (at < text.length() && text.charAt(at++) == separator);
        line++;
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }

    private String cell() {
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        String quoted = quoted();
        int start = at;
        while (at < text.length() && text.charAt(at) != separator && text.charAt(at) != '\n') {
            at++;
        }
        return (quoted + text.substring(start, at)).strip();
    }

    /** Takes the quoted text that starts here, if any. A quote that never closes is plain text. */
    private String quoted() {
        if (!text.startsWith("\"", at)) {
            return "";
        }
        int end = text.indexOf('"', at + 1);
        while (end >= 0 && text.startsWith("\"\"", end)) {
            end = text.indexOf('"', end + 2);
        }
        if (end < 0) {
            return "";
        }
        String content = text.substring(at + 1, end);
        line += (int) content.chars().filter(c -> c == '\n').count();
        at = end + 1;
        return content.replace("\"\"", "\"");
    }
}
