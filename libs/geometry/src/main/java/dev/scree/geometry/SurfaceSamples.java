package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import java.util.Arrays;

/** A finely meshed surface, taken near any point as the tangent plane at its nearest vertex. */
final class SurfaceSamples {
    private final float[] points;
    private final Vec3[] normals;

    /** The distance of a point from the surface, negative inside, and the direction in which it grows. */
    record Height(double distance, Vec3 normal) {}

    SurfaceSamples(TriangleMesh mesh) {
        points = mesh.points();
        normals = new Vec3[mesh.pointCount()];
        Arrays.fill(normals, Vec3.ZERO);
        int[] triangles = mesh.triangles();
        for (int at = 0; at < triangles.length; at += 3) {
            Vec3 first = mesh.point(triangles[at]);
            Vec3 area = mesh.point(triangles[at + 1])
                    .minus(first)
                    .cross(mesh.point(triangles[at + 2]).minus(first));
            for (int corner = at; corner < at + 3; corner++) {
                normals[triangles[corner]] = normals[triangles[corner]].plus(area);
            }
        }
        Arrays.setAll(normals, index -> normals[index].length() > 0 ? normals[index].normalized() : Vec3.ZERO);
    }

    Height at(Vec3 point) {
        Vec3 offset = Vec3.ZERO;
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        double x = point.x();
        double y = point.y();
        double z = point.z();
        for (int at = 0; at < points.length; at += 3) {
            double dx = x - points[at];
            double dy = y - points[at + 1];
            double dz = z - points[at + 2];
            double squared = dx * dx + dy * dy + dz * dz;
            if (squared < least) {
                least = squared;
                nearest = at / 3;
                offset = new Vec3(dx, dy, dz);
            }
        }
        return new Height(offset.dot(normals[nearest]), normals[nearest]);
    }
}
