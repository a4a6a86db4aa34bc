package dev.scree.export;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import dev.scree.api.export.ExportOptions;
import dev.scree.files.JsonReader;
import dev.scree.files.OwnFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** What an export's files are named after. Two assets of different names never share it in one folder. */
final class ExportName {
    /** In bytes, which is what file systems count. */
    private static final int LONGEST = 120;

    private ExportName() {}

    static String of(Asset asset, ExportOptions options, Path folder) {
        String stem = stemOf(String.valueOf(asset.file().getFileName()));
        String wanted = options.name().orElse(stem);
        String name = wanted.isEmpty() ? "_" : wanted.replaceAll("(?U)[^\\w-]", "_");
        while (name.getBytes(StandardCharsets.UTF_8).length > LONGEST) {
            name = name.substring(0, name.offsetByCodePoints(name.length(), -1));
        }
        return options.name().isEmpty() && isTaken(name, stem, folder)
                ? name + "-" + Integer.toHexString(stem.hashCode())
                : name;
    }

    /** Whether the folder holds a manifest of that name, from an asset of another. */
    private static boolean isTaken(String name, String stem, Path folder) {
        for (Path manifest : OwnFiles.matching(folder, name + ".*.json")) {
            try {
                if (!stemOf(JsonReader.read(manifest).get("source").text()).equals(stem)) {
                    return true;
                }
            } catch (InputException noManifest) {
                // It is the user's, and is guarded as all their files are.
            }
        }
        return false;
    }

    private static String stemOf(String fileName) {
        return fileName.replaceFirst("\\.[^.]*$", "");
    }
}
