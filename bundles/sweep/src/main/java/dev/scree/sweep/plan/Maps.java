package dev.scree.sweep.plan;

import java.util.LinkedHashMap;
import java.util.Map;

/** Maps whose order shows in reports. */
final class Maps {
    private Maps() {}

    /** The members of the first, and then those of the second. */
    static <V> Map<String, V> with(Map<String, ? extends V> first, Map<String, ? extends V> second) {
        Map<String, V> both = new LinkedHashMap<>(first);
        both.putAll(second);
        return both;
    }
}
