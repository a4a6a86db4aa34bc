package dev.scree.geometry;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import java.util.Arrays;

/**
 * A convex solid known by how far it reaches in each direction: the hull of some points, grown by a radius. A sphere is
 * one point and a capsule two. Cylinders and cones are their tessellation, and a mesh is its hull.
 */
public final class Convex {
    private static final int WORTH_HULLING = 64;

    private final double[] points;
    private final double radius;

    private Convex(double[] points, double radius) {
        this.points = points;
        this.radius = radius;
    }

    public static Convex point(Vec3 point) {
        return new Convex(new double[] {point.x(), point.y(), point.z()}, 0);
    }

    /** Any shape but a plane. */
    public static Convex of(Shape shape) {
        if (shape instanceof Shape.Sphere sphere) {
            return new Convex(new double[3], sphere.radiusM());
        }
        if (shape instanceof Shape.Capsule capsule) {
            return new Convex(
                    new double[] {0, 0, -capsule.halfHeightM(), 0, 0, capsule.halfHeightM()}, capsule.radiusM());
        }
        if (shape instanceof Shape.Hull hull) {
            return new Convex(hull.pointsM(), 0);
        }
        if (shape instanceof Shape.Box box) {
            return new Convex(corners(box.halfExtentsM()), 0);
        }
        return of(shape instanceof Shape.Mesh mesh ? mesh.triangles() : Tessellation.mesh(shape));
    }

    public static Convex of(TriangleMesh mesh) {
        float[] coordinates = mesh.points();
        double[] points = new double[coordinates.length];
        Arrays.setAll(points, index -> coordinates[index]);
        try {
            return new Convex(
                    mesh.pointCount() > WORTH_HULLING ? ConvexHull.of(points).points() : points, 0);
        } catch (IllegalArgumentException flat) {
            return new Convex(points, 0);
        }
    }

    private static double[] corners(Vec3 half) {
        double[] corners = new double[8 * 3];
        Arrays.setAll(corners, index -> half.get(index % 3) * (((index / 3) & (1 << (index % 3))) == 0 ? -1 : 1));
        return corners;
    }

    /** A copy that is scaled, and then placed. */
    public Convex placed(double scale, Pose pose) {
        double[] moved = new double[points.length];
        for (int at = 0; at < points.length; at += 3) {
            Vec3 point = pose.transform(Vec3.from(points, at).times(scale));
            moved[at] = point.x();
            moved[at + 1] = point.y();
            moved[at + 2] = point.z();
        }
        return new Convex(moved, radius * scale);
    }

    /** A copy of x, y and z of the points, which the radius surrounds. */
    public double[] points() {
        return points.clone();
    }

    public int pointCount() {
        return points.length / 3;
    }

    public double radius() {
        return radius;
    }

    /** The point of the solid that lies farthest along a unit direction. */
    public Vec3 support(Vec3 direction) {
        double x = direction.x();
        double y = direction.y();
        double z = direction.z();
        double best = Double.NEGATIVE_INFINITY;
        int bestAt = 0;
        for (int at = 0; at < points.length; at += 3) {
            double along = points[at] * x + points[at + 1] * y + points[at + 2] * z;
            if (along > best) {
                best = along;
                bestAt = at;
            }
        }
        return new Vec3(points[bestAt] + radius * x, points[bestAt + 1] + radius * y, points[bestAt + 2] + radius * z);
    }

    /** How far the solid reaches along a unit direction of the world, when it is placed at the pose. */
    public double reach(Pose pose, Vec3 direction) {
        Vec3 local = pose.rotation().inverse().rotate(direction);
        return support(local).dot(local) + pose.position().dot(direction);
    }

    public Bounds bounds(Pose pose) {
        return new Bounds(
                new Vec3(
                        -reach(pose, new Vec3(-1, 0, 0)),
                        -reach(pose, new Vec3(0, -1, 0)),
                        -reach(pose, new Vec3(0, 0, -1))),
                new Vec3(reach(pose, Vec3.UNIT_X), reach(pose, Vec3.UNIT_Y), reach(pose, Vec3.UNIT_Z)));
    }

    /** The distance from a point to the farthest part of the solid. */
    public double farthestFrom(Vec3 point) {
        double farthest = 0;
        for (int at = 0; at < points.length; at += 3) {
            farthest = Math.max(farthest, Vec3.from(points, at).minus(point).length());
        }
        return farthest + radius;
    }
}
