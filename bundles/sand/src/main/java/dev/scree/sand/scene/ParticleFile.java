package dev.scree.sand.scene;

import dev.scree.api.InputException;
import dev.scree.files.CsvReader;
import dev.scree.files.CsvRow;
import dev.scree.files.LengthUnit;
import dev.scree.files.Numbers;
import dev.scree.files.UserFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a table of x, y, z and diameter. */
final class ParticleFile {
    private static final String PLAIN_HEADER = "x,y,z,diameter";
    private static final int PLAIN_LIMIT_MEGABYTES = 2048;
    private static final int LIMIT_MEGABYTES = 128;
    private static final String FIX = "Give it four columns, headed " + PLAIN_HEADER + ", in m";
    private static final String UNITS_FIX = "Give each column its unit, as in x_mm,y_mm,z_mm,diameter_mm or x_m";
    private static final List<String> NAMES = List.of("x", "y", "z", "diameter");
    private static final Pattern TITLE =
            Pattern.compile("#? ?(x|y|z|diameter|diam|d|radius|r)(?:[ _]*[ _(\\[](m|cm|mm|[uµμ]m)[)\\]]?)?");
    private static final Pattern ERROR_CELL = Pattern.compile("#+|#\\p{Lu}[\\p{Lu}/0 ]*[!?]?");
    private static final Map<String, Double> PER_METER = Map.of("m", 1.0, "cm", 1e2, "mm", 1e3);

    private ParticleFile() {}

    /** A column, and what its numbers are divided by. */
    private record Column(int index, double divisor, boolean hasUnit) {}

    /**
     * Reads a file with or without a header.
     *
     * @throws InputException that names the row, if the file is at fault
     */
    static ParticleList read(Path file) {
        UserFiles.requireFile(file);
        ParticleList list = readPlain(file).orElseGet(() -> readAny(file));
        if (list.count() == 0 || list.count() > SandScene.MOST_GRAINS) {
            throw InputException.in(
                    file, "", "it has " + list.count() + " grains", "List from 1 to " + SandScene.MOST_GRAINS);
        }
        return list;
    }

    /** Streams a file that a program wrote, which can be far too large to hold as cells. Empty for anything else. */
    private static Optional<ParticleList> readPlain(Path file) {
        try (BufferedReader lines = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
            ParticleList list = new ParticleList(file);
            double[] row = new double[ParticleList.WIDTH];
            if (Files.size(file) >> 20 > PLAIN_LIMIT_MEGABYTES) {
                return Optional.empty();
            }
            String line = lines.readLine();
            for (line = PLAIN_HEADER.equals(line) ? lines.readLine() : line; line != null; line = lines.readLine()) {
                if (!parsePlain(line, row)) {
                    return Optional.empty();
                }
                list.add(row);
            }
            return Optional.of(list);
        } catch (IOException failure) {
            throw UserFiles.unreadable(file, failure);
        }
    }

    private static boolean parsePlain(String line, double[] row) {
        int start = 0;
        for (int column = 0; column < row.length; column++) {
            int end = column < row.length - 1 ? line.indexOf(',', start) : line.length();
            // Java would take a final d or f as part of the number.
            if (end <= start || !Character.isDigit(line.charAt(end - 1))) {
                return false;
            }
            try {
                row[column] = Double.parseDouble(line.substring(start, end));
            } catch (NumberFormatException notPlain) {
                return false;
            }
            start = end + 1;
        }
        return ParticleList.isUsable(row);
    }

    private static ParticleList readAny(Path file) {
        List<CsvRow> rows = CsvReader.read(file, LIMIT_MEGABYTES);
        int first = 0;
        while (first < rows.size()
                && numbersIn(rows.get(first)) < 3
                && (first == 0 || columns(rows.get(first - 1)).size() < NAMES.size())) {
            first++;
        }
        if (first == rows.size()) {
            throw InputException.in(file, "", "it has no rows of numbers", FIX);
        }
        CsvRow header = rows.get(Math.max(0, first - 1));
        Map<String, Column> columns = first == 0 ? unnamedColumns() : columns(header);
        List<Column> ordered = NAMES.stream()
                .map(name -> Optional.ofNullable(columns.get(name))
                        .orElseThrow(() -> header.refusal("no column is headed " + name, FIX)))
                .toList();
        String bare = IntStream.range(0, NAMES.size())
                .filter(part -> !ordered.get(part).hasUnit())
                .mapToObj(NAMES::get)
                .collect(Collectors.joining(", "));
        if (!bare.isEmpty()) {
            requireMetres(rows.subList(0, first + 1), bare);
        }
        int width = first == 0 ? NAMES.size() : header.cells().size();
        ParticleList list = new ParticleList(file);
        if (!bare.isEmpty() && ordered.stream().anyMatch(column -> column.hasUnit() && column.divisor() > 1)) {
            list.unitNote(file.getFileName() + " names no unit for " + bare
                    + ", so m was taken, though other columns have another. " + UNITS_FIX + ".");
        }
        for (CsvRow row : rows.subList(first, rows.size())) {
            if (!isRemark(row) && !row.cells().equals(first == 0 ? List.of() : header.cells())) {
                list.add(values(row, ordered, width));
            }
        }
        return list;
    }

    /** Refuses a title or a column of units that hints at something else than m for the columns that name none. */
    private static void requireMetres(List<CsvRow> downToFirstGrain, String bare) {
        for (CsvRow row : downToFirstGrain) {
            for (String cell : row.cells()) {
                // A unit after a number, or that of another column such as a speed, is not about these.
                boolean related =
                        row.cells().size() < NAMES.size() || LengthUnit.of(cell).isPresent();

                if (related
                        && !Set.of(LengthUnit.METRE)
                                .containsAll(LengthUnit.namedIn(cell.replaceAll("\\d ?\\p{L}+", " ")))) {
                    throw row.refusal("\"" + cell + "\" names a unit, but " + bare + " would be read in m", UNITS_FIX);
                }
            }
        }
    }

    /** A spreadsheet's errors, such as #N/A, also start with a hash, and must not lose their row in silence. */
    private static boolean isRemark(CsvRow row) {
        return row.cell(0).startsWith("#")
                && (row.cell(1).isEmpty() || !ERROR_CELL.matcher(row.cell(0)).matches());
    }

    private static long numbersIn(CsvRow row) {
        return row.cells().stream()
                .filter(cell -> CsvRow.number(cell).isPresent())
                .count();
    }

    private static Map<String, Column> unnamedColumns() {
        return NAMES.stream()
                .collect(Collectors.toMap(name -> name, name -> new Column(NAMES.indexOf(name), 1, false)));
    }

    private static Map<String, Column> columns(CsvRow header) {
        Map<String, Column> columns = new HashMap<>();
        for (int index = 0; index < header.cells().size(); index++) {
            Matcher title = TITLE.matcher(header.cell(index).toLowerCase(Locale.ROOT));
            if (title.matches()) {
                String name = NAMES.contains(title.group(1)) ? title.group(1) : "diameter";
                double perMeter = title.group(2) == null ? 1 : PER_METER.getOrDefault(title.group(2), 1e6);
                if (columns.put(
                                name,
                                new Column(
                                        index,
                                        title.group(1).startsWith("r") ? perMeter / 2 : perMeter,
                                        title.group(2) != null))
                        != null) {
                    throw header.refusal("two columns give " + name, "Keep one of them");
                }
            }
        }
        return columns;
    }

    private static double[] values(CsvRow row, List<Column> columns, int width) {
        if (row.cells().size() > width) {
            throw row.refusal(
                    "it has more cells than the table has columns",
                    "Head every column, and if numbers have decimal commas, separate the cells with semicolons");
        }
        double[] values = new double[ParticleList.WIDTH];
        for (int part = 0; part < values.length; part++) {
            String name = NAMES.get(part);
            Column column = columns.get(part);
            values[part] = CsvRow.number(row.cell(column.index()))
                            .orElseThrow(
                                    () -> row.refusal("its " + name + " is not a number", "Write one, with no unit"))
                    / column.divisor();
        }
        if (!ParticleList.isUsable(values)) {
            throw row.refusal(
                    "the grain is out of range",
                    "Give it a diameter in m "
                            + Numbers.range(MaterialReader.SMALLEST_DIAMETER, MaterialReader.LARGEST_DIAMETER)
                            + ", within " + Numbers.brief(Section.FARTHEST) + " m of the origin");
        }
        return values;
    }
}
