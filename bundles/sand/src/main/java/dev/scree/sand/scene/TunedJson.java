package dev.scree.sand.scene;

import dev.scree.api.Setting;
import dev.scree.files.JsonValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scene's JSON with the values that it runs with written in, for a file in any folder. */
final class TunedJson {
    /** A part of a vector, or an item of a list. */
    private static final Pattern PART = Pattern.compile("(.*)\\.([xyz]|\\d+)");

    private static final List<String> FILE_KEYS = List.of("file", "sieve", "preset");

    private final Map<String, @Nullable Object> top = new LinkedHashMap<>();
    private final Map<String, Map<String, @Nullable Object>> sections = new LinkedHashMap<>();

    TunedJson(JsonValue json) {
        json.members().forEach((name, value) -> {
            top.put(name, value.plain());
            if (value.isObject()) {
                Map<String, @Nullable Object> section = section(name);
                value.members().forEach((key, member) -> section.put(key, member.plain()));
            }
        });
    }

    Map<String, @Nullable Object> json() {
        return top;
    }

    /** Leaves what was not tuned as the file has it, so that defaults stay defaults. */
    void tune(SandScene scene) {
        Map<String, String> values = scene.values().asMap();
        for (Setting setting : scene.settings()) {
            String value = Objects.requireNonNull(values.get(setting.key()));
            Matcher part = PART.matcher(setting.key());
            if (value.equals(setting.defaultText())) {
                continue;
            }
            if (!part.matches()) {
                put(setting.key(), setting.kind() == Setting.Kind.CHOICE ? value : number(value));
            } else if (Character.isLetter(part.group(2).charAt(0))) {
                put(
                        part.group(1),
                        Stream.of(".x", ".y", ".z")
                                .map(axis -> number(Objects.requireNonNull(values.get(part.group(1) + axis))))
                                .toList());
            } else {
                List<Object> items = new ArrayList<>();
                while (values.containsKey(part.group(1) + "." + items.size())) {
                    items.add(number(Objects.requireNonNull(values.get(part.group(1) + "." + items.size()))));
                }
                put(part.group(1), items);
            }
        }
    }

    /** Makes the names of other files hold from a new folder. Both folders are absolute. */
    void move(Path from, Path to) {
        sections.values()
                .forEach(section -> section.replaceAll((key, value) -> {
                    if (!(value instanceof String name)
                            || !FILE_KEYS.contains(key.toLowerCase(Locale.ROOT))
                            || !Files.isRegularFile(from.resolve(name))) {
                        return value;
                    }
                    Path file = from.resolve(name).normalize();
                    return (file.startsWith(to) ? to.relativize(file) : file).toString();
                }));
    }

    /** The path is a setting's key, whose object's name may itself have dots. */
    void put(String path, Object value) {
        Optional<String> holder = Stream.concat(sections.keySet().stream(), Stream.of("air"))
                .filter(name -> path.regionMatches(true, 0, name + ".", 0, name.length() + 1))
                .max(Comparator.comparingInt(String::length));
        Map<String, @Nullable Object> target = holder.map(this::section).orElse(top);
        String key = path.substring(holder.map(name -> name.length() + 1).orElse(0));
        target.put(
                target.keySet().stream()
                        .filter(key::equalsIgnoreCase)
                        .findFirst()
                        .orElse(key),
                value);
    }

    private Map<String, @Nullable Object> section(String name) {
        Map<String, @Nullable Object> section = sections.computeIfAbsent(name, added -> new LinkedHashMap<>());
        top.put(name, section);
        return section;
    }

    private static Object number(String text) {
        double value = Double.parseDouble(text);
        return value == (int) value ? (Object) (int) value : (Object) value;
    }
}
