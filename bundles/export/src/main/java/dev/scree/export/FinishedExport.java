package dev.scree.export;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import dev.scree.api.export.Exported;
import dev.scree.api.export.UnitScale;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.files.Numbers;
import dev.scree.files.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A finished export, and its manifest.
 *
 * @param names of all files, relative to the folder
 */
record FinishedExport(
        String formatId,
        String source,
        Path folder,
        String mainName,
        List<String> names,
        UnitScale scale,
        Map<String, Object> settings,
        List<String> notes)
        implements Exported {
    private static final int FORMAT = 1;
    private static final int DIGITS = 6;
    private static final Pattern PLAIN =
            Pattern.compile("[\\w-][\\w.-]*(/[\\w-][\\w.-]*){0,8}", Pattern.UNICODE_CHARACTER_CLASS);

    /** Whether a name stays within its folder. */
    static boolean isPlain(String name) {
        return PLAIN.matcher(name).matches();
    }

    static String describe(UnitScale scale) {
        if (scale.equals(UnitScale.REAL)) {
            return "Units are real: nothing is scaled.";
        }
        return "Units are scaled: lengths x " + factor(scale.length()) + ", masses x " + factor(scale.mass())
                + ", inertias x " + factor(scale.mass() * scale.length() * scale.length()) + ", time x "
                + factor(scale.time()) + ", gravity x " + factor(scale.length() / (scale.time() * scale.time())) + ".";
    }

    private static String factor(double value) {
        return Numbers.significant(value, DIGITS);
    }

    @Override
    public Path file() {
        return folder.resolve(mainName);
    }

    @Override
    public List<Path> files() {
        return names.stream().map(folder::resolve).toList();
    }

    @Override
    public String units() {
        return describe(scale);
    }

    @Override
    public Map<String, Object> manifest() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("to", formatId);
        json.put("source", source);
        json.put("file", mainName);
        json.put("lengthScale", scale.length());
        json.put("massScale", scale.mass());
        json.put("timeScale", scale.time());
        json.put("settings", settings);
        json.put("notes", notes);
        json.put("files", names);
        return json;
    }

    /** The files of an earlier export that this one lacks. Left in place, they would load as bodies of the new scene. */
    List<Path> outdatedBy(Path earlierManifest) {
        if (!Files.isRegularFile(earlierManifest)) {
            return List.of();
        }
        JsonValue earlier = JsonReader.read(earlierManifest);
        if (earlier.get("format").number() > FORMAT) {
            throw InputException.in(
                    earlierManifest, "format", "a newer Scree wrote this export", "Choose another --out");
        }
        Set<String> kept = Set.copyOf(names);
        return earlier.get("files").items().stream()
                .map(JsonValue::text)
                .filter(name -> isPlain(name) && !kept.contains(name))
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .toList();
    }

    /** Refuses to replace a file that the asset is made of. */
    void requireApartFrom(Asset asset) {
        List<Path> sources =
                Stream.concat(Stream.of(asset.file()), asset.layers().stream()).toList();
        for (Path file : files()) {
            for (Path source : sources) {
                try {
                    if (Files.exists(file) && Files.exists(source) && Files.isSameFile(file, source)) {
                        throw InputException.in(
                                file, "", "the export would replace a part of the asset", "Choose another --out");
                    }
                } catch (IOException failure) {
                    throw UserFiles.unreadable(file, failure);
                }
            }
        }
    }
}
