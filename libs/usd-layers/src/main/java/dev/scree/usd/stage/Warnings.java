package dev.scree.usd.stage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What was passed over or replaced while an asset was read. Each kind makes one line, however often it occurs. */
public final class Warnings {
    private static final int NAMED = 3;
    private static final int MOST_ATTRIBUTES = 200;
    private final Map<String, Set<Object>> places = new LinkedHashMap<>();
    private final Map<String, Set<String>> attributes = new HashMap<>();

    /** Notes one occurrence that an attribute causes. Every attribute is named, on however many prims. */
    public void add(String kind, Object place, String attribute) {
        add(kind, place);
        attributes.computeIfAbsent(kind, unused -> new TreeSet<>()).add(attribute);
    }

    /**
     * Notes one occurrence.
     *
     * @param kind a sentence without its full stop
     * @param place a path, or anything else that prints as a name
     */
    public void add(String kind, Object place) {
        places.computeIfAbsent(kind, unused -> new LinkedHashSet<>()).add(place);
    }

    /** Each reads "KIND: A, B, C and 5 more." */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        places.forEach((kind, where) -> lines.add(
                kind + ": " + where.stream().limit(NAMED).map(String::valueOf).collect(Collectors.joining(", "))
                        + (where.size() > NAMED ? " and " + (where.size() - NAMED) + " more." : ".")
                        + (attributes.containsKey(kind)
                                ? attributes.get(kind).stream()
                                        .limit(MOST_ATTRIBUTES)
                                        .collect(Collectors.joining(", ", " It is set by ", "."))
                                : "")));
        return lines;
    }
}
