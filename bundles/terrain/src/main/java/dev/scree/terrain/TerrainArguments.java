package dev.scree.terrain;

import dev.scree.api.InputException;
import dev.scree.api.Settings;
import dev.scree.api.grain.Moisture;
import dev.scree.api.sand.SandDevice;
import dev.scree.api.sand.SandOptions;
import dev.scree.cli.Ranges;
import dev.scree.cli.ThreadsOption;
import dev.scree.files.Numbers;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code scree terrain} takes. */
@CommandLine.Command(
        name = "terrain",
        description = {TerrainCommand.PURPOSE, "Writes terrain.json, and a plot of the fit as fit.png."},
        footer = {
            "  scree terrain lunar_regolith --gravity moon --state packed",
            "  scree terrain --plate-test press.csv --plate-diameter 0.1"
        })
final class TerrainArguments {
    private static final Map<String, Double> WORLDS = Map.of("earth", 9.81, "moon", 1.62, "mars", 3.71);

    /** How the bed is made. */
    enum State {
        LOOSE,
        PACKED
    }

    @Parameters(paramLabel = "PRESET", arity = "0..1", description = "A preset's name or file.")
    @Nullable
    String preset;

    @Option(
            names = "--plate-test",
            paramLabel = "FILE.csv",
            description = "Fit this table of depth_m and force_n, in place of a preset.")
    @Nullable
    Path plateTest;

    @Option(names = "--plate-diameter", paramLabel = "M", description = "Of the round plate of --plate-test, in m.")
    @Nullable
    Double plateDiameter;

    @Option(names = "--moisture", paramLabel = "STATE", description = "dry, damp, wet or saturated (default: dry).")
    @Nullable
    Moisture moisture;

    @Option(names = "--state", paramLabel = "loose|packed", description = "As poured, or tapped down (default: loose).")
    @Nullable
    State state;

    @Option(names = "--gravity", paramLabel = "G", description = "In m/s2, or earth, moon or mars (default: earth).")
    String gravity = "earth";

    @Option(
            names = "--repose",
            paramLabel = "DEG",
            description = "The angle of repose to match (default: the preset's own).")
    @Nullable
    Double repose;

    @Option(
            names = "--bulk-density",
            paramLabel = "KG/M3",
            description = "That of a loose fill (default: the preset's own, or 1500 for a plate test).")
    @Nullable
    Double bulkDensity;

    @Option(
            names = "--friction",
            paramLabel = "MU",
            description = "Between a foot and the ground of --plate-test (default: 0.5).")
    @Nullable
    Double friction;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the grains' sizes and places (default: 1).")
    int seed = 1;

    @Option(
            names = "--device",
            paramLabel = "cpu|cuda|java",
            description = "What steps the grains (default: cpu, where it was built).")
    @Nullable
    SandDevice device;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: output/NAME-terrain).")
    @Nullable
    Path out;

    @Mixin
    ThreadsOption threads;

    /** Refuses what is out of range, and what does not apply. */
    void check() {
        if ((preset == null) == (plateTest == null)) {
            throw new InputException("Name a preset, or give --plate-test FILE.csv, and not both.");
        }
        if (preset == null && (moisture != null || state != null || repose != null)) {
            throw new InputException(
                    "--moisture, --state and --repose are for a preset. A plate test shows the ground as it was.");
        }
        if (preset != null && (plateDiameter != null || friction != null)) {
            throw new InputException("--plate-diameter and --friction are for --plate-test. Leave them out.");
        }
        if (plateTest != null && plateDiameter == null) {
            throw new InputException("--plate-test needs --plate-diameter, in m.");
        }
        Optional.ofNullable(plateDiameter).ifPresent(given -> Ranges.number("--plate-diameter", given, 0.001, 2));
        Optional.ofNullable(repose).ifPresent(given -> Ranges.number("--repose", given, 15, 45));
        Optional.ofNullable(bulkDensity).ifPresent(given -> Ranges.number("--bulk-density", given, 20, 10_000));
        Optional.ofNullable(friction).ifPresent(given -> Ranges.number("--friction", given, 0, 2));
        Ranges.count("--seed", seed, 0, Integer.MAX_VALUE);
    }

    double gravityMps2() {
        return Ranges.number(
                "--gravity",
                Optional.ofNullable(WORLDS.get(gravity.toLowerCase(Locale.ROOT)))
                        .or(() -> Numbers.plain(gravity))
                        .orElseThrow(() -> new InputException("--gravity cannot be \"" + gravity
                                + "\". Use a number in m/s2, or earth, moon or mars.")),
                0.01,
                25);
    }

    SandOptions.Builder options() {
        SandOptions.Builder options =
                SandOptions.builder().threads(threads.count()).settings(Settings.NONE.with("seed", seed));
        Optional.ofNullable(device).ifPresent(options::device);
        return options;
    }
}
