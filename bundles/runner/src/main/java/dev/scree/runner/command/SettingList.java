package dev.scree.runner.command;

import dev.scree.api.Setting;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Shows the settings of an engine or a suite. */
final class SettingList {
    private SettingList() {}

    static List<Map<String, Object>> json(List<Setting> settings) {
        return settings.stream()
                .map(setting -> {
                    Map<String, Object> json = new LinkedHashMap<>();
                    json.put("key", setting.key());
                    json.put("kind", setting.kind().name().toLowerCase(Locale.ROOT));
                    json.put("default", setting.defaultText());
                    json.put("choices", setting.choices());
                    json.put("description", setting.description());
                    return json;
                })
                .toList();
    }

    static void print(String owner, List<Setting> settings, PrintWriter out) {
        for (Setting setting : settings) {
            String standard = setting.defaultText().isEmpty() ? "" : "  (default: " + setting.defaultText() + ")";
            out.println("  " + owner + "." + setting.key() + "=" + placeholder(setting) + standard);
            out.println("      " + setting.description());
        }
        out.println();
    }

    private static String placeholder(Setting setting) {
        return switch (setting.kind()) {
            case LENGTH -> "METRES";
            case SPEED -> "M/S";
            case TIME -> "SECONDS";
            case NUMBER -> "NUMBER";
            case COUNT -> "N";
            case FLAG -> "true|false";
            case PATH -> "PATH";
            case CHOICE -> String.join("|", setting.choices());
        };
    }
}
