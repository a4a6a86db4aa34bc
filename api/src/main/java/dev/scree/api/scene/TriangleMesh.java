package dev.scree.api.scene;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Vec3;

/** An immutable triangle mesh. Triangles are counter-clockwise seen from outside. Compared by identity. */
public final class TriangleMesh {
    private final float[] points;
    private final int[] triangles;

    /**
     * Copies both arrays.
     *
     * @param points x, y and z of each point
     * @param triangles three point indices for each triangle
     */
    public TriangleMesh(float[] points, int[] triangles) {
        this.points = points.clone();
        this.triangles = triangles.clone();
        Require.that(
                points.length % 3 == 0 && triangles.length % 3 == 0, "a mesh needs 3 numbers a point and a triangle");
        Require.that(triangles.length > 0, "a mesh needs at least one triangle");
        for (float coordinate : this.points) {
            Require.that(Float.isFinite(coordinate), "a mesh's points must be finite");
        }
        for (int index : this.triangles) {
            Require.that(index >= 0 && index < points.length / 3, "a triangle names a point that the mesh lacks");
        }
    }

    public int pointCount() {
        return points.length / 3;
    }

    public int triangleCount() {
        return triangles.length / 3;
    }

    public Vec3 point(int index) {
        return new Vec3(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }

    /** A copy of the coordinates. */
    public float[] points() {
        return points.clone();
    }

    /** A copy of the indices. */
    public int[] triangles() {
        return triangles.clone();
    }

    /** A copy with lengths multiplied by a positive factor. */
    public TriangleMesh scaled(double factor) {
        float[] scaled = new float[points.length];
        for (int i = 0; i < scaled.length; i++) {
            scaled[i] = (float) (points[i] * factor);
        }
        return new TriangleMesh(scaled, triangles);
    }
}
