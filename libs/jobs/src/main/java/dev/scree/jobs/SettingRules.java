package dev.scree.jobs;

import dev.scree.api.InputException;
import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.files.Numbers;
import dev.scree.files.Suggestions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Holds users' values to the settings that an engine or a suite declares. */
public final class SettingRules {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

    private SettingRules() {}

    /**
     * The same values under their declared keys and in their standard spelling.
     *
     * @throws InputException if a key is unknown, or a value is not of its kind or out of range
     */
    public static Settings check(String owner, List<Setting> declared, Settings given) {
        return check(owner, owner + ".", declared, given);
    }

    /** The same, where users write this before each key. */
    public static Settings check(String owner, String prefix, List<Setting> declared, Settings given) {
        Map<String, String> checked = new LinkedHashMap<>();
        given.asMap().forEach((key, text) -> {
            Setting setting = declared.stream()
                    .filter(candidate -> candidate.key().equalsIgnoreCase(key))
                    .findFirst()
                    .orElseThrow(() -> unknown(owner, key, declared));
            checked.put(setting.key(), standard(prefix, setting, text.strip()));
        });
        return Settings.of(checked);
    }

    private static InputException unknown(String owner, String key, List<Setting> declared) {
        List<String> keys = declared.stream().map(Setting::key).toList();
        String all = keys.isEmpty() ? "It has no settings." : "Use one of: " + String.join(", ", keys) + ".";
        return new InputException(owner + " has no setting \"" + key + "\". " + Suggestions.fix(key, keys, all));
    }

    private static String standard(String prefix, Setting setting, String text) {
        if (setting.kind() == Setting.Kind.PATH) {
            return text;
        }
        String refused = prefix + setting.key() + " cannot be \"" + text + "\". Use ";
        if (setting.kind() == Setting.Kind.FLAG || setting.kind() == Setting.Kind.CHOICE) {
            List<String> words = setting.kind() == Setting.Kind.FLAG ? List.of("true", "false") : setting.choices();
            return words.stream()
                    .filter(text::equalsIgnoreCase)
                    .findFirst()
                    .orElseThrow(() -> new InputException(refused + String.join(" or ", words) + "."));
        }
        boolean whole = setting.kind() == Setting.Kind.COUNT;
        double maximum = whole ? Math.min(setting.maximum(), Integer.MAX_VALUE) : setting.maximum();
        double value = NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
        if (!(value >= setting.minimum() && value <= maximum) || (whole && value != Math.rint(value))) {
            throw new InputException(refused + (whole ? "a whole number " : "a number ")
                    + Numbers.range(setting.minimum(), maximum) + ".");
        }
        if (setting.kind() == Setting.Kind.TIME && value <= 0) {
            throw new InputException(refused + "a time above 0 s.");
        }
        return whole ? Integer.toString((int) value) : Double.toString(value);
    }
}
