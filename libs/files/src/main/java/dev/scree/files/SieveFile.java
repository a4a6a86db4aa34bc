package dev.scree.files;

import dev.scree.api.InputException;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.SieveCurve;
import dev.scree.api.grain.SizeLaw;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a sieve analysis: openings against the percent of the mass that passes, in any order, among other columns. */
public final class SieveFile {
    private static final int LIMIT_MEGABYTES = 1;
    private static final int MOST_ROWS = 2000;
    private static final double FINEST_M = 1e-7;
    private static final double COARSEST_M = 10;
    private static final int LONGEST_QUOTE = 40;
    /** A curve with no unit is refused if, in mm, its median is more than this many times from the expected one. */
    private static final double MOST_FACTOR = 30;

    private static final Pattern QUANTITY = Pattern.compile("([+-]?[\\d.,]+(?:[eE][+-]?\\d+)?) ?(.*)");
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    /** Rows under a table that are not sieves: the pan, sums and derived figures. */
    private static final Pattern NOT_A_SIEVE = Pattern.compile(
            "(?i)(<|(pan|receiver|bottom|base|fond|fondo|schale|total|totals|sum|loss|d ?\\d\\d|c[uc]|fineness)\\b).*");

    private SieveFile() {}

    /**
     * A curve, and what was assumed to read it.
     *
     * @param note says that the file names no unit, if it does not
     */
    public record Sizes(SieveCurve curve, Optional<String> note) {}

    /**
     * Reads a file of at most 1 MB and 2,000 rows. Openings for which it names no unit are in mm.
     *
     * @param replaced the sizes that the curve takes the place of, by which such a unit is judged
     * @throws InputException that names the row, if the curve is not one or the file is ambiguous
     */
    public static Sizes read(Path file, Optional<SizeLaw> replaced) {
        List<CsvRow> rows = CsvReader.read(file, LIMIT_MEGABYTES);
        if (rows.size() > MOST_ROWS) {
            throw InputException.in(
                    file, "", "it has more than the limit of " + MOST_ROWS + " rows", "Keep one curve in the file");
        }
        SieveColumns columns = SieveColumns.of(file, rows);
        CsvRow header = rows.get(Math.max(0, columns.firstRow() - 1));
        List<CsvRow> sieves = rows.subList(columns.firstRow(), rows.size()).stream()
                .filter(row -> isSieve(row, columns))
                .toList();
        List<CsvRow> remarks = rows.stream()
                .filter(row -> !sieves.contains(row) && !row.equals(header))
                .collect(Collectors.toCollection(ArrayList::new));
        if (columns.title().isEmpty() && columns.firstRow() > 0) {
            remarks.add(header);
        }
        Optional<LengthUnit> unit = SieveUnit.ofColumn(header, columns.title(), remarks);
        List<Reading> readings = sieves.stream()
                .map(row -> reading(row, columns, unit))
                .sorted(Comparator.comparingDouble(Reading::openingM))
                .toList();
        // With no header to doubt, a curve that falls is best refused at the row where it does.
        boolean falls = IntStream.range(1, readings.size())
                .anyMatch(at -> readings.get(at).percent < readings.get(at - 1).percent);
        if (readings.size() > 1 && !(falls && columns.amount().isEmpty())) {
            DoubleSummaryStatistics amounts =
                    readings.stream().mapToDouble(Reading::percent).summaryStatistics();
            columns.requirePercentPassing(header, amounts.getMax(), amounts.getSum());
        }
        readings.stream().filter(reading -> reading.percent > 100).findFirst().ifPresent(reading -> {
            throw badPercent(reading.row, columns);
        });
        SieveCurve curve = curve(file, readings);
        return new Sizes(
                curve,
                readings.stream().allMatch(Reading::hasUnit)
                        ? Optional.empty()
                        : Optional.of(assumeMillimetres(file, curve, replaced)));
    }

    /** The preset with a file's curve in place of its own sizes. */
    public static Preset applyTo(Preset preset, Path file) {
        Sizes sizes = read(file, Optional.of(preset.size()));
        return preset.toBuilder().size(sizes.curve, sizes.note.orElse(null)).build();
    }

    private static String assumeMillimetres(Path file, SieveCurve curve, Optional<SizeLaw> replaced) {
        double medianM = curve.openingM(0.5);
        double expectedM = replaced.map(SieveFile::medianM).orElse(medianM);
        String median = "a median of " + Numbers.brief(1e3 * medianM) + " mm";
        if (Math.max(medianM / expectedM, expectedM / medianM) > MOST_FACTOR) {
            throw InputException.in(
                    file,
                    "",
                    "it names no unit for its openings, and as mm they give " + median + ", where the preset has "
                            + Numbers.brief(1e3 * expectedM) + " mm",
                    "Name the unit in the header, as in \"opening_um\" or \"opening_mm\"");
        }
        return file.getFileName() + " names no unit for its openings, so mm was taken, which gives " + median
                + ". Head the column \"opening_mm\" to confirm it.";
    }

    private static double medianM(SizeLaw law) {
        if (law instanceof SizeLaw.LogNormal normal) {
            return normal.medianM();
        }
        return law instanceof SizeLaw.Width width ? width.widthM() : ((SieveCurve) law).openingM(0.5);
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

    private static Reading reading(CsvRow row, SieveColumns columns, Optional<LengthUnit> ofColumn) {
        if (CsvRow.startsWithNumber(row.cell(columns.width()))) {
            throw row.refusal(
                    "it has more numbers than the table has columns",
                    "If they have decimal commas, separate the cells with semicolons");
        }
        String cell = row.cell(columns.passing());
        double percent = CsvRow.number(cell.replace("%", "").strip()).orElse(Double.NaN);
        if (!(percent >= 0)) {
            throw badPercent(row, columns);
        }
        String opening = row.cell(columns.opening());
        Matcher parts = QUANTITY.matcher(opening);
        if (!parts.matches()
                || (!parts.group(2).isEmpty() && LengthUnit.of(parts.group(2)).isEmpty())) {
            throw row.refusal(
                    "the opening is " + quoted(opening),
                    "Write a decimal number, and after it no more than a unit such as mm, um or in");
        }
        Optional<LengthUnit> named = LengthUnit.of(parts.group(2))
                .or(() -> SieveUnit.ofRow(row, columns.opening(), columns.unitColumn()))
                .or(() -> ofColumn);
        LengthUnit unit = named.orElse(LengthUnit.MILLIMETRE);
        if (unit == LengthUnit.MICROMETRE && GROUPED.matcher(parts.group(1)).matches()) {
            throw row.refusal(
                    "the mark in " + quoted(opening) + " could group thousands or start decimals",
                    "Write it without a thousands mark, or with another count of decimals");
        }
        double metres = unit.toMetres(CsvRow.number(parts.group(1)).orElse(Double.NaN));
        if (!(metres >= FINEST_M && metres <= COARSEST_M)) {
            throw row.refusal(
                    "the opening is " + quoted(opening)
                            + (metres > 0 ? ", read as " + Numbers.brief(1e3 * metres) + " mm" : ""),
                    "Write a length from 0.0001 to 10000 mm, and name its unit in the header");
        }
        return new Reading(row, metres, percent, named.isPresent());
    }

    private static InputException badPercent(CsvRow row, SieveColumns columns) {
        return row.refusal(
                "the percent passing is " + quoted(row.cell(columns.passing())), "Write a number from 0 to 100");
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

    private record Reading(CsvRow row, double openingM, double percent, boolean hasUnit) {
        @Override
        public String toString() {
            return Numbers.significant(percent, 5) + " % passes " + Numbers.significant(openingM * 1e3, 5) + " mm";
        }
    }
}
