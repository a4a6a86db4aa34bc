package dev.scree.files;

import dev.scree.api.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Where a laboratory's sheet keeps its openings and its percentages.
 *
 * @param firstRow the index of the row after the header
 * @param width how many columns the header has
 * @param unit of the openings, as {@link SieveFile} spells it
 */
record SieveColumns(int firstRow, int width, int opening, int passing, String unit) {
    private static final String FIX = "Give it two columns, headed \"opening_mm\" and \"percent_passing\"";
    private static final Pattern PASSING = Pattern.compile("pass|finer|undersize|durchgang|tamisat|pasa");
    private static final Pattern RETAINED = Pattern.compile("retain|retenu|retenido|refus|ckstand|coarser|oversize");
    private static final Pattern PERCENT = Pattern.compile("%|per ?cent|pct");
    private static final Pattern LIMIT =
            Pattern.compile("(?<![a-z])(spec\\w*|min\\w*|max\\w*|limits?|lower|upper)(?![a-z])");
    private static final Pattern OPENING = Pattern.compile("open|apert|size|diam|sieve|mesh|sieb|tami[sz]");
    private static final Pattern NUMBERED = Pattern.compile("(?<![a-z])(no|nr|number|mesh|phi)(?![a-z])|#");
    private static final Pattern UNIT =
            Pattern.compile("(?<![a-z])(mm|millimet|cm|[µμu]m|micro|inch|in(?= *[.)\\]]|$)|m(?= *[)\\]]|$))");

    /** Takes the last row that names both columns, since a title above it may use the same words. */
    static SieveColumns of(Path file, List<CsvRow> rows) {
        SieveColumns found = null;
        for (int index = 0; index < rows.size(); index++) {
            Optional<SieveColumns> named = named(rows, index);
            if (named.isPresent()) {
                if (found != null
                        && rows.subList(found.firstRow, Math.max(index, found.firstRow)).stream()
                                        .filter(found::holdsNumbers)
                                        .count()
                                > 1) {
                    throw rows.get(index).refusal("a second table starts here", "Keep one curve in the file");
                }
                found = named.get();
            }
        }
        return found != null ? found : unnamed(file, rows);
    }

    private boolean holdsNumbers(CsvRow row) {
        return CsvRow.startsWithNumber(row.cell(opening)) && CsvRow.startsWithNumber(row.cell(passing));
    }

    private static Optional<SieveColumns> named(List<CsvRow> rows, int index) {
        CsvRow row = rows.get(index);
        boolean unitsBelow = index + 1 < rows.size() && isUnitsRow(rows.get(index + 1));
        List<String> titles = IntStream.range(0, row.cells().size())
                .mapToObj(column -> (row.cell(column) + " "
                                + (unitsBelow ? rows.get(index + 1).cell(column) : ""))
                        .strip()
                        .toLowerCase(Locale.ROOT))
                .toList();
        List<Integer> passing = best(titles, SieveColumns::passingRank);
        List<Integer> opening = best(titles, SieveColumns::openingRank);
        if (passing.isEmpty()
                || opening.isEmpty()
                || rows.subList(index + 1, rows.size()).stream().noneMatch(SieveColumns::hasNumber)) {
            return Optional.empty();
        }
        requireOne(row, passing, "percent passing");
        requireOne(row, opening, "the opening");
        return Optional.of(new SieveColumns(
                index + (unitsBelow ? 2 : 1),
                titles.size(),
                opening.get(0),
                passing.get(0),
                unitOf(row, titles.get(opening.get(0)))));
    }

    /** With no header that says more, a table of two columns is opening against percent passing. */
    private static SieveColumns unnamed(Path file, List<CsvRow> rows) {
        SieveColumns plain = new SieveColumns(0, 2, 0, 1, "mm");
        int first = IntStream.range(0, rows.size())
                .filter(index -> plain.holdsNumbers(rows.get(index)))
                .findFirst()
                .orElseThrow(
                        () -> InputException.in(file, "", "it has no rows of sieve opening and percent passing", FIX));
        CsvRow above = rows.get(Math.max(0, first - 1));
        String titles = String.join(" ", above.cells()).toLowerCase(Locale.ROOT);
        if (RETAINED.matcher(titles).find()) {
            throw above.refusal(
                    "it gives what is retained, but no percent passing",
                    "Add a column \"percent_passing\": 100 less the cumulative percent retained");
        }
        if (rows.get(first).cells().size() > 2
                || (above.cells().size() == 2
                        && PASSING.matcher(above.cell(0).toLowerCase(Locale.ROOT))
                                .find())) {
            throw above.refusal("no header says which columns hold the opening and the percent passing", FIX);
        }
        boolean headed = first > 0 && above.cells().size() == 2;
        return new SieveColumns(
                first, 2, 0, 1, headed ? unitOf(above, above.cell(0).toLowerCase(Locale.ROOT)) : "mm");
    }

    private static boolean hasNumber(CsvRow row) {
        return row.cells().stream().anyMatch(CsvRow::startsWithNumber);
    }

    private static boolean isUnitsRow(CsvRow row) {
        return row.cells().stream()
                .allMatch(cell -> cell.matches("(?i)[(\\[]?(|-|%|k?g|[mcµμu]?m|in\\.?|microns?)[)\\]]?"));
    }

    private static int passingRank(String title) {
        if (!PASSING.matcher(title).find()) {
            return 0;
        }
        return 1
                + (PERCENT.matcher(title).find() ? 1 : 0)
                + (LIMIT.matcher(title).find() ? 0 : 2);
    }

    private static int openingRank(String title) {
        if (PASSING.matcher(title).find() || RETAINED.matcher(title).find()) {
            return 0;
        }
        if (UNIT.matcher(title).find()) {
            return title.contains("mm") ? 4 : 3;
        }
        if (!OPENING.matcher(title).find()) {
            return 0;
        }
        return NUMBERED.matcher(title).find() || title.equals("sieve") ? 1 : 2;
    }

    private static List<Integer> best(List<String> titles, ToIntFunction<String> rank) {
        int top = Math.max(1, titles.stream().mapToInt(rank).max().orElse(0));
        return IntStream.range(0, titles.size())
                .filter(column -> rank.applyAsInt(titles.get(column)) == top)
                .boxed()
                .toList();
    }

    private static void requireOne(CsvRow header, List<Integer> columns, String meaning) {
        if (columns.size() > 1) {
            throw header.refusal(
                    "both \"" + header.cell(columns.get(0)) + "\" and \"" + header.cell(columns.get(1)) + "\" could be "
                            + meaning,
                    "Keep one of them");
        }
    }

    private static String unitOf(CsvRow header, String title) {
        Matcher unit = UNIT.matcher(title);
        if (title.contains("mm") || !unit.find()) {
            if (!title.contains("mm") && NUMBERED.matcher(title).find()) {
                throw header.refusal(
                        "\"" + title + "\" does not give openings as lengths", "Add a column \"opening_mm\"");
            }
            return "mm";
        }
        return switch (unit.group()) {
            case "millimet" -> "mm";
            case "cm", "m" -> unit.group();
            case "in", "inch" -> "in";
            default -> "um";
        };
    }
}
