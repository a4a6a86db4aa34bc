package dev.scree.support.mjcf;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A mesh that is one height over each point of a level grid. As one geom it loads and steps far faster than as prisms. */
final class HeightField {
    /** How far a point may lie from its line of the grid, in cells. */
    private static final double MISFIT = 0.01;

    private final Lines columns;
    private final Lines rows;
    private final DoubleSummaryStatistics range;

    /** Row by row from the highest y, as MJCF lists them. */
    private final double[] heights;

    /** Evenly spaced lines across one axis. The outermost two may lie nearer, as the steep rim of a baked bed does. */
    private record Lines(int count, double first, double cell) {
        static Lines through(double[] sorted, int count) {
            int each = sorted.length / count;
            int rim = count >= 4 ? 1 : 0;
            double cell = (sorted[(count - 1 - rim) * each] - sorted[rim * each]) / (count - 1 - 2 * rim);
            return new Lines(count, sorted[rim * each] - rim * cell, cell);
        }

        /** The line that a coordinate lies on, or -1. */
        int indexOf(double coordinate) {
            double place = (coordinate - first) / cell;
            if (!(place > -MISFIT && place < count - 1 + MISFIT)) {
                return -1;
            }
            if (Math.abs(place - Math.rint(place)) < MISFIT) {
                return (int) Math.rint(place);
            }
            if (count < 4 || (place > 1 && place < count - 2)) {
                return -1;
            }
            return place < 1 ? 0 : count - 1;
        }

        double halfWidth() {
            return cell * (count - 1) / 2;
        }
    }

    private HeightField(Lines columns, Lines rows, DoubleSummaryStatistics range) {
        this.columns = columns;
        this.rows = rows;
        this.range = range;
        heights = new double[columns.count * rows.count];
    }

    /** The mesh at its pose in the world, if two triangles fill each cell of a grid along X and Y. */
    static Optional<HeightField> of(TriangleMesh mesh, Pose pose) {
        List<Vec3> points = IntStream.range(0, mesh.pointCount())
                .mapToObj(index -> pose.transform(mesh.point(index)))
                .toList();
        double[] xs = points.stream().mapToDouble(Vec3::x).sorted().toArray();
        double[] ys = points.stream().mapToDouble(Vec3::y).sorted().toArray();
        double edge = ys[0] + MISFIT * (ys[ys.length - 1] - ys[0]) / Math.sqrt(ys.length);
        int columns = (int) Arrays.stream(ys).filter(y -> y < edge).count();
        int rows = ys.length / Math.max(1, columns);
        if (columns < 2
                || rows < 2
                || columns * rows != ys.length
                || mesh.triangleCount() != 2 * (columns - 1) * (rows - 1)) {
            return Optional.empty();
        }
        HeightField field = new HeightField(
                Lines.through(xs, columns),
                Lines.through(ys, rows),
                points.stream().mapToDouble(Vec3::z).summaryStatistics());
        return field.fill(points) ? Optional.of(field) : Optional.empty();
    }

    /** Its geom's frame in the world. */
    Pose pose() {
        return Pose.at(columns.first + columns.halfWidth(), rows.first + rows.halfWidth(), range.getMin());
    }

    /** MuJoCo wants a rise above 0, and a solid base under the lowest point. */
    void describe(MjcfElement asset, double baseM) {
        asset.set("nrow", rows.count)
                .set("ncol", columns.count)
                .numbers("size", columns.halfWidth(), rows.halfWidth(), Math.max(rise(), 1e-6 * baseM), baseM)
                .numbers("elevation", heights);
    }

    private double rise() {
        return range.getMax() - range.getMin();
    }

    /** False unless each place on the grid gets one point. */
    private boolean fill(List<Vec3> points) {
        Arrays.fill(heights, Double.NaN);
        for (Vec3 point : points) {
            int column = columns.indexOf(point.x());
            int row = rows.indexOf(point.y());
            if (column < 0 || row < 0) {
                return false;
            }
            heights[(rows.count - 1 - row) * columns.count + column] =
                    rise() > 0 ? (point.z() - range.getMin()) / rise() : 0;
        }
        return Arrays.stream(heights).noneMatch(Double::isNaN);
    }
}
