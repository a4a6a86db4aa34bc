package dev.scree.report;

import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One suite on one asset, with a result from each engine that ran it. */
public record Trial(String asset, String suite, List<Result> results) {
    public Trial {
        results = List.copyOf(results);
    }

    /** Groups results by asset, in their order. A repeat, as in a sweep over settings, starts a trial of its own. */
    public static List<List<Trial>> byAsset(List<Result> results) {
        Map<String, List<List<Result>>> assets = new LinkedHashMap<>();
        for (Result result : results) {
            List<List<Result>> groups = assets.computeIfAbsent(result.asset(), asset -> new ArrayList<>());
            groups.stream()
                    .filter(group -> hasRoom(group, result))
                    .findFirst()
                    .ifPresentOrElse(group -> group.add(result), () -> groups.add(new ArrayList<>(List.of(result))));
        }
        return assets.values().stream()
                .map(groups -> groups.stream()
                        .map(group ->
                                new Trial(group.get(0).asset(), group.get(0).suite(), group))
                        .toList())
                .toList();
    }

    private static boolean hasRoom(List<Result> group, Result result) {
        return group.get(0).suite().equals(result.suite())
                && group.stream().noneMatch(other -> other.engine().equals(result.engine()));
    }

    /** Whether one engine passes what another fails. An engine that could not check has no opinion. */
    public boolean enginesDisagree() {
        return !engines(Status.PASS).isEmpty() && !engines(Status.FAIL).isEmpty();
    }

    /** The engines whose verdict is this one. */
    List<String> engines(Status status) {
        return results.stream()
                .filter(result -> result.status() == status)
                .map(Result::engine)
                .toList();
    }

    boolean hasEngines() {
        return results.stream().anyMatch(result -> !result.engine().isEmpty());
    }
}
