package dev.scree.engine.mujoco;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Convex;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A mesh that is one height over each point of a level grid. As one geom it loads and steps far faster than as prisms. */
final class HeightField {
    /** How far a point may lie from its place on the grid, in cells. */
    private static final double MISFIT = 0.01;

    private final Bounds bounds;
    private final int columns;
    private final int rows;

    /** Row by row from the highest y, as MJCF lists them. */
    private final double[] heights;

    private HeightField(Bounds bounds, int columns, int rows) {
        this.bounds = bounds;
        this.columns = columns;
        this.rows = rows;
        heights = new double[columns * rows];
    }

    /** The mesh at its pose in the world, if two triangles fill each cell of a grid along X and Y. */
    static Optional<HeightField> of(TriangleMesh mesh, Pose pose) {
        List<Vec3> points = IntStream.range(0, mesh.pointCount())
                .mapToObj(index -> pose.transform(mesh.point(index)))
                .toList();
        Bounds bounds = Convex.of(mesh).bounds(pose);
        double edge = bounds.min().y() + MISFIT * bounds.size().y() / Math.sqrt(points.size());
        int columns = (int) points.stream().filter(point -> point.y() < edge).count();
        int rows = points.size() / Math.max(1, columns);
        if (columns < 2
                || rows < 2
                || columns * rows != points.size()
                || mesh.triangleCount() != 2 * (columns - 1) * (rows - 1)) {
            return Optional.empty();
        }
        return Optional.of(new HeightField(bounds, columns, rows)).filter(field -> field.fill(points));
    }

    /** Its geom's frame in the world. */
    Pose pose() {
        return Pose.at(bounds.center().x(), bounds.center().y(), bounds.min().z());
    }

    void describe(Element asset, double baseM) {
        Vec3 size = bounds.size();
        asset.set("nrow", rows)
                .set("ncol", columns)
                .numbers("size", size.x() / 2, size.y() / 2, size.z() > 1e-6 * baseM ? size.z() : 1e-6 * baseM, baseM)
                .numbers("elevation", heights);
    }

    /** False unless each place on the grid gets one point. */
    private boolean fill(List<Vec3> points) {
        Arrays.fill(heights, Double.NaN);
        Vec3 size = bounds.size();
        for (Vec3 point : points) {
            double column = (point.x() - bounds.min().x()) / size.x() * (columns - 1);
            double row = (bounds.max().y() - point.y()) / size.y() * (rows - 1);
            if (!(Math.abs(column - Math.rint(column)) < MISFIT && Math.abs(row - Math.rint(row)) < MISFIT)) {
                return false;
            }
            heights[(int) Math.rint(row) * columns + (int) Math.rint(column)] =
                    size.z() > 0 ? (point.z() - bounds.min().z()) / size.z() : 0;
        }
        return Arrays.stream(heights).noneMatch(Double::isNaN);
    }
}
