package dev.scree.usd.layer;

import java.util.List;

/** An array of strings, tokens or asset paths, or one or more path expressions. */
public record Texts(ValueType type, boolean isArray, List<String> items) {
    /** A {@code token[]}. */
    public static Texts tokens(String... items) {
        return new Texts(ValueType.TOKEN, true, List.of(items));
    }
}
