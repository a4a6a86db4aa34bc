package dev.scree.support.mjcf;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One triangle of a concave mesh.
 *
 * @param corners counter-clockwise seen from outside
 * @param leans for the edge that starts at each corner, the sine of the angle by which the surface turns away there
 */
public record Facet(List<Vec3> corners, List<Double> leans) {
    /** Mesh vertices are single precision, so a prism must not be thinner than this share of its longest edge. */
    private static final double THINNEST = 2e-5;

    /** The triangles of a mesh, placed at a pose. Those without area are left out. */
    static List<Facet> allOf(TriangleMesh mesh, Pose pose) {
        int[] indices = mesh.triangles();
        List<List<Vec3>> triangles = IntStream.range(0, mesh.triangleCount())
                .mapToObj(triangle -> IntStream.range(0, 3)
                        .mapToObj(corner -> pose.transform(mesh.point(indices[3 * triangle + corner])))
                        .toList())
                .filter(corners -> doubleArea(corners).length() > THINNEST * Math.pow(longestEdge(corners), 2))
                .toList();
        // By position, since files often repeat a vertex for each face.
        Map<List<Vec3>, Vec3> normalsByEdge = new HashMap<>();
        for (List<Vec3> corners : triangles) {
            for (int edge = 0; edge < 3; edge++) {
                normalsByEdge.put(
                        List.of(corners.get(edge), corners.get((edge + 1) % 3)),
                        doubleArea(corners).normalized());
            }
        }
        return triangles.stream()
                .map(corners -> new Facet(
                        corners,
                        IntStream.range(0, 3)
                                .mapToObj(edge -> lean(corners, edge, normalsByEdge))
                                .toList()))
                .toList();
    }

    /** 0 at a flat or hollow edge, and 1 at a rim or an edge sharper than a right angle. */
    private static double lean(List<Vec3> corners, int edge, Map<List<Vec3>, Vec3> normalsByEdge) {
        Vec3 neighbour = normalsByEdge.get(List.of(corners.get((edge + 1) % 3), corners.get(edge)));
        if (neighbour == null || neighbour.dot(doubleArea(corners)) < 0) {
            return 1;
        }
        return Math.max(0, neighbour.dot(outward(corners, edge)));
    }

    Vec3 center() {
        return corners.get(0).plus(corners.get(1)).plus(corners.get(2)).times(1.0 / 3);
    }

    /** The x, y and z of the six points of the prism behind the triangle, about its centre. */
    double[] prism(double depthM) {
        Vec3 back = doubleArea(corners).normalized().times(-Math.max(depthM, THINNEST * longestEdge(corners)));
        return corners.stream()
                .map(corner -> corner.minus(center()))
                .flatMap(corner -> Stream.of(corner, corner.plus(back)))
                .flatMapToDouble(Facet::coordinates)
                .toArray();
    }

    /** The normal, then each edge's outward direction and lean, as the binding takes them. */
    public double[] toNumbers() {
        DoubleStream edges = IntStream.range(0, 3)
                .boxed()
                .flatMapToDouble(edge ->
                        DoubleStream.concat(coordinates(outward(corners, edge)), DoubleStream.of(leans.get(edge))));
        return DoubleStream.concat(coordinates(doubleArea(corners).normalized()), edges)
                .toArray();
    }

    private static DoubleStream coordinates(Vec3 vector) {
        return DoubleStream.of(vector.x(), vector.y(), vector.z());
    }

    private static Vec3 side(List<Vec3> corners, int edge) {
        return corners.get((edge + 1) % 3).minus(corners.get(edge));
    }

    private static Vec3 outward(List<Vec3> corners, int edge) {
        return side(corners, edge).cross(doubleArea(corners)).normalized();
    }

    private static Vec3 doubleArea(List<Vec3> corners) {
        return side(corners, 0).cross(side(corners, 1));
    }

    private static double longestEdge(List<Vec3> corners) {
        return Math.max(
                side(corners, 0).length(),
                Math.max(side(corners, 1).length(), side(corners, 2).length()));
    }
}
