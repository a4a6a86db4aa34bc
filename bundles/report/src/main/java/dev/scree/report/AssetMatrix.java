package dev.scree.report;

import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.files.TextTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Verdicts on many assets: a row for each asset, and a column for each suite in each engine. */
final class AssetMatrix {
    /** Beyond this many assets, those that passed everything are only counted. */
    private static final int MOST_ROWS = 50;

    private record Column(String suite, String engine) {
        static Column of(Result result) {
            return new Column(result.suite(), result.engine());
        }
    }

    private AssetMatrix() {}

    static void print(Excerpt excerpt, AssetNames names, Page page) {
        List<List<Result>> all = excerpt.assets().stream()
                .map(trials -> trials.stream()
                        .flatMap(trial -> trial.results().stream())
                        .toList())
                .toList();
        List<List<Result>> shown = all.stream()
                .filter(results ->
                        all.size() <= MOST_ROWS || results.stream().anyMatch(result -> result.status() != Status.PASS))
                .toList();
        if (!shown.isEmpty()) {
            page.table(table(shown, names));
        }
        int unshown = all.size() - shown.size() + excerpt.soundLeftOut();
        if (unshown > 0) {
            page.line(
                    Page.INDENT,
                    Wording.count(unshown, shown.isEmpty() ? "asset" : "other asset") + " passed everything");
        }
    }

    private static TextTable table(List<List<Result>> rows, AssetNames names) {
        List<Column> columns = columns(rows);
        List<String> suites = new ArrayList<>(List.of(""));
        List<String> engines = new ArrayList<>(List.of(""));
        for (Column column : columns) {
            suites.add(suites.contains(column.suite()) ? "" : column.suite());
            engines.add(column.engine());
        }
        TextTable table = new TextTable();
        table.add(suites);
        if (engines.stream().anyMatch(engine -> !engine.isEmpty())) {
            table.add(engines);
        }
        for (List<Result> results : rows) {
            List<String> cells = new ArrayList<>(List.of(names.of(Wording.subject(results.get(0)))));
            columns.forEach(column -> cells.add(cell(results, column)));
            table.add(cells);
        }
        return table;
    }

    /** In the order of their first appearance, with each suite's engines together. */
    private static List<Column> columns(List<List<Result>> rows) {
        List<Column> columns =
                rows.stream().flatMap(List::stream).map(Column::of).distinct().toList();
        List<String> suites = columns.stream().map(Column::suite).distinct().toList();
        return columns.stream()
                .sorted(Comparator.comparingInt(column -> suites.indexOf(column.suite())))
                .toList();
    }

    private static String cell(List<Result> results, Column column) {
        String verdicts = results.stream()
                .filter(result -> Column.of(result).equals(column))
                .map(AssetMatrix::verdict)
                .distinct()
                .collect(Collectors.joining("/"));
        return verdicts.isEmpty() ? "-" : verdicts;
    }

    private static String verdict(Result result) {
        return Wording.hasWarning(result) ? "warn" : Wording.verdict(result.status());
    }
}
