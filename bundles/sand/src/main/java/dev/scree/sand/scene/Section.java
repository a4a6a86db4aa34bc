package dev.scree.sand.scene;

import dev.scree.api.Setting;
import dev.scree.api.math.Vec3;
import dev.scree.files.JsonValue;
import dev.scree.sand.wind.Region;
import java.util.List;
import java.util.stream.Stream;

/**
 * An object of a scene file.
 *
 * @param name its key; empty for the top level
 */
record Section(String name, JsonValue json, Dials dials) {
    /** No coordinate or length is larger, in m. */
    static final double FARTHEST = 1e6;

    static final double FASTEST = 1e4;
    static final double LONGEST_SECONDS = 1e6;

    /** A number that can be tuned live. */
    record Dial(String key, double minimum, double maximum, String description) {}

    boolean has(String key) {
        return json.find(key).isPresent();
    }

    double dial(Dial dial) {
        return declare(dial.key(), dial, json.get(dial.key()).number(dial.minimum(), dial.maximum()));
    }

    double dial(Dial dial, double fallback) {
        return has(dial.key()) ? dial(dial) : declare(dial.key(), dial, fallback);
    }

    int wholeDial(Dial dial, int fallback) {
        int written = count(dial.key(), (int) dial.minimum(), (int) dial.maximum(), fallback);
        return Integer.parseInt(dials.read(setting(dial.key(), Setting.Kind.COUNT, dial), Integer.toString(written)));
    }

    /** Each part is a setting of its own, such as {@code gravity.y}. */
    Vec3 vectorDial(Dial dial, Vec3 fallback) {
        Vec3 written = has(dial.key()) ? vector(dial.key(), dial.maximum()) : fallback;
        return new Vec3(
                declare(dial.key() + ".x", dial, written.x()),
                declare(dial.key() + ".y", dial, written.y()),
                declare(dial.key() + ".z", dial, written.z()));
    }

    String choiceDial(String key, List<String> choices, String description) {
        Setting.Builder setting =
                Setting.builder(path(key), Setting.Kind.CHOICE, description).choices(choices);
        return dials.read(setting, choice(key, choices));
    }

    /** One of some words, in any letter case; the first when the key is absent. */
    String choice(String key, List<String> choices) {
        if (!has(key)) {
            return choices.get(0);
        }
        JsonValue value = json.get(key);
        return choices.stream()
                .filter(value.text().strip()::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() ->
                        value.refusal("found \"" + value.text() + "\"", "Use one of: " + String.join(", ", choices)));
    }

    double number(String key, double minimum, double maximum, double fallback) {
        return has(key) ? json.get(key).number(minimum, maximum) : fallback;
    }

    int count(String key, int minimum, int maximum, int fallback) {
        return has(key) ? json.get(key).count(minimum, maximum) : fallback;
    }

    boolean flag(String key) {
        return has(key) && json.get(key).flag();
    }

    double length(String key) {
        json.get(key).positive();
        return json.get(key).number(0, FARTHEST);
    }

    Vec3 point(String key) {
        return vector(key, FARTHEST);
    }

    Vec3 velocity(String key) {
        return has(key) ? vector(key, FASTEST) : Vec3.ZERO;
    }

    Vec3 vector(String key, double largest) {
        JsonValue value = json.get(key);
        value.items().forEach(part -> part.number(-largest, largest));
        return value.vector();
    }

    boolean hasRegion() {
        return Stream.of("min", "max", "top_left", "bottom_right").anyMatch(this::has);
    }

    /** Between {@code top_left} and {@code bottom_right}, or {@code min} and {@code max}. */
    Region region() {
        if (!has("min") && !has("max")) {
            return Region.between(point("top_left"), point("bottom_right"));
        }
        if (has("top_left") || has("bottom_right")) {
            throw json.refusal("its corners are given twice", "Keep min and max, or top_left and bottom_right");
        }
        return Region.between(point("min"), point("max"));
    }

    /** Between {@code min} and {@code max}. */
    Region corners() {
        return Region.between(point("min"), point("max"));
    }

    private double declare(String key, Dial dial, double written) {
        return Double.parseDouble(dials.read(setting(key, Setting.Kind.NUMBER, dial), Double.toString(written)));
    }

    private Setting.Builder setting(String key, Setting.Kind kind, Dial dial) {
        return Setting.builder(path(key), kind, dial.description())
                .minimum(dial.minimum())
                .maximum(dial.maximum());
    }

    private String path(String key) {
        return name.isEmpty() ? key : name + "." + key;
    }
}
