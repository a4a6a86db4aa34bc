package dev.scree.usd.layer;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Lenient views of values. Each is empty when the value is absent, blocked or of another kind. */
public final class UsdValues {
    private UsdValues() {}

    /** Any single number; a bool is 0 or 1. */
    public static OptionalDouble number(@Nullable Object value) {
        if (value instanceof Number number) {
            return OptionalDouble.of(number.doubleValue());
        }
        if (value instanceof Boolean flag) {
            return OptionalDouble.of(flag ? 1 : 0);
        }
        return value instanceof Numeric numeric
                        && !numeric.isArray()
                        && numeric.type().width() == 1
                ? OptionalDouble.of(numeric.doubles()[0])
                : OptionalDouble.empty();
    }

    /** A string, token or asset path. */
    public static Optional<String> text(@Nullable Object value) {
        if (value instanceof Token token) {
            return Optional.of(token.text());
        }
        if (value instanceof AssetPath asset) {
            return Optional.of(asset.path());
        }
        return value instanceof String text ? Optional.of(text) : Optional.empty();
    }

    /** An array of strings, tokens or asset paths. */
    public static List<String> texts(@Nullable Object value) {
        return value instanceof Texts texts ? texts.items() : List.of();
    }

    /** A dictionary. */
    @SuppressWarnings("unchecked") // Every map in a layer has string keys.
    public static Map<String, Object> dictionary(@Nullable Object value) {
        return value instanceof Map<?, ?> map ? (Map<String, Object>) map : Map.of();
    }
}
