package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Turns shapes into triangles. The points of a round shape lie on its surface, and reach its full extent on each axis. */
public final class Tessellation {
    /** The number of sides around a round shape. */
    public static final int SEGMENTS = 32;

    private static final int CAP_RINGS = SEGMENTS / 4;

    private Tessellation() {}

    /**
     * A closed, outward mesh; a mesh shape's own triangles are returned as they are.
     *
     * @throws IllegalArgumentException for a plane
     */
    public static TriangleMesh mesh(Shape shape) {
        if (shape instanceof Shape.Mesh mesh) {
            return mesh.triangles();
        }
        if (shape instanceof Shape.Hull hull) {
            return ConvexHull.of(hull.pointsM()).toMesh();
        }
        if (shape instanceof Shape.Box box) {
            return box(box.halfExtentsM());
        }
        if (shape instanceof Shape.Sphere sphere) {
            return capsule(sphere.radiusM(), 0);
        }
        if (shape instanceof Shape.Capsule capsule) {
            return capsule(capsule.radiusM(), capsule.halfHeightM());
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            double half = cylinder.halfHeightM();
            return lathe(half, List.of(new Ring(cylinder.radiusM(), -half), new Ring(cylinder.radiusM(), half)));
        }
        if (shape instanceof Shape.Cone cone) {
            return lathe(cone.halfHeightM(), List.of(new Ring(cone.radiusM(), -cone.halfHeightM())));
        }
        throw new IllegalArgumentException("a plane is endless, and has no mesh");
    }

    /** A cylinder or a cone along Z, with or without its ends. */
    public static TriangleMesh frustum(double bottomRadius, double topRadius, double halfHeight, boolean capped) {
        TriangleMesh whole =
                lathe(halfHeight, List.of(new Ring(bottomRadius, -halfHeight), new Ring(topRadius, halfHeight)));
        int[] corners = whole.triangles();
        // The ends' triangles are those at the two points on the axis, which come last.
        return Meshes.welded(
                whole.points(),
                IntStream.range(0, corners.length / 3)
                        .filter(triangle -> capped
                                || Arrays.stream(corners, 3 * triangle, 3 * triangle + 3)
                                        .allMatch(corner -> corner < 2 * SEGMENTS))
                        .flatMap(triangle -> Arrays.stream(corners, 3 * triangle, 3 * triangle + 3))
                        .toArray());
    }

    private static TriangleMesh box(Vec3 half) {
        float[] points = new float[24];
        for (int i = 0; i < points.length; i++) {
            boolean high = (((i / 3) >> (i % 3)) & 1) != 0;
            points[i] = (float) (high ? half.get(i % 3) : -half.get(i % 3));
        }
        return new TriangleMesh(points, new int[] {
            0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5
        });
    }

    private static TriangleMesh capsule(double radius, double halfHeight) {
        List<Ring> rings = new ArrayList<>();
        for (int step = 1 - CAP_RINGS; step < CAP_RINGS; step++) {
            double latitude = step * Math.PI / (2 * CAP_RINGS);
            double across = radius * StrictMath.cos(latitude);
            double up = radius * StrictMath.sin(latitude);
            if (step == 0 && halfHeight > 0) {
                rings.add(new Ring(across, -halfHeight));
            }
            rings.add(new Ring(across, step < 0 ? up - halfHeight : up + halfHeight));
        }
        return lathe(halfHeight + radius, rings);
    }

    /** Joins rings, lowest first, and closes them with a point on the axis at each of -pole and +pole. */
    private static TriangleMesh lathe(double pole, List<Ring> rings) {
        int bottom = rings.size() * SEGMENTS;
        int top = bottom + 1;
        float[] points = new float[3 * (top + 1)];
        points[3 * bottom + 2] = (float) -pole;
        points[3 * top + 2] = (float) pole;
        IntStream.Builder triangles = IntStream.builder();
        for (int point = 0; point < bottom; point++) {
            Ring ring = rings.get(point / SEGMENTS);
            double angle = 2 * Math.PI * (point % SEGMENTS) / SEGMENTS;
            points[3 * point] = (float) (ring.radius * StrictMath.cos(angle));
            points[3 * point + 1] = (float) (ring.radius * StrictMath.sin(angle));
            points[3 * point + 2] = (float) ring.z;
            int next = point - point % SEGMENTS + (point + 1) % SEGMENTS;
            if (point < SEGMENTS) {
                triangles.add(bottom).add(next).add(point);
            }
            if (point + SEGMENTS < bottom) {
                triangles.add(point).add(next).add(next + SEGMENTS);
                triangles.add(point).add(next + SEGMENTS).add(point + SEGMENTS);
            } else {
                triangles.add(point).add(next).add(top);
            }
        }
        return new TriangleMesh(points, triangles.build().toArray());
    }

    private record Ring(double radius, double z) {}
}
