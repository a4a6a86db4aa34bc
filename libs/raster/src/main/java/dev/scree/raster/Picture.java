package dev.scree.raster;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A grid of opaque sRGB pixels to draw on. Colours are 0xRRGGBB, y runs down, and drawing is clipped to the edges. */
public final class Picture {
    /** The colour of sheets. */
    public static final int PAPER = 0xFFFFFF;
    /** The colour of titles. */
    public static final int INK = 0x1F2630;
    /** The colour of captions. */
    public static final int FAINT_INK = 0x5C6673;

    private final int width;
    private final int height;
    private final int[] pixels;

    /** A blank sheet. */
    public Picture(int width, int height) {
        this.width = width;
        this.height = height;
        pixels = new int[Math.multiplyExact(width, height)];
        Arrays.fill(pixels, PAPER);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int get(int x, int y) {
        return pixels[y * width + x];
    }

    int[] pixels() {
        return pixels;
    }

    void set(int x, int y, int color) {
        pixels[y * width + x] = color;
    }

    /** Lays a colour over a rectangle, with an opacity from 0 to 1. */
    public void fill(int left, int top, int wide, int high, int color, double opacity) {
        for (int y = Math.max(0, top); y < Math.min(height, top + high); y++) {
            for (int x = Math.max(0, left); x < Math.min(width, left + wide); x++) {
                blend(x, y, color, opacity);
            }
        }
    }

    public void paste(Picture other, int left, int top) {
        for (int y = Math.max(0, top); y < Math.min(height, top + other.height); y++) {
            for (int x = Math.max(0, left); x < Math.min(width, left + other.width); x++) {
                set(x, y, other.get(x - left, y - top));
            }
        }
    }

    /** Draws a smooth line with round ends through points given as x, y, x, y and so on. */
    public void line(double thickness, int color, double... points) {
        strokes(List.of(points), thickness, color);
    }

    /** Draws several lines as one figure, so that they do not darken where they meet. */
    void strokes(List<double[]> lines, double thickness, int color) {
        Map<Integer, Double> coverage = new HashMap<>();
        for (double[] points : lines) {
            for (int i = 0; i + 3 < points.length; i += 2) {
                cover(points[i], points[i + 1], points[i + 2], points[i + 3], thickness / 2, coverage);
            }
        }
        coverage.forEach((pixel, opacity) -> blend(pixel % width, pixel / width, color, opacity));
    }

    private void cover(double x0, double y0, double x1, double y1, double radius, Map<Integer, Double> coverage) {
        double dx = x1 - x0;
        double dy = y1 - y0;
        double lengthSquared = Math.max(dx * dx + dy * dy, Double.MIN_NORMAL);
        double reach = radius + 1;
        for (int y = (int) Math.max(0, Math.min(y0, y1) - reach); y < Math.min(height, Math.max(y0, y1) + reach); y++) {
            for (int x = (int) Math.max(0, Math.min(x0, x1) - reach);
                    x < Math.min(width, Math.max(x0, x1) + reach);
                    x++) {
                double along = Math.max(0, Math.min(1, ((x + 0.5 - x0) * dx + (y + 0.5 - y0) * dy) / lengthSquared));
                double offX = x + 0.5 - x0 - along * dx;
                double offY = y + 0.5 - y0 - along * dy;
                double opacity = radius + 0.5 - Math.sqrt(offX * offX + offY * offY);
                if (opacity > 0) {
                    coverage.merge(y * width + x, Math.min(1, opacity), Math::max);
                }
            }
        }
    }

    private void blend(int x, int y, int color, double opacity) {
        int under = get(x, y);
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            mixed |= (int) Math.round(((color >> shift) & 0xFF) * opacity + ((under >> shift) & 0xFF) * (1 - opacity))
                    << shift;
        }
        set(x, y, mixed);
    }
}
