package dev.scree.report;

import dev.scree.api.check.Check;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.files.Numbers;
import dev.scree.files.TextTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The checks of one trial by engine, with their values and limits. */
final class CheckTable {
    private static final List<Status> WORST_FIRST = List.of(Status.FAIL, Status.ERROR, Status.PASS, Status.SKIP);

    private CheckTable() {}

    static TextTable of(Trial trial) {
        TextTable table = new TextTable();
        if (!trial.hasEngines()) {
            table.add(trial.suite(), summary(trial.results().get(0)));
            return table;
        }
        List<String> names = trial.results().stream()
                .flatMap(result -> result.checks().stream())
                .map(Check::name)
                .distinct()
                .toList();
        table.add(row(trial, trial.suite(), Result::engine, names.isEmpty() ? "" : "limit"));
        for (String name : names) {
            table.add(row(
                    trial,
                    name,
                    result -> worst(result, name).map(CheckTable::cell).orElse("-"),
                    limits(trial, name)));
        }
        trial.results().stream()
                .flatMap(result -> joints(result).keySet().stream())
                .distinct()
                .forEach(path ->
                        table.add(row(trial, path, result -> joints(result).getOrDefault(path, "-"), "")));
        table.add(row(
                trial,
                "verdict",
                result -> Wording.verdict(result.status()) + " in " + Numbers.significant(result.seconds(), 2) + " s",
                ""));
        return table;
    }

    /** The verdict on each joint, with the checks that it failed, if the suite gives them. */
    private static Map<String, String> joints(Result result) {
        Map<String, String> verdicts = new LinkedHashMap<>();
        if (result.metrics().get("joints") instanceof List<?> rows) {
            for (Object each : rows) {
                if (each instanceof Map<?, ?> row && row.get("failed") instanceof List<?> failed) {
                    Status status =
                            Status.valueOf(String.valueOf(row.get("status")).toUpperCase(Locale.ROOT));
                    verdicts.put(
                            String.valueOf(row.get("path")),
                            Wording.join(
                                    " ",
                                    Wording.verdict(status),
                                    failed.stream().map(String::valueOf).collect(Collectors.joining(", "))));
                }
            }
        }
        return verdicts;
    }

    /** Lint has dozens of checks, and those with something to say are listed in full further down. */
    private static String summary(Result result) {
        long failed = result.checks().stream()
                .filter(check -> check.status() == Status.FAIL)
                .count();
        long warnings = result.checks().stream().filter(Wording::isWarning).count();
        return Wording.join(
                ": ",
                Wording.verdict(result.status()),
                Wording.join(
                        ", ",
                        result.checks().isEmpty()
                                ? ""
                                : Wording.count(result.checks().size(), "check"),
                        failed == 0 ? "" : failed + " failed",
                        warnings == 0 ? "" : Wording.count(warnings, "warning")));
    }

    private static List<String> row(Trial trial, String first, Function<Result, String> cell, String last) {
        List<String> cells = new ArrayList<>(List.of(first));
        trial.results().forEach(result -> cells.add(cell.apply(result) + " "));
        cells.add(last);
        return cells;
    }

    private static Optional<Check> worst(Result result, String name) {
        return result.checks().stream()
                .filter(check -> check.name().equals(name))
                .min(Comparator.comparingInt(check -> WORST_FIRST.indexOf(check.status())));
    }

    private static String cell(Check check) {
        return Wording.join(
                " ", Wording.isWarning(check) ? "warn" : Wording.verdict(check.status()), Wording.value(check));
    }

    /** One limit, or each engine's in turn when they differ. */
    private static String limits(Trial trial, String name) {
        List<Check> checks = trial.results().stream()
                .flatMap(result -> worst(result, name).stream())
                .toList();
        // One check can hold two measures, such as a speed and an energy, so each limit keeps its own unit.
        List<String> limits = checks.stream()
                .filter(check -> check.limit().isPresent())
                .map(check -> Wording.join(" ", Wording.limit(check), check.unit()))
                .toList();
        if (limits.isEmpty()) {
            return checks.stream()
                    .map(Check::unit)
                    .filter(unit -> !unit.isEmpty())
                    .findFirst()
                    .map(unit -> "(" + unit + ")")
                    .orElse("");
        }
        return Set.copyOf(limits).size() == 1 ? limits.get(0) : String.join(" / ", limits);
    }
}
