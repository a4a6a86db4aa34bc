package dev.scree.bulk.command;

import dev.scree.api.bulk.Calibration;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.cli.Console;
import dev.scree.files.JsonWriter;
import dev.scree.files.Numbers;
import dev.scree.files.UserFiles;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** The preset that a calibration writes. It extends the one that it started from. */
final class PresetFile {
    private static final int FORMAT = 1;
    private static final int LONGEST_STEM = 70;
    private static final int DIGITS_TO_MM = 3;

    private final Preset start;
    private final String engine;
    private final String parent;
    private final Path path;

    PresetFile(String typed, Preset start, Path folder, String engine, PresetCatalog catalog, Console console) {
        this.start = start;
        this.engine = engine;
        String name =
                start.name().substring(0, Math.min(LONGEST_STEM, start.name().length())) + "_"
                        + engine.replaceAll("\\W", "_");
        Path source = console.resolve(typed);
        // A built-in name wins over a file of that name.
        boolean builtIn = !Files.isRegularFile(source)
                || (typed.equalsIgnoreCase(start.name()) && catalog.names().contains(start.name()));
        if (builtIn) {
            parent = start.name();
            path = folder.resolve(name + ".json");
            return;
        }
        try {
            Path from = folder.toRealPath();
            Path to = source.toAbsolutePath()
                    .resolveSibling("")
                    .toRealPath()
                    .resolve(String.valueOf(source.getFileName()));
            parent = "./" + from.relativize(to);
            // The new file must never replace the one that it extends.
            path = folder.resolve(name + (from.resolve(name + ".json").equals(to) ? "_2.json" : ".json"));
        } catch (IOException failure) {
            throw UserFiles.unreadable(source, failure);
        }
    }

    Path path() {
        return path;
    }

    void write(Calibration.Trial trial, double targetDeg) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("extends", parent);
        json.put(
                "description",
                start.name() + ", calibrated in " + engine + " to " + Numbers.brief(targetDeg)
                        + " degrees; it stood at "
                        + PourArguments.degrees(trial.repose().meanDeg()));
        json.put("staticFriction", trial.material().staticFriction());
        json.put("dynamicFriction", trial.material().dynamicFriction());
        json.put(
                "rollingResistanceMm",
                BigDecimal.valueOf(trial.material().rollingResistanceM())
                        .movePointRight(DIGITS_TO_MM)
                        .doubleValue());
        JsonWriter.save(json, path);
    }
}
