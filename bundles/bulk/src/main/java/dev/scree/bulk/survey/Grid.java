package dev.scree.bulk.survey;

import dev.scree.api.math.Vec3;
import java.util.stream.IntStream;

/** Vertical lines through the middles of a rectangle's square cells. */
public record Grid(double centerXM, double centerYM, double cellM, int columns, int rows) {
    /** As many whole cells as fit in a rectangle about the Z axis, and at least one. */
    public static Grid within(double lengthM, double widthM, double cellM) {
        return new Grid(0, 0, cellM, Math.max(1, (int) (lengthM / cellM)), Math.max(1, (int) (widthM / cellM)));
    }

    public int size() {
        return columns * rows;
    }

    public double xM(int line) {
        return centerXM + (line % columns - (columns - 1) / 2.0) * cellM;
    }

    public double yM(int line) {
        return centerYM + (Math.floorDiv(line, columns) - (rows - 1) / 2.0) * cellM;
    }

    /** The lines in the square around a point. */
    IntStream linesNear(Vec3 point, double reachM) {
        double column = (point.x() - centerXM) / cellM + (columns - 1) / 2.0;
        double row = (point.y() - centerYM) / cellM + (rows - 1) / 2.0;
        double reach = reachM / cellM;
        return around(row, reach, rows)
                .flatMap(each -> around(column, reach, columns).map(across -> each * columns + across));
    }

    private static IntStream around(double middle, double reach, int count) {
        return IntStream.rangeClosed(
                Math.max(0, (int) Math.ceil(middle - reach)), Math.min(count - 1, (int) Math.floor(middle + reach)));
    }
}
