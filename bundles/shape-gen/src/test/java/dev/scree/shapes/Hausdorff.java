package dev.scree.shapes;

import dev.scree.api.math.Vec3;
import dev.scree.geometry.ConvexHull;
import java.util.Arrays;

/** The greatest distance from a point of either hull to the other, by brute force. */
final class Hausdorff {
    private Hausdorff() {}

    static double between(ConvexHull first, ConvexHull second) {
        return Math.max(outside(first.points(), second), outside(second.points(), first));
    }

    private static double outside(double[] points, ConvexHull hull) {
        double[] corners = hull.points();
        int[] triangles = hull.triangles();
        double[] nearest = new double[points.length / 3];
        Arrays.fill(nearest, Double.POSITIVE_INFINITY);
        for (int t = 0; t < triangles.length; t += 3) {
            Vec3[] face = Arrays.stream(triangles, t, t + 3)
                    .mapToObj(i -> Vec3.from(corners, 3 * i))
                    .toArray(Vec3[]::new);
            Vec3 normal = face[1].minus(face[0]).cross(face[2].minus(face[0])).normalized();
            double offset = normal.dot(face[0]);
            for (int i = 0; i < points.length; i += 3) {
                double height =
                        normal.x() * points[i] + normal.y() * points[i + 1] + normal.z() * points[i + 2] - offset;
                if (height > 0 && height < nearest[i / 3]) {
                    nearest[i / 3] = Math.min(nearest[i / 3], toTriangle(Vec3.from(points, i), face, normal));
                }
            }
        }
        return Arrays.stream(nearest).filter(Double::isFinite).max().orElse(0);
    }

    private static double toTriangle(Vec3 point, Vec3[] face, Vec3 normal) {
        boolean above = true;
        double toEdge = Double.POSITIVE_INFINITY;
        for (int side = 0; side < 3; side++) {
            Vec3 edge = face[(side + 1) % 3].minus(face[side]);
            Vec3 offset = point.minus(face[side]);
            above &= edge.cross(offset).dot(normal) >= 0;
            toEdge = Math.min(
                    toEdge,
                    offset.minus(edge.times(Math.max(0, Math.min(1, offset.dot(edge) / edge.dot(edge)))))
                            .length());
        }
        return above ? point.minus(face[0]).dot(normal) : toEdge;
    }
}
