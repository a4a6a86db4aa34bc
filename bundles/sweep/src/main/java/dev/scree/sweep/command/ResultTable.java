package dev.scree.sweep.command;

import dev.scree.api.check.Check;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.files.CsvWriter;
import dev.scree.files.WholeFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes {@code results.csv}: a row for each result, and a column for each parameter and each measured value. */
final class ResultTable {
    static final String NAME = "results.csv";

    /** Well within what spreadsheets open. */
    private static final int MOST_MEASURES = 1_000;

    private static final List<String> VERDICT_COLUMNS =
            List.of("suite", "engine", "engine_version", "status", "failed_checks", "reason", "seconds");

    private ResultTable() {}

    static Path write(List<Result> results, Path folder) {
        Set<String> parameters = new LinkedHashSet<>();
        Set<String> measures = new LinkedHashSet<>();
        for (Result result : results) {
            parameters.addAll(result.parameters().keySet());
            measuresOf(result).keySet().stream()
                    .takeWhile(name -> measures.size() < MOST_MEASURES)
                    .forEach(measures::add);
        }
        Path file = folder.resolve(NAME);
        WholeFile.writeText(file, text -> {
            CsvWriter csv = new CsvWriter(text);
            csv.cell("asset");
            for (String name : parameters) {
                // A variant set may have any name, and a column's must be its own.
                csv.cell(name.equals("asset") || VERDICT_COLUMNS.contains(name) ? "variant." + name : name);
            }
            csv.row(Stream.concat(VERDICT_COLUMNS.stream(), measures.stream()).toList());
            for (Result result : results) {
                csv.row(row(result, parameters, measures));
            }
        });
        return file;
    }

    private static List<@Nullable Object> row(Result result, Set<String> parameters, Set<String> measures) {
        List<@Nullable Object> cells = new ArrayList<>();
        cells.add(result.asset());
        parameters.forEach(name -> cells.add(result.parameters().get(name)));
        String failed = result.checks().stream()
                .filter(check -> check.status() == Status.FAIL)
                .map(Check::name)
                .distinct()
                .collect(Collectors.joining(" "));
        cells.addAll(List.of(
                result.suite(),
                result.engine(),
                result.engineVersion(),
                result.status().id(),
                failed,
                result.reason(),
                result.seconds()));
        Map<String, Object> values = measuresOf(result);
        measures.forEach(name -> cells.add(values.get(name)));
        return cells;
    }

    /** Of a check that was made on several prims, the first value that failed, or else the first. */
    private static Map<String, Object> measuresOf(Result result) {
        Map<String, Object> values = new LinkedHashMap<>();
        Set<String> failed = new HashSet<>();
        for (Check check : result.checks()) {
            String column = "check." + check.name();
            if (check.value().isPresent()
                    && ((check.status() == Status.FAIL && failed.add(column)) || !values.containsKey(column))) {
                values.put(column, check.value().getAsDouble());
            }
        }
        result.metrics().forEach((name, value) -> {
            if (value instanceof Boolean || (value instanceof Number number && Double.isFinite(number.doubleValue()))) {
                values.put("metric." + name, value);
            }
        });
        return values;
    }
}
