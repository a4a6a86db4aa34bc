package dev.scree.files;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the unit of a sheet's openings. It is never guessed: what is garbled or contradictory is refused. */
final class SieveUnit {
    private static final String FIX = "Head the column \"opening_mm\" or \"opening_um\"";
    private static final Pattern NUMBERED = Pattern.compile("(?<![a-z])(no|nr|number|mesh|phi)(?![a-z])|#|[φϕ]");
    /** A micro sign that an encoding has lost, or a short word in brackets that is no unit known here. */
    private static final Pattern UNKNOWN =
            Pattern.compile("[?\uFFFD]+m|(?<=[(\\[（])[^\\s\\d()\\[\\]（）-]{1,4}(?=[)\\]）])");

    private SieveUnit() {}

    static boolean countsMeshes(String title) {
        return NUMBERED.matcher(title).find();
    }

    /**
     * The unit that the column's title names, or else the text around the table; empty if neither does.
     *
     * @param remarks the rows above and below the table
     */
    static Optional<LengthUnit> ofColumn(CsvRow header, String title, List<CsvRow> remarks) {
        Set<LengthUnit> units = LengthUnit.namedIn(title);
        if (!units.isEmpty()) {
            return Optional.of(only(units, header, title));
        }
        Matcher unknown = UNKNOWN.matcher(title);
        if (unknown.find() && !countsMeshes(title)) {
            throw header.refusal(
                    "the unit \"" + unknown.group() + "\" is garbled, or is no length that Scree knows", FIX);
        }
        if (countsMeshes(title)) {
            throw header.refusal("\"" + title + "\" does not give openings as lengths", "Add a column \"opening_mm\"");
        }
        for (CsvRow row : remarks) {
            String text = String.join(" ", row.cells());
            // A unit after a number measures something else, such as the depth of the sample.
            String general = text.replaceAll("\\d ?[\\p{L}\"]+", " ");
            if (general.matches(".*[?\uFFFD]m\\b.*")) {
                throw row.refusal("the unit in \"" + text + "\" is garbled", FIX);
            }
            units.addAll(LengthUnit.namedIn(general));
            if (units.size() > 1) {
                only(units, row, text);
            }
        }
        return units.stream().findFirst();
    }

    /** The unit in the column of units, or else in the cell after the opening. */
    static Optional<LengthUnit> ofRow(CsvRow row, int opening, int unitColumn) {
        String cell = row.cell(unitColumn);
        if (!cell.isEmpty() && LengthUnit.of(cell).isEmpty()) {
            throw row.refusal(
                    "the unit \"" + cell + "\" is garbled, or is no length that Scree knows",
                    "Write mm, um, cm, m or in");
        }
        return LengthUnit.of(cell).or(() -> LengthUnit.of(row.cell(opening + 1)));
    }

    private static LengthUnit only(Set<LengthUnit> units, CsvRow row, String text) {
        if (units.size() > 1) {
            throw row.refusal("with \"" + text + "\", the openings could be in more than one unit", FIX);
        }
        return units.iterator().next();
    }
}
