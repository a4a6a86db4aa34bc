package dev.scree.api.grain;

import dev.scree.api.internal.Require;

/**
 * A number that a {@link ShapeFamily} takes. Presets give its {@link Law}; each drawn value becomes ground truth.
 *
 * @param name its key in a preset, in camel case
 * @param aspect the switch that holds it at its median
 * @param fallback its value in a preset that does not name it
 * @param whole whether it counts something
 */
public record ShapeParameter(
        String name, Aspect aspect, double minimum, double maximum, double fallback, boolean whole) {
    public ShapeParameter {
        Require.that(Preset.isName(name), "a parameter's name must be an identifier, was " + name);
        Require.within("the fallback of " + name, fallback, minimum, maximum);
    }

    public static ShapeParameter number(String name, Aspect aspect, double minimum, double maximum, double fallback) {
        return new ShapeParameter(name, aspect, minimum, maximum, fallback, false);
    }

    public static ShapeParameter count(String name, Aspect aspect, int minimum, int maximum, int fallback) {
        return new ShapeParameter(name, aspect, minimum, maximum, fallback, true);
    }
}
