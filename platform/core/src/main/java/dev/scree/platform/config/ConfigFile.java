package dev.scree.platform.config;

import dev.scree.api.InputException;
import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.files.UserFiles;
import dev.scree.jobs.SettingRules;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code .cfg} file: one {@code key = value} a line, with {@code #} before a comment. */
final class ConfigFile {
    private static final int MEGABYTES = 1;
    private static final Pattern COMMENT = Pattern.compile("^\\s*!.*|(^|\\s)#.*");
    private static final Pattern ENTRY = Pattern.compile("([^=:\\s]+)\\s*[=:]\\s*([\"']?)(.*)\\2");

    /** A number with a decimal comma, unless the comma could group thousands. */
    private static final Pattern DECIMAL_COMMA =
            Pattern.compile("(?![-+]?[1-9]\\d{0,2},\\d{3}$)[-+]?\\d+,\\d+([eE][-+]?\\d+)?");

    private ConfigFile() {}

    /**
     * The values under their declared keys. A key may start with the engine's id, as in {@code --set}.
     *
     * @throws InputException if a line is no entry, repeats a key, or holds what the engine does not take
     */
    static Map<String, String> read(Path file, String engineId, List<Setting> declared) {
        Map<String, String> values = new TreeMap<>();
        List<String> lines = UserFiles.readText(file, MEGABYTES).lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            String line = COMMENT.matcher(lines.get(index)).replaceFirst("").strip();
            try {
                if (!line.isEmpty()) {
                    add(SettingRules.check(engineId, declared, entry(line, engineId)), values);
                }
            } catch (InputException wrong) {
                throw new InputException(file + ", line " + (index + 1) + ": " + wrong.getMessage(), wrong);
            }
        }
        return values;
    }

    private static Settings entry(String line, String engineId) {
        Matcher entry = ENTRY.matcher(line);
        if (!entry.matches()) {
            throw new InputException("this is no setting. Write it as key = value, or start it with #.");
        }
        String key = entry.group(1).replaceFirst("(?i)^" + Pattern.quote(engineId + "."), "");
        String value = entry.group(3);
        return Settings.NONE.with(key, DECIMAL_COMMA.matcher(value).matches() ? value.replace(',', '.') : value);
    }

    private static void add(Settings entry, Map<String, String> values) {
        entry.asMap().forEach((key, value) -> {
            if (values.put(key, value) != null) {
                throw new InputException(key + " is set twice. Remove one of the lines.");
            }
        });
    }
}
