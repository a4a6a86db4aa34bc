package dev.scree.runner.command;

import dev.scree.api.asset.AssetMender;
import dev.scree.api.check.Check;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A failure or a warning that {@code scree fix} leaves, with the engines in which it shows. */
record Left(String suite, Check check, List<String> engines) {
    /** Failures come first. */
    static List<Left> of(List<Result> results) {
        Map<List<String>, Left> found = new LinkedHashMap<>();
        for (Result result : results) {
            List<Check> told = result.checks().stream()
                    .filter(check ->
                            check.status() != Status.SKIP && !check.cause().isEmpty())
                    .toList();
            for (Check check : told.isEmpty() && result.status() == Status.ERROR
                    ? List.of(Check.builder("error", Status.ERROR)
                            .cause(result.reason())
                            .build())
                    : told) {
                found.computeIfAbsent(
                                List.of(result.suite(), check.name(), check.prim()),
                                key -> new Left(result.suite(), check, new ArrayList<>()))
                        .engines
                        .add(result.engine());
            }
        }
        return found.values().stream()
                .sorted(Comparator.comparing(left -> left.check.status() == Status.PASS))
                .toList();
    }

    private String status() {
        return check.status() == Status.PASS ? "warning" : check.status().id();
    }

    /** What is left could not be mended, whatever its kind. */
    private String fix() {
        return check.fix().replace(AssetMender.OFFER, "");
    }

    private List<String> named() {
        return engines.stream().filter(engine -> !engine.isEmpty()).toList();
    }

    Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("suite", suite);
        json.put("check", check.name());
        json.put("status", status());
        json.put("engines", named());
        json.put("prim", check.prim());
        json.put("cause", check.cause());
        json.put("fix", fix());
        return json;
    }

    List<String> lines() {
        return List.of(
                "  " + status() + ": " + suite + ", " + check.name()
                        + (named().isEmpty() ? "" : " in " + String.join(", ", named()))
                        + (check.prim().isEmpty() ? "" : ", " + check.prim()),
                "    " + check.cause(),
                "    " + fix());
    }
}
