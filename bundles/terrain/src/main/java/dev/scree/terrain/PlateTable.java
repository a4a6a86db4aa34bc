package dev.scree.terrain;

import dev.scree.api.InputException;
import dev.scree.files.CsvReader;
import dev.scree.files.CsvRow;
import dev.scree.files.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a user's plate test: a column of depths and one of forces, each headed with its unit. */
final class PlateTable {
    private static final int LIMIT_MEGABYTES = 16;
    private static final String FIX = "Head two columns depth_m and force_n; depth_mm and force_kn will do too";
    private static final Pattern DEPTH = Pattern.compile("#? ?(?:depth|sinkage|penetration)[ _(\\[/]*(\\p{L}*)[)\\]]?");
    private static final Pattern FORCE = Pattern.compile("#? ?(?:force|load)[ _(\\[/]*(\\p{L}*)[)\\]]?");
    private static final Map<String, Double> DEPTH_UNITS = Map.of("m", 1.0, "cm", 0.01, "mm", 0.001, "in", 0.0254);
    private static final Map<String, Double> FORCE_UNITS = Map.of("n", 1.0, "kn", 1e3, "lbf", 4.448222);
    private static final int FEWEST_READINGS = 3;

    /** In plate diameters. A deeper reading is in another unit. */
    private static final double DEEPEST = 50;

    private PlateTable() {}

    private record Column(int index, double factor) {
        double in(CsvRow row) {
            return factor
                    * CsvRow.number(row.cell(index))
                            .orElseThrow(() -> row.refusal(
                                    "\"" + row.cell(index) + "\" is not a number",
                                    "Write a plain number, or delete the row"));
        }
    }

    /** It keeps the loading: the readings that are deeper than all before them. */
    static Press read(Path file, double diameterM) {
        List<CsvRow> rows = CsvReader.read(file, LIMIT_MEGABYTES);
        CsvRow header = rows.stream()
                .filter(row ->
                        !titled(row, DEPTH).isEmpty() && !titled(row, FORCE).isEmpty())
                .findFirst()
                .orElseThrow(() -> InputException.in(file, "", "no row names a depth and a force", FIX));
        Column depth = column(header, DEPTH, DEPTH_UNITS);
        Column force = column(header, FORCE, FORCE_UNITS);
        List<Press.Reading> all = new ArrayList<>();
        for (CsvRow row : rows.subList(rows.indexOf(header) + 1, rows.size())) {
            if (row.cell(depth.index).isBlank() && row.cell(force.index).isBlank()) {
                continue;
            }
            if (Math.abs(depth.in(row)) > DEEPEST * diameterM) {
                throw row.refusal(
                        "the depth is over " + Numbers.brief(DEEPEST) + " times the plate's diameter",
                        "Check the column's unit, and that --plate-diameter is in m");
            }
            all.add(new Press.Reading(depth.in(row), force.in(row) / (Math.PI / 4 * diameterM * diameterM)));
        }
        // A table may run from the deepest reading up.
        if (all.size() > 1
                && IntStream.range(1, all.size())
                        .allMatch(at -> all.get(at).depthM() <= all.get(at - 1).depthM())) {
            Collections.reverse(all);
        }
        List<Press.Reading> loading = new ArrayList<>();
        for (Press.Reading reading : all) {
            if (reading.depthM()
                    > (loading.isEmpty() ? 0 : loading.get(loading.size() - 1).depthM())) {
                loading.add(reading);
            }
        }
        Press press = new Press(loading);
        if (loading.size() < FEWEST_READINGS || !(press.stiffness().mean() > 0)) {
            throw InputException.in(
                    file,
                    "",
                    "it has fewer than " + FEWEST_READINGS
                            + " readings in which the plate goes deeper and the ground resists",
                    "List them in order, with depths below the surface and forces as positive numbers");
        }
        return press;
    }

    private static List<Integer> titled(CsvRow row, Pattern title) {
        return IntStream.range(0, row.cells().size())
                .filter(index -> title.matcher(row.cell(index).strip().toLowerCase(Locale.ROOT))
                        .matches())
                .boxed()
                .toList();
    }

    private static Column column(CsvRow header, Pattern title, Map<String, Double> units) {
        List<Integer> found = titled(header, title);
        String text = header.cell(found.get(0)).strip();
        if (found.size() > 1) {
            throw header.refusal(
                    "\"" + text + "\" and \"" + header.cell(found.get(1)) + "\" are the same quantity", "Keep one");
        }
        Double factor = units.get(title.matcher(text.toLowerCase(Locale.ROOT)).replaceFirst("$1"));
        if (factor == null) {
            throw header.refusal("\"" + text + "\" names no unit that Scree knows", FIX);
        }
        return new Column(found.get(0), factor);
    }
}
