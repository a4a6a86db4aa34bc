package dev.scree.sand.scene;

import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.files.Suggestions;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The objects of a scene by their type. A key starts with its type's name, so {@code wind} and {@code wind2} are winds. */
final class SceneObjects {
    private static final int FORMAT = 1;
    private static final int MOST_OBJECTS = 256;
    private static final List<String> SINGLE_KEYS = List.of(
            "format",
            "description",
            "up",
            "gravity",
            "seed",
            "fps",
            "steps_per_frame",
            "time_step",
            "seconds",
            "box",
            "air");
    private static final List<String> TYPES = List.of(
            "sandbox",
            "material",
            "fill",
            "emitter",
            "grain",
            "plane",
            "plate",
            "sphere",
            "tool",
            "gauge",
            "sink",
            "wind");

    private final JsonValue json;
    private final Dials dials;

    SceneObjects(JsonValue json, Dials dials) {
        this.json = json;
        this.dials = dials;
        json.find("format").ifPresent(format -> {
            if (format.number() != FORMAT) {
                throw format.refusal("this Scree reads only format " + FORMAT, "Use a newer Scree");
            }
        });
        Set<String> keys = json.members().keySet();
        if (keys.size() > MOST_OBJECTS) {
            throw json.refusal(
                    "it has more than the limit of " + MOST_OBJECTS + " keys",
                    "List single grains in a particles file");
        }
        keys.forEach(this::requireKnown);
    }

    Section top() {
        return new Section("", json, dials);
    }

    Optional<Section> single(String key) {
        return json.find(key).map(value -> new Section(key, value, dials));
    }

    /** The object of a key, or an empty one. */
    Section singleOrEmpty(String key) {
        return single(key).orElseGet(() -> new Section(key, JsonReader.parse("{}", Path.of(key)), dials));
    }

    /** In the order of their keys, so that the order in the file changes nothing. */
    List<Section> all(String type) {
        return json.members().keySet().stream()
                .filter(key -> isOf(type, key))
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .flatMap(key ->
                        json.find(key).map(value -> new Section(key.toLowerCase(Locale.ROOT), value, dials)).stream())
                .toList();
    }

    private void requireKnown(String key) {
        boolean remark = key.startsWith("_") || key.startsWith("$");
        if (!remark
                && SINGLE_KEYS.stream().noneMatch(key::equalsIgnoreCase)
                && TYPES.stream().noneMatch(type -> isOf(type, key))) {
            List<String> known =
                    Stream.concat(TYPES.stream(), SINGLE_KEYS.stream()).toList();
            throw json.refusal(
                    "unknown key \"" + key + "\"",
                    Suggestions.fix(key, known, "Use one of: " + String.join(", ", known)));
        }
    }

    private static boolean isOf(String type, String key) {
        return key.regionMatches(true, 0, type, 0, type.length());
    }
}
