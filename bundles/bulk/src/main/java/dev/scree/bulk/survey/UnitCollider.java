package dev.scree.bulk.survey;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.Convex;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.Solid;
import java.util.stream.DoubleStream;

/** A shape's collider at a diameter of 1, for lines to pass through. */
final class UnitCollider {
    private final double radius;
    private final double volume;

    /** Each face's outward normal and its offset; none for a sphere. */
    private final double[] faces;

    UnitCollider(Shape collider) {
        radius = Convex.of(collider).farthestFrom(Vec3.ZERO);
        volume = Solid.of(collider).mass();
        faces = collider instanceof Shape.Hull hull ? faces(ConvexHull.of(hull.pointsM())) : new double[0];
    }

    private static double[] faces(ConvexHull hull) {
        double[] points = hull.points();
        int[] corners = hull.triangles();
        DoubleStream.Builder faces = DoubleStream.builder();
        for (int first = 0; first < corners.length; first += 3) {
            Vec3 corner = Vec3.from(points, 3 * corners[first]);
            Vec3 normal = Vec3.from(points, 3 * corners[first + 1])
                    .minus(corner)
                    .cross(Vec3.from(points, 3 * corners[first + 2]).minus(corner));
            faces.add(normal.x()).add(normal.y()).add(normal.z()).add(normal.dot(corner));
        }
        return faces.build().toArray();
    }

    double radius() {
        return radius;
    }

    double volume() {
        return volume;
    }

    /** Writes where a line enters and leaves, as distances along its unit direction, and tells whether it does. */
    boolean cut(Vec3 origin, Vec3 direction, double[] span) {
        double middle = -origin.dot(direction);
        double squaredHalf = radius * radius + middle * middle - origin.dot(origin);
        if (squaredHalf <= 0) {
            return false;
        }
        span[0] = middle - Math.sqrt(squaredHalf);
        span[1] = middle + Math.sqrt(squaredHalf);
        for (int face = 0; face < faces.length && span[0] < span[1]; face += 4) {
            Vec3 normal = Vec3.from(faces, face);
            double room = faces[face + 3] - normal.dot(origin);
            double approach = normal.dot(direction);
            if (approach > 0) {
                span[1] = Math.min(span[1], room / approach);
            } else if (approach < 0) {
                span[0] = Math.max(span[0], room / approach);
            } else if (room < 0) {
                return false;
            }
        }
        return span[0] < span[1];
    }
}
