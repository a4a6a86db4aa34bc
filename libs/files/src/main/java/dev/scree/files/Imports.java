package dev.scree.files;

import dev.scree.api.InputException;
import dev.scree.api.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What a user says about files that do not say it themselves.
 *
 * @param packages the folders of ROS packages, by name
 * @param unit a unit of length by name, or as a number of m
 */
public record Imports(
        Map<String, Path> packages,
        boolean fixedBase,
        Optional<String> unit,
        Optional<String> up,
        Optional<Double> densityKgM3,
        Optional<Double> massKg) {
    public static final String PACKAGE = "package";
    public static final String FIXED_BASE = "fixed-base";
    public static final String UNIT = "unit";
    public static final String UP = "up";
    public static final String DENSITY = "density";
    public static final String MASS = "mass";

    public static Imports of(Settings settings) {
        Map<String, String> values = settings.asMap();
        Map<String, Path> packages = new TreeMap<>();
        values.forEach((key, value) -> {
            if (key.startsWith(PACKAGE + ".")) {
                packages.put(key.substring(PACKAGE.length() + 1), Path.of(value));
            }
        });
        return new Imports(
                packages,
                settings.flag(FIXED_BASE, false),
                Optional.ofNullable(values.get(UNIT)),
                Optional.ofNullable(values.get(UP)),
                Optional.ofNullable(values.get(DENSITY)).map(Double::valueOf),
                Optional.ofNullable(values.get(MASS)).map(Double::valueOf));
    }

    /** Refuses by name what is out of range. */
    public Settings toSettings() {
        Map<String, String> values = new HashMap<>();
        packages.forEach((name, folder) -> {
            if (!Files.isDirectory(folder)) {
                throw InputException.in(folder, "", "no such folder for the package " + name, "Check the path");
            }
            values.put(PACKAGE + "." + name, folder.toString());
        });
        if (fixedBase) {
            values.put(FIXED_BASE, "true");
        }
        metersPerUnit().ifPresent(metres -> values.put(UNIT, metres.toString()));
        upAxis().ifPresent(axis -> values.put(UP, axis));
        if (densityKgM3.isPresent() && massKg.isPresent()) {
            throw new InputException("Both a density and a mass are given. Keep one of them.");
        }
        densityKgM3.ifPresent(value -> values.put(DENSITY, positive(DENSITY, value, "kg/m3")));
        massKg.ifPresent(value -> values.put(MASS, positive(MASS, value, "kg")));
        return Settings.of(values);
    }

    public Optional<Double> metersPerUnit() {
        return unit.map(text -> LengthUnit.of(text)
                .map(named -> named.toMetres(1))
                .or(() -> Numbers.plain(text).filter(metres -> metres >= 1e-9 && metres <= 1e6))
                .orElseThrow(() -> new InputException(
                        "The unit cannot be \"" + text + "\". Use m, cm, mm, um or in, or its length in m.")));
    }

    /** X, Y or Z. */
    public Optional<String> upAxis() {
        return up.map(text -> Stream.of("X", "Y", "Z")
                .filter(text.strip()::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new InputException("The up axis cannot be \"" + text + "\". Use x, y or z.")));
    }

    private static String positive(String name, double value, String unit) {
        if (!(value >= 1e-12 && value <= 1e12)) {
            throw new InputException(
                    "The " + name + " cannot be " + Numbers.brief(value) + ". Give a positive number of " + unit + ".");
        }
        return Double.toString(value);
    }
}
