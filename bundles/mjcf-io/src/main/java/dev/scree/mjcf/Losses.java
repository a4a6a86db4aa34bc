package dev.scree.mjcf;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What a scene lacks of a model, by kind, with the first few that have each. */
final class Losses {
    private static final int NAMED = 3;

    private final Map<String, Set<String>> byKind = new LinkedHashMap<>();

    /** @param name empty for what belongs to the whole model */
    void add(String kind, String name) {
        byKind.computeIfAbsent(kind, added -> new LinkedHashSet<>()).add(name);
    }

    List<String> sentences() {
        return byKind.entrySet().stream()
                .map(lost -> {
                    Set<String> names = lost.getValue();
                    String some = names.stream().limit(NAMED).collect(Collectors.joining(", "))
                            + (names.size() > NAMED ? " and " + (names.size() - NAMED) + " more" : "");
                    return "Lost from the MJCF: " + lost.getKey() + (some.isEmpty() ? "" : " (" + some + ")") + ".";
                })
                .toList();
    }
}
