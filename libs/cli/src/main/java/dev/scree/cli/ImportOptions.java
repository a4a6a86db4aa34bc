package dev.scree.cli;

import dev.scree.api.Settings;
import dev.scree.files.Imports;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for what URDF, MJCF and mesh files do not say themselves, as a mixin. */
public final class ImportOptions {
    @Option(
            names = "--package",
            paramLabel = "NAME=DIR",
            description = "URDF: where package://NAME lies. May be repeated.")
    private Map<String, Path> packages = new LinkedHashMap<>();

    @Option(names = "--fixed-base", description = "URDF and MJCF: anchor the robot to the world.")
    private boolean fixedBase;

    @Option(
            names = "--unit",
            paramLabel = "UNIT",
            description = "Meshes: m, cm, mm, um, in, or a length in m (default: m).")
    private @Nullable String unit;

    @Option(names = "--up", paramLabel = "AXIS", description = "Meshes: x, y or z (default: y for glTF, and else z).")
    private @Nullable String up;

    @Option(names = "--density", paramLabel = "KG/M3", description = "Meshes: the density (default: 1000).")
    private @Nullable Double density;

    @Option(names = "--mass", paramLabel = "KG", description = "Meshes: the mass, in place of a density.")
    private @Nullable Double mass;

    public ImportOptions() {}

    public Settings settings() {
        return new Imports(
                        packages,
                        fixedBase,
                        Optional.ofNullable(unit),
                        Optional.ofNullable(up),
                        Optional.ofNullable(density),
                        Optional.ofNullable(mass))
                .toSettings();
    }
}
