package dev.scree.checks;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.files.Numbers;
import java.util.Arrays;
import java.util.List;

/** A number of a suite that users may change: its setting and its default, stated once. */
public record Threshold(Setting setting, double standard) {
    public static Threshold number(String key, double standard, String description) {
        return of(Setting.builder(key, Setting.Kind.NUMBER, description), standard);
    }

    public static Threshold length(String key, double standardM, String description) {
        return of(Setting.builder(key, Setting.Kind.LENGTH, description), standardM);
    }

    public static Threshold time(String key, double standardSeconds, String description) {
        return of(Setting.builder(key, Setting.Kind.TIME, description), standardSeconds);
    }

    public static Threshold of(Setting.Builder setting, double standard) {
        return new Threshold(setting.defaultText(Numbers.brief(standard)).build(), standard);
    }

    public static List<Setting> settings(Threshold... thresholds) {
        return Arrays.stream(thresholds).map(Threshold::setting).toList();
    }

    /** The user's value, or else the default. */
    public double in(Settings chosen) {
        return chosen.number(setting.key(), standard);
    }
}
