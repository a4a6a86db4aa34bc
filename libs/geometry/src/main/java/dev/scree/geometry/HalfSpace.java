package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The points on or behind a plane with a unit normal. */
record HalfSpace(Vec3 normal, double offset) {
    static HalfSpace through(Vec3 point, Vec3 normal) {
        return new HalfSpace(normal, normal.dot(point));
    }

    /** One for each face, whose common part is the hull. */
    static List<HalfSpace> of(ConvexHull hull) {
        return faces(hull).stream()
                .map(face -> through(
                        face.get(0),
                        face.get(1)
                                .minus(face.get(0))
                                .cross(face.get(2).minus(face.get(0)))
                                .normalized()))
                .filter(side -> side.normal.isFinite())
                .toList();
    }

    static List<List<Vec3>> faces(ConvexHull hull) {
        double[] points = hull.points();
        int[] corners = hull.triangles();
        return IntStream.range(0, corners.length / 3)
                .mapToObj(face -> IntStream.range(0, 3)
                        .mapToObj(at -> Vec3.from(points, 3 * corners[3 * face + at]))
                        .toList())
                .toList();
    }

    HalfSpace opposite() {
        return new HalfSpace(normal.times(-1), -offset);
    }

    double heightOf(Vec3 point) {
        return normal.dot(point) - offset;
    }

    /** The part of a convex polygon that lies in it; the same list if that is all. */
    List<Vec3> clip(List<Vec3> polygon) {
        int outside = 0;
        for (Vec3 corner : polygon) {
            outside += heightOf(corner) > 0 ? 1 : 0;
        }
        if (outside == 0 || outside == polygon.size()) {
            return outside == 0 ? polygon : List.of();
        }
        List<Vec3> kept = new ArrayList<>();
        Vec3 from = polygon.get(polygon.size() - 1);
        for (Vec3 to : polygon) {
            double before = heightOf(from);
            double after = heightOf(to);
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
}
