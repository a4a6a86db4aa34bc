package dev.scree.bulk.command;

import dev.scree.api.bulk.Repose;
import dev.scree.files.JsonWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** An angle of repose as values for {@link JsonWriter}. */
final class ReposeJson {
    private ReposeJson() {}

    static Map<String, Object> of(Repose repose) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("reposeDeg", repose.meanDeg());
        json.put("reposeStdDeg", repose.stdDeg());
        json.put("heaps", repose.heaps().stream().map(ReposeJson::of).toList());
        return json;
    }

    private static Map<String, Object> of(Repose.Heap heap) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("grains", heap.grains());
        json.put("reposeDeg", heap.meanDeg());
        json.put("sidesDeg", heap.sides().stream().map(Repose.Side::slopeDeg).toList());
        return json;
    }

    /** Each heap's angle, for people. */
    static String eachHeap(Repose repose) {
        return repose.heaps().stream()
                .map(heap -> PourArguments.degrees(heap.meanDeg()))
                .collect(Collectors.joining(", "));
    }
}
