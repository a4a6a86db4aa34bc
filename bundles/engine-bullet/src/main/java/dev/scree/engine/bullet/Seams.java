package dev.scree.engine.bullet;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * How a mesh bends at each edge. Bullet collides each triangle alone, so a body that slides over a flat floor strikes the
 * seams between them. A contact may lean away from its triangle only as far as the surface does.
 */
final class Seams {
    /** In rad; a lean up to this is rounding. */
    private static final double SLACK = 1e-3;

    private final TriangleMesh mesh;
    /** For the edge from each corner to the next: positive where convex seen from outside, NaN where it has no one neighbour. */
    private final float[] bends;

    private final int[] corners;

    Seams(TriangleMesh mesh) {
        this.mesh = mesh;
        corners = mesh.triangles();
        bends = new float[corners.length];
        Arrays.fill(bends, Float.NaN);
        // Edges are matched by position, since meshes repeat their points where normals or textures change.
        Map<Edge, Integer> unmatched = new HashMap<>();
        for (int edge = 0; edge < corners.length; edge++) {
            Integer twin = unmatched.remove(new Edge(end(edge), start(edge)));
            if (twin == null) {
                unmatched.put(new Edge(start(edge), end(edge)), edge);
            } else {
                bends[edge] = bend(edge, twin);
                bends[twin] = bends[edge];
            }
        }
    }

    /**
     * The normal that a contact on a triangle should have: its own, or the triangle's where it leans too far. All is in the
     * mesh's frame, and {@code towards} is a point inside the other body.
     */
    Vec3 normalAt(int triangle, Vec3 point, Vec3 normal, Vec3 towards) {
        if (triangle < 0 || 3 * triangle >= corners.length) {
            return normal;
        }
        Vec3 outside = faceNormal(triangle);
        double side = outside.dot(towards.minus(point)) < 0 ? -1 : 1;
        double lean = Math.acos(Math.min(1, side * outside.dot(normal)));
        if (!(lean > SLACK)) {
            return normal;
        }
        return lean > Math.max(0, side * bends[nearestEdge(triangle, point)]) + SLACK ? outside.times(side) : normal;
    }

    private int nearestEdge(int triangle, Vec3 point) {
        int nearest = 3 * triangle;
        for (int edge = nearest + 1; edge < 3 * triangle + 3; edge++) {
            if (distance(edge, point) < distance(nearest, point)) {
                nearest = edge;
            }
        }
        return nearest;
    }

    private double distance(int edge, Vec3 point) {
        return direction(edge).cross(point.minus(start(edge))).length();
    }

    private float bend(int edge, int twin) {
        Vec3 own = faceNormal(edge / 3);
        Vec3 other = faceNormal(twin / 3);
        return (float) Math.atan2(own.cross(other).dot(direction(edge)), own.dot(other));
    }

    private Vec3 faceNormal(int triangle) {
        return direction(3 * triangle).cross(direction(3 * triangle + 1)).normalized();
    }

    private Vec3 direction(int edge) {
        return end(edge).minus(start(edge)).normalized();
    }

    /** Adding zero makes -0 and 0 one position. */
    private Vec3 start(int edge) {
        return mesh.point(corners[edge]).plus(Vec3.ZERO);
    }

    private Vec3 end(int edge) {
        return start(edge - edge % 3 + (edge + 1) % 3);
    }

    private record Edge(Vec3 from, Vec3 to) {}
}
