package dev.scree.engine.physx;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.Coordinates;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cuts convex pieces back to a closed mesh. V-HACD builds them of voxels, which stand up to a cell proud of the surface:
 * enough to double a mug's wall. A trimmed piece is the hull of the part of the solid that lies in it.
 */
final class Trimming {
    /** Skew, so that it runs along no edge of a mesh that is drawn on a grid. */
    private static final Vec3 RAY = new Vec3(0.5377, 0.3188, 0.7805);

    private final List<Triangle> surface;

    Trimming(TriangleMesh closed) {
        surface = trianglesOf(Coordinates.toDoubles(closed.points()), closed.triangles());
    }

    /** Points whose hull is the trimmed piece; they may be too few or too flat to have one. */
    double[] trim(ConvexHull piece) {
        double[] corners = piece.points();
        List<Triangle> faces = trianglesOf(corners, piece.triangles());
        Bounds bounds = faces.stream().map(Triangle::bounds).reduce(Bounds.EMPTY, Bounds::union);
        Stream<Vec3> onSurface = surface.stream()
                .filter(triangle -> triangle.bounds().intersects(bounds))
                .flatMap(triangle -> clip(triangle, faces).stream());
        Stream<Vec3> inside = IntStream.range(0, piece.pointCount())
                .mapToObj(index -> Vec3.from(corners, 3 * index))
                .filter(this::encloses);
        return Stream.concat(onSurface, inside)
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                .toArray();
    }

    /** Counts crossings with their signs, so that shells may overlap or face inward. */
    private boolean encloses(Vec3 point) {
        return surface.stream()
                        .mapToInt(triangle -> triangle.crossingFrom(point))
                        .sum()
                != 0;
    }

    private static List<Vec3> clip(Triangle triangle, List<Triangle> faces) {
        List<Vec3> polygon = List.of(triangle.a(), triangle.b(), triangle.c());
        for (int face = 0; face < faces.size() && !polygon.isEmpty(); face++) {
            polygon = below(polygon, faces.get(face));
        }
        return polygon;
    }

    private static List<Vec3> below(List<Vec3> polygon, Triangle face) {
        List<Vec3> kept = new ArrayList<>();
        Vec3 from = polygon.get(polygon.size() - 1);
        for (Vec3 to : polygon) {
            double before = face.heightOf(from);
            double after = face.heightOf(to);
            if ((before > 0) != (after > 0)) {
                kept.add(from.plus(to.minus(from).times(before / (before - after))));
            }
            if (after <= 0) {
                kept.add(to);
            }
            from = to;
        }
        return kept;
    }

    private static List<Triangle> trianglesOf(double[] points, int[] corners) {
        IntFunction<Vec3> corner = index -> Vec3.from(points, 3 * corners[index]);
        return IntStream.range(0, corners.length / 3)
                .mapToObj(index ->
                        Triangle.of(corner.apply(3 * index), corner.apply(3 * index + 1), corner.apply(3 * index + 2)))
                .toList();
    }

    private record Triangle(Vec3 a, Vec3 b, Vec3 c, Vec3 normal, Bounds bounds) {
        static Triangle of(Vec3 a, Vec3 b, Vec3 c) {
            return new Triangle(
                    a,
                    b,
                    c,
                    b.minus(a).cross(c.minus(a)),
                    new Bounds(a, a).union(new Bounds(b, b)).union(new Bounds(c, c)));
        }

        /** Above the triangle's plane, times twice its area. */
        double heightOf(Vec3 point) {
            return normal.dot(point.minus(a));
        }

        /** 1 if the ray from a point leaves the solid through this triangle, -1 if it enters, and 0 if it misses. */
        int crossingFrom(Vec3 point) {
            int way = normal.dot(RAY) > 0 ? 1 : -1;
            boolean hits = way * heightOf(point) < 0
                    && way * turn(point, a, b) > 0
                    && way * turn(point, b, c) > 0
                    && way * turn(point, c, a) > 0;
            return hits ? way : 0;
        }

        private static double turn(Vec3 point, Vec3 from, Vec3 to) {
            return from.minus(point).cross(to.minus(point)).dot(RAY);
        }
    }
}
