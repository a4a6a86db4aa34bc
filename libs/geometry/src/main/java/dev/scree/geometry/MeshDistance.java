package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;

/** The signed distance of points from a triangle mesh, by looking at every triangle. */
final class MeshDistance {
    private final TriangleMesh mesh;
    private final int[] triangles;
    private final boolean closed;

    MeshDistance(TriangleMesh mesh) {
        this.mesh = mesh;
        this.triangles = mesh.triangles();
        this.closed = MeshTopology.isClosed(mesh);
    }

    /** Positive inside the mesh. An open mesh has no inside. */
    double depth(Vec3 point) {
        double nearest = Double.POSITIVE_INFINITY;
        double solidAngle = 0;
        for (int at = 0; at < triangles.length; at += 3) {
            Vec3 a = mesh.point(triangles[at]).minus(point);
            Vec3 b = mesh.point(triangles[at + 1]).minus(point);
            Vec3 c = mesh.point(triangles[at + 2]).minus(point);
            nearest = Math.min(nearest, distanceFromOrigin(a, b, c));
            // Van Oosterom and Strackee's formula. The angles of a closed mesh add up to 4 pi inside it and 0 outside.
            solidAngle += 2
                    * Math.atan2(
                            a.dot(b.cross(c)),
                            a.length() * b.length() * c.length()
                                    + a.dot(b) * c.length()
                                    + b.dot(c) * a.length()
                                    + c.dot(a) * b.length());
        }
        return closed && Math.abs(solidAngle) > 2 * Math.PI ? nearest : -nearest;
    }

    /** The point some way behind a triangle's middle; not finite for a triangle with no area. */
    Vec3 under(int triangle, double distance) {
        Vec3 a = mesh.point(triangles[3 * triangle]);
        Vec3 b = mesh.point(triangles[3 * triangle + 1]);
        Vec3 c = mesh.point(triangles[3 * triangle + 2]);
        return a.plus(b)
                .plus(c)
                .times(1.0 / 3)
                .minus(b.minus(a).cross(c.minus(a)).normalized().times(distance));
    }

    private static double distanceFromOrigin(Vec3 a, Vec3 b, Vec3 c) {
        Vec3 normal = b.minus(a).cross(c.minus(a));
        boolean overFace = a.cross(b).dot(normal) > 0
                && b.cross(c).dot(normal) > 0
                && c.cross(a).dot(normal) > 0;
        return overFace
                ? Math.abs(a.dot(normal.normalized()))
                : Math.min(distanceFromOrigin(a, b), Math.min(distanceFromOrigin(b, c), distanceFromOrigin(c, a)));
    }

    private static double distanceFromOrigin(Vec3 from, Vec3 to) {
        Vec3 edge = to.minus(from);
        double share = edge.length() > 0 ? Math.max(0, Math.min(1, -from.dot(edge) / edge.dot(edge))) : 0;
        return from.plus(edge.times(share)).length();
    }
}
