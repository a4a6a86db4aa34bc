package dev.scree.raster;

import dev.scree.files.Numbers;

/** A bar of a round length, with that length written above it. */
public final class ScaleBar {
    private static final double TICK = 3;
    private static final double THICKNESS = 1.6;

    private ScaleBar() {}

    /** Draws a bar of at most {@code longest} pixels that ends at {@code right}. */
    public static void draw(Picture picture, double metersPerPixel, double longest, double right, double y) {
        double meters = roundDown(longest * metersPerPixel);
        double left = right - meters / metersPerPixel;
        picture.line(THICKNESS, Picture.INK, left, y - TICK, left, y, right, y, right, y - TICK);
        new Lettering(Lettering.CAPTION.size(), false, Picture.INK)
                .drawRight(picture, length(meters), right + 1, y - 2.5 * TICK);
    }

    /** A length in the unit that suits it, such as "70 µm". */
    public static String length(double meters) {
        if (meters >= 1) {
            return Numbers.brief(meters) + " m";
        }
        return meters >= 1e-3 ? Numbers.brief(meters * 1e3) + " mm" : Numbers.brief(meters * 1e6) + " µm";
    }

    /** The largest of 1, 2 and 5 times a power of ten that does not exceed the value. */
    public static double roundDown(double value) {
        double power = Math.pow(10, Math.floor(Math.log10(value)));
        return power * (value >= 5 * power ? 5 : value >= 2 * power ? 2 : 1);
    }
}
