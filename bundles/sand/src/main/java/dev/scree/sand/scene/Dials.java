package dev.scree.sand.scene;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.jobs.SettingRules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The values of a scene that can change while it runs. Reading one declares it, and gives the user's value if there is one. */
final class Dials {
    private final Map<String, String> chosen = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<Setting> settings = new ArrayList<>();
    private final Map<String, String> values = new LinkedHashMap<>();

    Dials(Settings overrides) {
        chosen.putAll(overrides.asMap());
    }

    String read(Setting.Builder builder, String written) {
        Setting setting = builder.defaultText(written).build();
        String text = chosen.get(setting.key());
        String value = text == null
                ? written
                : check(List.of(setting), Settings.NONE.with(setting.key(), text))
                        .choice(setting.key(), written);
        settings.add(setting);
        values.put(setting.key(), value);
        return value;
    }

    /** Refuses a chosen value that nothing has read. */
    void requireAllUsed() {
        check(settings, Settings.of(chosen));
    }

    List<Setting> settings() {
        return List.copyOf(settings);
    }

    Settings values() {
        return Settings.of(values);
    }

    private static Settings check(List<Setting> declared, Settings given) {
        return SettingRules.check("scene", "", declared, given);
    }
}
