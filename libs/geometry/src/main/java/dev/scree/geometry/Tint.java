package dev.scree.geometry;

import dev.scree.api.scene.Body;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Visual;

/** Colours for formats whose viewers show the numbers as they are. */
public final class Tint {
    private Tint() {}

    /** The colour of a body's first visual; grey without one. */
    public static Color of(Body body) {
        return body.visuals().stream().findFirst().map(Visual::color).orElse(Color.GREY);
    }

    /** Red, green and blue in sRGB, from 0 to 1, with spaces between. */
    public static String text(Color color) {
        return encoded(color.red()) + " " + encoded(color.green()) + " " + encoded(color.blue());
    }

    private static double encoded(double channel) {
        double linear = channel > 0 ? Math.min(channel, 1) : 0;
        double shown = linear <= 0.0031308 ? 12.92 * linear : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055;
        return Math.round(1000 * shown) / 1000.0;
    }
}
