package dev.scree.soft.spec;

import dev.scree.api.math.Vec3;
import dev.scree.files.JsonValue;
import dev.scree.files.JsonWriter;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** An object of the file, whose keys have defaults. */
record SpecObject(JsonValue json) {
    /** Sizes and coefficients keep to this range, so that their fifth powers are ordinary doubles. */
    static final double LARGEST = 1e15;

    static final double SMALLEST = 1e-15;

    /** Refuses any other key. */
    static SpecObject of(JsonValue json, String... allowed) {
        json.allowOnly(allowed);
        return new SpecObject(json);
    }

    Optional<SpecObject> section(String key, String... allowed) {
        return json.find(key).map(value -> of(value, allowed));
    }

    boolean has(String key) {
        return json.find(key).isPresent();
    }

    static double positive(JsonValue value) {
        value.positive();
        return value.number(SMALLEST, LARGEST);
    }

    double positive(String key) {
        return positive(json.get(key));
    }

    double positive(String key, double fallback) {
        return has(key) ? positive(key) : fallback;
    }

    double atLeastZero(String key, double fallback) {
        return has(key) ? json.get(key).number(0, LARGEST) : fallback;
    }

    int count(String key, int minimum, int maximum, int fallback) {
        return has(key) ? json.get(key).count(minimum, maximum) : fallback;
    }

    /** A constant's name, in any letter case. */
    <E extends Enum<E>> E choice(String key, E fallback) {
        if (!has(key)) {
            return fallback;
        }
        Map<String, E> choices = new LinkedHashMap<>();
        EnumSet.allOf(fallback.getDeclaringClass())
                .forEach(each -> choices.put(each.name().toLowerCase(Locale.ROOT), each));
        JsonValue value = json.get(key);
        E chosen = choices.get(value.text().strip().toLowerCase(Locale.ROOT));
        if (chosen == null) {
            throw value.refusal(
                    "found " + JsonWriter.line(value.text()), "Use one of: " + String.join(", ", choices.keySet()));
        }
        return chosen;
    }

    /** A list with a number for each dimension. */
    List<JsonValue> parts(String key, int dimensions) {
        List<JsonValue> parts = json.get(key).items();
        if (parts.size() != dimensions) {
            throw json.get(key)
                    .refusal("found " + parts.size() + " numbers", "Write " + dimensions + ", one for each dimension");
        }
        return parts;
    }

    Vec3 vector(String key, int dimensions) {
        return Vec3.from(
                Arrays.copyOf(
                        parts(key, dimensions).stream()
                                .mapToDouble(part -> part.number(-LARGEST, LARGEST))
                                .toArray(),
                        3),
                0);
    }

    /** Refuses those of the keys that are present. */
    void forbid(String cause, String... keys) {
        for (String key : keys) {
            if (has(key)) {
                throw json.get(key).refusal(cause, "Remove it");
            }
        }
    }
}
