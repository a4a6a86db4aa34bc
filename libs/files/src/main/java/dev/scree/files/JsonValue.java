package dev.scree.files;

import dev.scree.api.InputException;
import dev.scree.api.math.Vec3;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value in a JSON document that knows where it stands, so that each refusal names the file and the key. Keys match in
 * any letter case, and a key set to null counts as absent.
 */
public final class JsonValue {
    private static final int LONGEST_QUOTE = 40;

    private final Path source;
    private final String place;
    private final @Nullable Object value;

    JsonValue(Path source, String place, @Nullable Object value) {
        this.source = source;
        this.place = place;
        this.value = value;
    }

    /** The refusal of this value, for the caller to throw. */
    public InputException refusal(String cause, String fix) {
        return InputException.in(source, place.isEmpty() ? "" : "key " + place, cause, fix);
    }

    /** A refusal that does not know this value's place, with the place put first. */
    public InputException refusal(InputException elsewhere) {
        return new InputException(
                source + (place.isEmpty() ? "" : ", key " + place) + ": " + elsewhere.getMessage(), elsewhere);
    }

    /** Refuses a document whose key {@code format} holds another version. Call it before reading other keys. */
    public void requireFormat(int version) {
        find("format").filter(format -> format.number() != version).ifPresent(format -> {
            throw format.refusal(
                    "this release reads format " + version + " only", "Write " + version + ", or use a newer Scree");
        });
    }

    /** The value as maps, lists, text, numbers and booleans. */
    public @Nullable Object plain() {
        return value;
    }

    public boolean isObject() {
        return value instanceof Map;
    }

    public boolean isList() {
        return value instanceof List;
    }

    public boolean isText() {
        return value instanceof String;
    }

    /** The members of an object, in their order. */
    public Map<String, JsonValue> members() {
        Map<String, JsonValue> members = new LinkedHashMap<>();
        object().forEach((key, member) -> members.put(String.valueOf(key), member(key, member)));
        return members;
    }

    public Optional<JsonValue> find(String key) {
        JsonValue found = null;
        for (Map.Entry<?, ?> entry : object().entrySet()) {
            if (entry.getValue() != null && key.equalsIgnoreCase(String.valueOf(entry.getKey()))) {
                if (found != null) {
                    throw refusal("the key \"" + key + "\" appears twice, in different letter case", "Keep one");
                }
                found = member(entry.getKey(), entry.getValue());
            }
        }
        return Optional.ofNullable(found);
    }

    public JsonValue get(String key) {
        return find(key).orElseThrow(() -> refusal("the key \"" + key + "\" is missing", "Add it"));
    }

    /** Refuses any other key, offering the nearest allowed one. Call it first, so that a misspelling is not called missing. */
    public void allowOnly(String... keys) {
        members().forEach((key, member) -> {
            if (Arrays.stream(keys).noneMatch(key::equalsIgnoreCase)) {
                throw member.refusal(
                        "unknown key", Suggestions.fix(key, List.of(keys), "Use one of: " + String.join(", ", keys)));
            }
        });
    }

    public List<JsonValue> items() {
        if (!(value instanceof List<?> items)) {
            throw expected("a list in [ ]");
        }
        return IntStream.range(0, items.size())
                .mapToObj(index -> new JsonValue(source, place + "[" + index + "]", items.get(index)))
                .toList();
    }

    public String text() {
        if (value instanceof String text) {
            return text;
        }
        throw expected("text in quotes");
    }

    public boolean flag() {
        if (value instanceof Boolean flag) {
            return flag;
        }
        throw expected("true or false");
    }

    /** A finite number. */
    public double number() {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw expected("a finite number, with a decimal point and no quotes");
    }

    /** A number within inclusive bounds. */
    public double number(double minimum, double maximum) {
        double number = number();
        if (number < minimum || number > maximum) {
            throw expected("a number " + Numbers.range(minimum, maximum));
        }
        return number;
    }

    public double positive() {
        if (number() <= 0) {
            throw expected("a number above 0");
        }
        return number();
    }

    /** A whole number within inclusive bounds. */
    public int count(int minimum, int maximum) {
        double number = number(minimum, maximum);
        if (number != Math.rint(number)) {
            throw expected("a whole number");
        }
        return (int) number;
    }

    /** A list of finite numbers. */
    public double[] numbers() {
        return items().stream().mapToDouble(JsonValue::number).toArray();
    }

    public Vec3 vector() {
        double[] numbers = numbers();
        if (numbers.length != 3) {
            throw expected("a list of 3 numbers");
        }
        return Vec3.from(numbers, 0);
    }

    private Map<?, ?> object() {
        if (value instanceof Map<?, ?> map) {
            return map;
        }
        throw expected("an object in { }");
    }

    private JsonValue member(Object key, @Nullable Object member) {
        return new JsonValue(source, place.isEmpty() ? key.toString() : place + "." + key, member);
    }

    private InputException expected(String wanted) {
        String found = value instanceof Number ? value.toString() : JsonWriter.line(value);
        return refusal(
                "found " + (found.length() > LONGEST_QUOTE ? found.substring(0, LONGEST_QUOTE) + "..." : found),
                "Write " + wanted);
    }
}
