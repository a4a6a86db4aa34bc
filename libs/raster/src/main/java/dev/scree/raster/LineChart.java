package dev.scree.raster;

import dev.scree.files.Numbers;
import java.util.Arrays;
import java.util.List;

/** A chart of curves and labelled points, drawn as they are added. */
public final class LineChart {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 600;
    private static final int LEFT = 64;
    private static final int RIGHT = WIDTH - 32;
    private static final int TOP = 92;
    private static final int BOTTOM = HEIGHT - 68;
    private static final int GRID = 0xE1E5EA;
    private static final List<Integer> SERIES_COLORS = List.of(0x2563C9, 0xD9822B, 0x2E9467, 0x9A4FBF);
    private static final int LEGEND_LINE = 24;
    private static final double CURVE_THICKNESS = 2.4;
    private static final double DOT_DIAMETER = 8;

    private final Picture picture = new Picture(WIDTH, HEIGHT);
    private final ChartAxis across;
    private final ChartAxis up;
    private int curves;

    public LineChart(String title, ChartAxis across, ChartAxis up) {
        this.across = across;
        this.up = up;
        Lettering.TITLE.draw(picture, Lettering.TITLE.fitted(title, RIGHT - LEFT), LEFT, 42);
        Lettering.CAPTION.draw(picture, up.label(), LEFT, TOP - 14);
        Lettering.CAPTION.drawCentered(picture, across.label(), (LEFT + RIGHT) / 2.0, HEIGHT - 20);
        for (double tick : across.ticks()) {
            picture.fill((int) x(tick), TOP, 1, BOTTOM - TOP, GRID, 1);
            Lettering.CAPTION.drawCentered(picture, Numbers.brief(tick), x(tick), BOTTOM + 22);
        }
        for (double tick : up.ticks()) {
            picture.fill(LEFT, (int) y(tick), RIGHT - LEFT, 1, GRID, 1);
            Lettering.CAPTION.drawRight(picture, Numbers.brief(tick), LEFT - 8, y(tick) + 6);
        }
    }

    /** Adds a curve through points given by their two coordinates, and its entry in the legend unless it has no name. */
    public void curve(String name, double[] acrossValues, double[] upValues) {
        int color = SERIES_COLORS.get(curves % SERIES_COLORS.size());
        curves++;
        double[] points = new double[2 * acrossValues.length];
        Arrays.setAll(points, i -> i % 2 == 0 ? x(acrossValues[i / 2]) : y(upValues[i / 2]));
        picture.line(CURVE_THICKNESS, color, points);
        if (name.isEmpty()) {
            return;
        }
        int legendY = TOP + LEGEND_LINE * curves;
        picture.line(CURVE_THICKNESS, color, LEFT + 16, legendY - 5, LEFT + 40, legendY - 5);
        Lettering.CAPTION.draw(picture, name, LEFT + 48, legendY);
    }

    /** Adds a dot with a label at its lower right. */
    public void mark(String label, double acrossValue, double upValue) {
        double x = x(acrossValue);
        double y = y(upValue);
        picture.line(DOT_DIAMETER, Picture.INK, x, y, x, y);
        Lettering.LABEL.draw(
                picture,
                label,
                Math.min(x + DOT_DIAMETER, WIDTH - Lettering.LABEL.width(label)),
                y + 2.5 * DOT_DIAMETER);
    }

    public Picture picture() {
        return picture;
    }

    private double x(double value) {
        return LEFT + across.fraction(value) * (RIGHT - LEFT);
    }

    private double y(double value) {
        return BOTTOM - up.fraction(value) * (BOTTOM - TOP);
    }
}
