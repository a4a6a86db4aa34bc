package dev.scree.usd.pack;

import dev.scree.usd.author.Specs;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.Texts;
import dev.scree.usd.layer.TypedValues;
import dev.scree.usd.layer.ValueType;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Turns numbers and words by column name into attributes of one namespace, or into a dictionary. */
final class GroundTruth {
    private static final Pattern UNFIT_FOR_NAMES = Pattern.compile("[^A-Za-z0-9_]|^(?=[0-9]|$)");

    private final String namespace;
    private final Set<String> leftOut;
    private final Map<String, String> attributeNames = new HashMap<>();

    /** @param leftOut columns that the pack states elsewhere */
    GroundTruth(String namespace, String... leftOut) {
        this.namespace = namespace;
        this.leftOut = Set.of(leftOut);
    }

    static Map<String, Object> dictionary(Map<?, ?> columns) {
        Map<String, Object> dictionary = new TreeMap<>();
        columns.forEach((key, value) -> dictionary.put(
                key.toString(), value instanceof Map<?, ?> nested ? dictionary(nested) : usdValue(value)));
        return dictionary;
    }

    void addTo(PrimSpec prim, Map<String, Object> columns) {
        columns.forEach((column, original) -> {
            if (!leftOut.contains(column)) {
                Object value = usdValue(original);
                prim.add(Specs.custom(attributeName(column), TypedValues.typeName(value), value));
            }
        });
    }

    private String attributeName(String column) {
        String name = attributeNames.get(column);
        if (name == null) {
            StringBuilder unique = new StringBuilder(namespace)
                    .append(UNFIT_FOR_NAMES.matcher(column).replaceAll("_"));
            while (attributeNames.containsValue(unique.toString())) {
                unique.append('_');
            }
            name = unique.toString();
            attributeNames.put(column, name);
        }
        return name;
    }

    private static Object usdValue(Object value) {
        if (value instanceof Integer || value instanceof Long || value instanceof Double || value instanceof Boolean) {
            return value;
        }
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        if (value instanceof Collection<?> items) {
            return !items.isEmpty() && items.stream().allMatch(Number.class::isInstance)
                    ? Numeric.of(
                            ValueType.DOUBLE,
                            true,
                            items.stream()
                                    .mapToDouble(item -> ((Number) item).doubleValue())
                                    .toArray())
                    : new Texts(
                            ValueType.STRING,
                            true,
                            items.stream().map(String::valueOf).toList());
        }
        return value.toString();
    }
}
