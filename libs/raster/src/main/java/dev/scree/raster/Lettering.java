package dev.scree.raster;

import java.util.ArrayList;
import java.util.List;

/**
 * A way of writing on pictures.
 *
 * @param size the height of capitals, in pixels
 */
public record Lettering(double size, boolean bold, int color) {
    public static final Lettering TITLE = new Lettering(17, true, Picture.INK);
    public static final Lettering LABEL = new Lettering(12, true, Picture.INK);
    public static final Lettering CAPTION = new Lettering(11, false, Picture.FAINT_INK);

    private static final double LETTER_GAP = 1.25;
    private static final String ELLIPSIS = "...";

    /** In pixels. */
    public double width(String text) {
        return Glyphs.of(text).stream().mapToDouble(this::advance).sum();
    }

    /** The text, or as much of its start as fits before an ellipsis. */
    public String fitted(String text, double room) {
        if (width(text) <= room) {
            return text;
        }
        int end = 0;
        while (width(text.substring(0, end + 1) + ELLIPSIS) <= room) {
            end++;
        }
        return text.substring(0, end) + ELLIPSIS;
    }

    public void draw(Picture picture, String text, double left, double baseline) {
        List<double[]> lines = new ArrayList<>();
        double x = left + unit();
        for (Glyphs.Glyph glyph : Glyphs.of(text)) {
            for (double[] stroke : glyph.strokes()) {
                double[] line = new double[stroke.length];
                for (int i = 0; i < line.length; i += 2) {
                    line[i] = x + stroke[i] * unit();
                    line[i + 1] = baseline - 0.5 - stroke[i + 1] * unit();
                }
                lines.add(line);
            }
            x += advance(glyph);
        }
        picture.strokes(lines, weight() * unit(), color);
    }

    public void drawCentered(Picture picture, String text, double center, double baseline) {
        draw(picture, text, center - width(text) / 2, baseline);
    }

    public void drawRight(Picture picture, String text, double right, double baseline) {
        draw(picture, text, right - width(text), baseline);
    }

    private double advance(Glyphs.Glyph glyph) {
        return (glyph.width() + weight() + LETTER_GAP) * unit();
    }

    private double weight() {
        return bold ? 1.5 : 1.15;
    }

    private double unit() {
        return size / Glyphs.CAPITAL_HEIGHT;
    }
}
