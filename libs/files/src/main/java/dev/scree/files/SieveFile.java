package dev.scree.files;

import dev.scree.api.InputException;
import dev.scree.api.grain.SieveCurve;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a sieve analysis: openings against the percent of the mass that passes, in any order, among other columns. */
public final class SieveFile {
    private static final int LIMIT_MEGABYTES = 1;
    private static final int MOST_ROWS = 2000;
    private static final double FINEST_M = 1e-7;
    private static final double COARSEST_M = 10;
    private static final int LONGEST_QUOTE = 40;
    private static final Map<String, Double> PER_METRE =
            Map.of("m", 1.0, "cm", 1e2, "mm", 1e3, "um", 1e6, "in", 1 / 0.0254);
    private static final Pattern QUANTITY = Pattern.compile("(.*?) ?(mm|cm|um|in|m|)");
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    /** Rows under a table that are not sieves: the pan, sums and derived figures. */
    private static final Pattern NOT_A_SIEVE = Pattern.compile(
            "(?i)(<|(pan|receiver|bottom|base|fond|fondo|schale|total|totals|sum|loss|d ?\\d\\d|c[uc]|fineness)\\b).*");

    private SieveFile() {}

    /**
     * Reads a file of at most 1 MB and 2,000 rows. Openings are in mm unless their header or their cells say otherwise.
     *
     * @throws InputException that names the row, if the curve is not one or the file is ambiguous
     */
    public static SieveCurve read(Path file) {
        List<CsvRow> rows = CsvReader.read(file, LIMIT_MEGABYTES);
        if (rows.size() > MOST_ROWS) {
            throw InputException.in(
                    file, "", "it has more than the limit of " + MOST_ROWS + " rows", "Keep one curve in the file");
        }
        SieveColumns columns = SieveColumns.of(file, rows);
        List<Reading> readings = new ArrayList<>();
        for (CsvRow row : rows.subList(columns.firstRow(), rows.size())) {
            if (isSieve(row, columns)) {
                readings.add(reading(row, columns));
            }
        }
        readings.sort(Comparator.comparingDouble(Reading::openingM));
        return curve(file, readings);
    }

    private static boolean isSieve(CsvRow row, SieveColumns columns) {
        String opening = row.cell(columns.opening());
        if (CsvRow.startsWithNumber(opening)) {
            // An opening of 0 is the pan.
            return CsvRow.number(opening).orElse(1) != 0;
        }
        return CsvRow.startsWithNumber(row.cell(columns.passing()))
                && row.cells().stream()
                        .noneMatch(cell -> NOT_A_SIEVE.matcher(cell).matches());
    }

    private static Reading reading(CsvRow row, SieveColumns columns) {
        if (CsvRow.startsWithNumber(row.cell(columns.width()))) {
            throw row.refusal(
                    "it has more numbers than the table has columns",
                    "If they have decimal commas, separate the cells with semicolons");
        }
        String cell = row.cell(columns.passing());
        double percent = CsvRow.number(cell.replace("%", "").strip()).orElse(Double.NaN);
        if (!(percent >= 0 && percent <= 100)) {
            throw row.refusal("the percent passing is " + quoted(cell), "Write a number from 0 to 100");
        }
        return new Reading(row, openingM(row, columns), percent);
    }

    private static double openingM(CsvRow row, SieveColumns columns) {
        String cell = row.cell(columns.opening());
        Matcher parts = QUANTITY.matcher(cell.toLowerCase(Locale.ROOT).replaceAll("[µμ]", "u"));
        double metres = Double.NaN;
        if (parts.matches()) {
            String unit = parts.group(2).isEmpty() ? columns.unit() : parts.group(2);
            if (unit.equals("um") && GROUPED.matcher(parts.group(1)).matches()) {
                throw row.refusal(
                        "the mark in " + quoted(cell) + " could group thousands or start decimals",
                        "Write it without a thousands mark, or with another count of decimals");
            }
            metres = CsvRow.number(parts.group(1)).orElse(Double.NaN) / Objects.requireNonNull(PER_METRE.get(unit));
        }
        if (!(metres >= FINEST_M && metres <= COARSEST_M)) {
            throw row.refusal("the opening is " + quoted(cell), "Write a length from 0.0001 to 10000 mm");
        }
        return metres;
    }

    private static SieveCurve curve(Path file, List<Reading> readings) {
        List<SieveCurve.Sieve> sieves = new ArrayList<>();
        Reading finer = null;
        for (Reading reading : readings) {
            if (finer == null || follows(finer, reading)) {
                sieves.add(new SieveCurve.Sieve(reading.openingM, reading.percent / 100));
            }
            finer = reading;
        }
        if (finer == null || sieves.size() < 2) {
            throw InputException.in(
                    file,
                    "",
                    "it has fewer than 2 sieves",
                    "Give a row for each sieve, with its opening in mm and the percent passing");
        }
        if (finer.percent <= 1) {
            throw finer.row.refusal(
                    "only " + Numbers.brief(finer.percent) + " % passes the coarsest sieve",
                    "Write percentages from 0 to 100, not shares of 1");
        }
        return new SieveCurve(sieves);
    }

    /** Whether a reading adds a sieve to the one before; a row that only repeats it does not. */
    private static boolean follows(Reading finer, Reading coarser) {
        if (finer.openingM == coarser.openingM) {
            if (finer.percent != coarser.percent) {
                throw coarser.row.refusal(
                        coarser + ", but in row " + finer.row.line() + " " + finer, "Keep one of them");
            }
            return false;
        }
        if (finer.percent > coarser.percent) {
            throw finer.row.refusal(
                    "the curve is not monotonic: " + finer + ", but in row " + coarser.row.line() + " only " + coarser,
                    "Give the cumulative percent passing, which never falls as the opening grows");
        }
        return true;
    }

    private static String quoted(String cell) {
        return cell.isEmpty() ? "empty" : '"' + cell.substring(0, Math.min(cell.length(), LONGEST_QUOTE)) + '"';
    }

    private record Reading(CsvRow row, double openingM, double percent) {
        @Override
        public String toString() {
            return Numbers.significant(percent, 5) + " % passes " + Numbers.significant(openingM * 1e3, 5) + " mm";
        }
    }
}
