package dev.scree.files;

import dev.scree.api.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Where a laboratory's sheet keeps its openings and its percentages.
 *
 * @param firstRow the index of the row after the header
 * @param width how many columns the header has
 * @param unitColumn where each row gives its own unit; past the header's end if none does
 * @param title of the openings, in lower case; empty without a header
 * @param amount the title of the other column, likewise
 */
record SieveColumns(int firstRow, int width, int opening, int passing, int unitColumn, String title, String amount) {
    /** Shares that were rounded add up to a little over 100. */
    private static final double MOST_SHARES = 102;

    private static final String FIX = "Give it two columns, headed \"opening_mm\" and \"percent_passing\"";
    private static final Pattern PASSING =
            Pattern.compile("pass|finer|undersize|durchgang|tamisat|pasa|doorval|проход|通过|通過|筛下");
    private static final Pattern RETAINED =
            Pattern.compile("retain|retenu|retenido|refus|ckstand|coarser|oversize|retid|trattenut|остат|筛余|残留");
    private static final Pattern PERCENT = Pattern.compile("%|per ?cent|pct");
    private static final Pattern LIMIT =
            Pattern.compile("(?<![a-z])(spec\\w*|min\\w*|max\\w*|limits?|lower|upper)(?![a-z])");
    private static final Pattern OPENING = Pattern.compile(
            "open|a[bp]ert|size|diam|sieve|mesh|sieb|tami[sz]|masch|korn|ouvert|peneira|setacc|сит|размер|筛|粒径|ふるい");
    private static final Pattern UNITS = Pattern.compile("units?|uom|einheit|unit[éeà]s?|unidade?s?|ед.*|单位|単位");
    private static final Pattern MASS =
            Pattern.compile("(?<![a-zа-я])(k?g|mg|grams?|gramme?s?|lbs?|oz|к?г)(?![a-zа-я])|克");
    private static final Pattern WEIGHED = Pattern.compile("mass|weigh|gewicht|poids|peso");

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
        List<String> titles = titlesOf(rows, index);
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
                IntStream.range(0, titles.size())
                        .filter(column -> UNITS.matcher(titles.get(column)).matches())
                        .findFirst()
                        .orElse(Integer.MAX_VALUE),
                titles.get(opening.get(0)),
                titles.get(passing.get(0))));
    }

    /** With no header that says more, a table of two columns is opening against percent passing. */
    private static SieveColumns unnamed(Path file, List<CsvRow> rows) {
        SieveColumns plain = new SieveColumns(0, 2, 0, 1, Integer.MAX_VALUE, "", "");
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
        List<String> header =
                headed ? titlesOf(rows, isUnitsRow(above) && first > 1 ? first - 2 : first - 1) : List.of();
        return header.size() == 2
                ? new SieveColumns(first, 2, 0, 1, Integer.MAX_VALUE, header.get(0), header.get(1))
                : new SieveColumns(
                        first,
                        2,
                        0,
                        1,
                        Integer.MAX_VALUE,
                        headed ? above.cell(0).toLowerCase(Locale.ROOT) : "",
                        headed ? above.cell(1).toLowerCase(Locale.ROOT) : "");
    }

    /** A header's cells in lower case, each with the unit below it. */
    private static List<String> titlesOf(List<CsvRow> rows, int index) {
        boolean unitsBelow = index + 1 < rows.size() && isUnitsRow(rows.get(index + 1));
        return IntStream.range(0, rows.get(index).cells().size())
                .mapToObj(column -> (rows.get(index).cell(column) + " "
                                + (unitsBelow ? rows.get(index + 1).cell(column) : ""))
                        .strip()
                        .toLowerCase(Locale.ROOT))
                .toList();
    }

    /**
     * Refuses amounts that may be something else than the cumulative percent.
     *
     * @param most the amount at the coarsest sieve
     */
    void requirePercentPassing(CsvRow header, double most, double sum) {
        boolean percent = PERCENT.matcher(amount).find();
        if (!percent && (MASS.matcher(amount).find() || (WEIGHED.matcher(amount).find() && most != 100))) {
            throw header.refusal(
                    "\"" + amount + "\" gives masses, and not the percent passing",
                    "Add a column \"percent_passing\": 100 times the mass that passes, over the sample's whole mass");
        }
        if (!PASSING.matcher(amount).find() && !amount.matches(".*[ck]umul.*") && most < 100 && sum <= MOST_SHARES) {
            throw header.refusal(
                    (amount.isEmpty() ? "the second column" : "\"" + amount + "\"")
                            + " could be each size's own share, since it adds up to " + Numbers.brief(sum)
                            + ", and not the cumulative percent passing",
                    "Give the cumulative share that is finer than each size, headed \"percent_passing\"");
        }
    }

    private static boolean hasNumber(CsvRow row) {
        return row.cells().stream().anyMatch(CsvRow::startsWithNumber);
    }

    private static boolean isUnitsRow(CsvRow row) {
        return row.cells().stream()
                .allMatch(cell -> cell.matches("(?i)[(\\[]?(|-|%|k?g|[?\uFFFD]+m)[)\\]]?")
                        || LengthUnit.of(cell).isPresent());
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
        Set<LengthUnit> units = LengthUnit.namedIn(title);
        if (!units.isEmpty()) {
            return units.contains(LengthUnit.MILLIMETRE) ? 4 : 3;
        }
        if (!OPENING.matcher(title).find()) {
            return 0;
        }
        return SieveUnit.countsMeshes(title) || title.equals("sieve") ? 1 : 2;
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
}
