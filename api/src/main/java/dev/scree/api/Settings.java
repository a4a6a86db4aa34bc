package dev.scree.api;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The values that a user chose, by key. Keys that are absent keep their owner's default. Values are held as text and
 * have been checked against their {@link Setting} before an engine or a suite sees them.
 */
public final class Settings {
    public static final Settings NONE = new Settings(Map.of());

    private final Map<String, String> values;

    private Settings(Map<String, String> values) {
        this.values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    public static Settings of(Map<String, String> values) {
        return new Settings(values);
    }

    /** A copy with one value added or replaced. */
    public Settings with(String key, Object value) {
        Map<String, String> changed = new TreeMap<>(values);
        changed.put(key, String.valueOf(value));
        return new Settings(changed);
    }

    /** The values, sorted by key. */
    public Map<String, String> asMap() {
        return values;
    }

    public boolean has(String key) {
        return values.containsKey(key);
    }

    public double number(String key, double fallback) {
        String text = values.get(key);
        return text == null ? fallback : Double.parseDouble(text);
    }

    public int count(String key, int fallback) {
        String text = values.get(key);
        return text == null ? fallback : Integer.parseInt(text);
    }

    public boolean flag(String key, boolean fallback) {
        String text = values.get(key);
        return text == null ? fallback : Boolean.parseBoolean(text);
    }

    public String choice(String key, String fallback) {
        return values.getOrDefault(key, fallback);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
