package dev.scree.sand.scene;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.Coordinates;
import dev.scree.geometry.TriangleTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Thin bars along the edges of a shape, which show it without hiding the grains in it. */
public final class Cage {
    /** Of the shape's diagonal. */
    private static final double BAR_RADIUS = 0.0025;

    private static final int MOST_BARS = 2000;
    private static final double FLAT_COSINE = 0.9999;

    private Cage() {}

    private record Edge(Vec3 from, Vec3 to) {}

    public static TriangleMesh around(Vec3 min, Vec3 max) {
        IntFunction<Vec3> corner = bits -> new Vec3(
                ((bits & 1) == 0 ? min : max).x(),
                ((bits & 2) == 0 ? min : max).y(),
                ((bits & 4) == 0 ? min : max).z());
        List<Edge> edges = new ArrayList<>();
        for (int bits = 0; bits < 8; bits++) {
            for (int axis = 1; axis < 8; axis *= 2) {
                if ((bits & axis) == 0) {
                    edges.add(new Edge(corner.apply(bits), corner.apply(bits | axis)));
                }
            }
        }
        return bars(edges, max.minus(min).length());
    }

    /** Along the rims and the creases. Of a fine mesh, only some are kept. */
    static TriangleMesh of(TriangleMesh mesh) {
        TriangleTree faces = new TriangleTree(mesh);
        Map<Edge, Vec3> open = new LinkedHashMap<>();
        List<Edge> edges = new ArrayList<>();
        for (int corner = 0; corner < 3 * faces.size(); corner++) {
            Vec3 normal = faces.doubleArea(corner / 3);
            Edge edge = new Edge(faces.corner(corner / 3, corner % 3), faces.corner(corner / 3, (corner + 1) % 3));
            Vec3 other = open.remove(new Edge(edge.to, edge.from));
            if (other == null) {
                open.put(edge, normal);
            } else if (other.dot(normal) < FLAT_COSINE * other.length() * normal.length()) {
                edges.add(edge);
            }
        }
        edges.addAll(open.keySet());
        int stride = 1 + edges.size() / MOST_BARS;
        return edges.isEmpty()
                ? mesh
                : bars(
                        IntStream.iterate(0, at -> at < edges.size(), at -> at + stride)
                                .mapToObj(edges::get)
                                .toList(),
                        faces.bounds().size().length());
    }

    /** Each is a prism with three sides. */
    private static TriangleMesh bars(List<Edge> edges, double diagonal) {
        DoubleStream.Builder points = DoubleStream.builder();
        IntStream.Builder corners = IntStream.builder();
        for (int bar = 0; bar < edges.size(); bar++) {
            Edge edge = edges.get(bar);
            Vec3 along = edge.to.equals(edge.from)
                    ? Vec3.UNIT_Z
                    : edge.to.minus(edge.from).normalized();
            Vec3 side = along.cross(Math.abs(along.z()) < 0.5 ? Vec3.UNIT_Z : Vec3.UNIT_X)
                    .normalized();
            for (int face = 0; face < 3; face++) {
                Vec3 out =
                        Quat.about(along, 2 * Math.PI * face / 3).rotate(side).times(BAR_RADIUS * diagonal);
                for (Vec3 point : List.of(edge.from.plus(out), edge.to.plus(out))) {
                    points.add(point.x()).add(point.y()).add(point.z());
                }
                int own = 6 * bar + 2 * face;
                int next = 6 * bar + 2 * ((face + 1) % 3);
                corners.add(own).add(next).add(next + 1).add(own).add(next + 1).add(own + 1);
            }
        }
        return new TriangleMesh(
                Coordinates.toFloats(points.build().toArray()), corners.build().toArray());
    }
}
