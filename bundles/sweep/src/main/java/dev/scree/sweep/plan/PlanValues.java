package dev.scree.sweep.plan;

import dev.scree.api.InputException;
import dev.scree.files.JsonValue;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads what stands behind a plan's keys, where one value means a list of one. */
final class PlanValues {
    private PlanValues() {}

    /** Each value once, in order. */
    static <T> List<T> of(JsonValue json, Function<JsonValue, T> read) {
        List<JsonValue> items = json.isList() ? json.items() : List.of(json);
        if (items.isEmpty()) {
            throw json.refusal("the list is empty, which leaves nothing to sweep", "Add a value, or leave the key out");
        }
        return items.stream().map(read).distinct().toList();
    }

    /** Empty if the key is absent. */
    static <T> List<T> of(JsonValue json, String key, Function<JsonValue, T> read) {
        return json.find(key).map(values -> of(values, read)).orElse(List.of());
    }

    /** Text, a number or a truth value, as it would be typed on a command line. */
    static String word(JsonValue json) {
        if (json.plain() == null || json.isList() || json.isObject()) {
            throw json.refusal("it is not a single value", "Write a number, true or false, or a word in quotes");
        }
        return String.valueOf(json.plain()).strip();
    }

    /** The constant of that name, in any letter case and with hyphens for underscores. */
    static <E extends Enum<E>> E constant(JsonValue json, E[] all) {
        List<String> names = Arrays.stream(all).map(PlanValues::name).toList();
        int index = names.indexOf(json.text().strip().toLowerCase(Locale.ROOT).replace('_', '-'));
        if (index < 0) {
            throw json.refusal("it cannot be \"" + json.text() + "\"", "Use one of: " + String.join(", ", names));
        }
        return all[index];
    }

    static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Adds the place in the plan to a refusal that comes from elsewhere. */
    static <T> T at(JsonValue json, Supplier<T> lookUp) {
        try {
            return lookUp.get();
        } catch (InputException refused) {
            throw json.refusal(refused);
        }
    }
}
