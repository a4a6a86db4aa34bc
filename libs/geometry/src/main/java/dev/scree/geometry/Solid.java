package dev.scree.geometry;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Shape;

/**
 * A distribution of mass. Solids made from geometry have density 1, so their mass is their volume.
 *
 * @param center the centre of mass
 * @param inertia the inertia tensor about the centre of mass
 */
public record Solid(double mass, Vec3 center, SymmetricMatrix inertia) {
    /**
     * The solid that a shape fills. A mesh must be closed.
     *
     * @throws IllegalArgumentException for a plane, or a mesh that encloses nothing
     */
    public static Solid of(Shape shape) {
        if (shape instanceof Shape.Hull hull) {
            ConvexHull convex = ConvexHull.of(hull.pointsM());
            return of(convex.points(), convex.triangles());
        }
        if (shape instanceof Shape.Mesh mesh) {
            return of(
                    Coordinates.toDoubles(mesh.triangles().points()),
                    mesh.triangles().triangles());
        }
        return PrimitiveSolids.of(shape);
    }

    /**
     * The solid inside a closed surface, whose triangles all face out or all face in.
     *
     * @throws IllegalArgumentException if it encloses nothing
     */
    public static Solid of(double[] points, int[] triangles) {
        return MeshIntegral.solid(points, triangles);
    }

    public static Solid of(MassProperties properties) {
        return new Solid(
                properties.massKg(),
                properties.centerOfMassM(),
                SymmetricMatrix.diagonal(properties.inertiaKgM2()).rotated(properties.principalAxes()));
    }

    /** The same spread at another density. */
    public Solid withMass(double newMass) {
        return new Solid(newMass, center, inertia.times(newMass / mass));
    }

    /** This solid placed at a pose, in the pose's parent frame. */
    public Solid transformed(Pose pose) {
        return new Solid(mass, pose.transform(center), inertia.rotated(pose.rotation()));
    }

    /** Both solids as one body. Where they overlap, both count. */
    public Solid plus(Solid other) {
        double total = mass + other.mass;
        Vec3 shared = center.plus(other.center.minus(center).times(other.mass / total));
        return new Solid(total, shared, inertiaAbout(shared).plus(other.inertiaAbout(shared)));
    }

    /** The inertia tensor about any point, by the parallel-axis theorem. */
    public SymmetricMatrix inertiaAbout(Vec3 point) {
        return inertia.plus(
                SymmetricMatrix.outer(center.minus(point)).traceComplement().times(mass));
    }

    public MassProperties toMassProperties() {
        Eigen principal = inertia.eigen();
        return new MassProperties(mass, center, principal.values(), principal.axes());
    }
}
