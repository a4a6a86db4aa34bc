package dev.scree.bulk.command;

import dev.scree.api.bulk.Repose;
import dev.scree.api.math.Vec3;
import dev.scree.raster.Lettering;
import dev.scree.raster.Picture;
import dev.scree.raster.ScaleBar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;

/** Draws heaps in section, true to scale, with their fitted lines. */
final class ProfilePicture {
    private static final int MOST_HEAPS = 6;
    private static final int WIDTH = 1200;
    private static final int MARGIN = 32;
    private static final int HEADER = 84;
    private static final int ROW_CAPTION = 44;
    private static final int FOOTER = 44;
    private static final int PANEL = (WIDTH - 3 * MARGIN) / 2;
    private static final int GRAINS = 0xD8D2C4;
    private static final int SURFACE = 0x6B6455;
    private static final int FIT = 0xC9352B;

    private final Picture picture;
    private final double metersPerPixel;
    private final int rowHeight;

    private ProfilePicture(List<Repose.Heap> heaps) {
        List<Vec3> points = heaps.stream()
                .flatMap(heap -> heap.sides().stream())
                .flatMap(side -> side.profileM().stream())
                .toList();
        metersPerPixel = 2 * points.stream().mapToDouble(Vec3::x).max().orElseThrow() / PANEL;
        rowHeight = ROW_CAPTION
                + (int) Math.max(0, points.stream().mapToDouble(Vec3::z).max().orElseThrow() / metersPerPixel);
        picture = new Picture(WIDTH, HEADER + heaps.size() * rowHeight + FOOTER);
    }

    static Picture of(String subject, Repose repose) {
        List<Repose.Heap> heaps = repose.heaps().stream().limit(MOST_HEAPS).toList();
        ProfilePicture sheet = new ProfilePicture(heaps);
        Picture picture = sheet.picture;
        String angle = ": " + PourArguments.degrees(repose.meanDeg()) + " degrees, standard deviation "
                + PourArguments.degrees(repose.stdDeg());
        Lettering.TITLE.draw(picture, Lettering.TITLE.fitted(subject, WIDTH / 2.0) + angle, MARGIN, 40);
        Lettering.CAPTION.draw(
                picture,
                "The mean surface of each side, true to scale. Red lines are fitted between 20 and 80 % of the height.",
                MARGIN,
                66);
        for (int row = 0; row < heaps.size(); row++) {
            sheet.section(heaps.get(row), row, 0);
            sheet.section(heaps.get(row), row, 1);
        }
        ScaleBar.draw(picture, sheet.metersPerPixel, 160, WIDTH - MARGIN, 60);
        return picture;
    }

    /** Along X in the first column, and along Y in the second. */
    private void section(Repose.Heap heap, int row, int column) {
        double left = MARGIN + column * (PANEL + MARGIN);
        double groundY = HEADER + (row + 1.0) * rowHeight;
        double axisX = left + PANEL / 2.0;
        Lettering.CAPTION.draw(
                picture,
                "Heap " + (row + 1) + " along " + (column == 0 ? "X" : "Y"),
                left,
                groundY - rowHeight + ROW_CAPTION);
        List<Vec3> outline = new ArrayList<>(pixels(heap.sides().get(column + 2).profileM(), axisX, groundY, -1));
        Collections.reverse(outline);
        outline.addAll(pixels(heap.sides().get(column).profileM(), axisX, groundY, 1));
        shade(outline, groundY);
        picture.line(1, Picture.FAINT_INK, left, groundY, left + PANEL, groundY);
        picture.line(2, SURFACE, flat(outline));
        for (int sign : new int[] {-1, 1}) {
            Repose.Side side = heap.sides().get(sign < 0 ? column + 2 : column);
            List<Vec3> line = pixels(side.lineM(), axisX, groundY, sign);
            picture.line(2.4, FIT, flat(line));
            Vec3 middle = line.get(0).plus(line.get(1)).times(0.5);
            new Lettering(12, true, FIT)
                    .drawCentered(
                            picture, PourArguments.degrees(side.slopeDeg()), middle.x() + 36 * sign, middle.y() - 14);
        }
    }

    private void shade(List<Vec3> outline, double groundY) {
        for (int index = 1; index < outline.size(); index++) {
            Vec3 from = outline.get(index - 1);
            Vec3 to = outline.get(index);
            for (int x = (int) Math.ceil(from.x()); x < to.x(); x++) {
                int top = (int) (from.y() + (to.y() - from.y()) * (x - from.x()) / (to.x() - from.x()));
                picture.fill(x, top, 1, Math.max(0, (int) groundY - top), GRAINS, 1);
            }
        }
    }

    private List<Vec3> pixels(List<Vec3> pointsM, double axisX, double groundY, int sign) {
        return pointsM.stream()
                .map(point ->
                        new Vec3(axisX + sign * point.x() / metersPerPixel, groundY - point.z() / metersPerPixel, 0))
                .toList();
    }

    private static double[] flat(List<Vec3> points) {
        return points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                .toArray();
    }
}
