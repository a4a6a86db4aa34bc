package dev.scree.usd.geom;

import dev.scree.api.math.Vec3;
import java.util.Arrays;
import java.util.Optional;

/** The arrays of a mesh as authored. */
final class Polygons {
    static final Polygons EMPTY = new Polygons(new float[0], new int[0], new int[0]);

    private final float[] points;
    private final int[] counts;
    private final int[] indices;

    Polygons(float[] points, int[] counts, int[] indices) {
        this.points = points;
        this.counts = counts;
        this.indices = indices;
    }

    float[] points() {
        return points;
    }

    int[] counts() {
        return counts;
    }

    int[] indices() {
        return indices;
    }

    /** The point that an entry of the indices names. */
    Vec3 corner(int entry) {
        int at = 3 * indices[entry];
        return new Vec3(points[at], points[at + 1], points[at + 2]);
    }

    /** What makes the arrays unusable, if anything. */
    Optional<String> fault() {
        for (int i = 0; i < points.length; i++) {
            if (!Float.isFinite(points[i])) {
                return Optional.of("in points, point " + i / 3 + " (counted from 0) is not finite");
            }
        }
        long corners = 0;
        for (int count : counts) {
            if (count < 0) {
                return Optional.of("faceVertexCounts holds the negative count " + count);
            }
            corners += count;
        }
        if (corners != indices.length) {
            return Optional.of("faceVertexCounts adds up to " + corners + ", but faceVertexIndices has "
                    + indices.length + " entries");
        }
        for (int index : indices) {
            if (index < 0 || index >= points.length / 3) {
                return Optional.of("faceVertexIndices holds index " + index + ", but there are only "
                        + points.length / 3 + " points");
            }
        }
        return Optional.empty();
    }

    /** Each face fanned from its first point. */
    int[] triangles() {
        int[] triangles = new int
                [3 * Arrays.stream(counts).map(count -> Math.max(0, count - 2)).sum()];
        int first = 0;
        int next = 0;
        for (int count : counts) {
            for (int corner = 1; corner < count - 1; corner++) {
                triangles[next++] = indices[first];
                triangles[next++] = indices[first + corner];
                triangles[next++] = indices[first + corner + 1];
            }
            first += count;
        }
        return triangles;
    }
}
