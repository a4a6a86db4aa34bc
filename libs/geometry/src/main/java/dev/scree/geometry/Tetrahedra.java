package dev.scree.geometry;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TetMesh;
import dev.scree.api.scene.TriangleMesh;
import java.util.Arrays;
import java.util.Optional;

/** Fills a closed surface with tetrahedra that are few and even enough to simulate. */
public final class Tetrahedra {
    /** No tetrahedron has a lower {@link #quality}. */
    public static final double LEAST_QUALITY = 0.3;

    private static final double VOLUME_TOLERANCE = 0.01;

    /** A limb or a tip that the lattice missed shows in the inertia. A mesh this close ends the search for a finer one. */
    private static final double GOOD_INERTIA_ERROR = 0.06;

    private static final double WORST_INERTIA_ERROR = 0.25;

    private static final double CELLS_IN_THE_SOLID = 40;
    private static final double REFINEMENT = 0.85;
    private static final int ATTEMPTS = 8;

    private Tetrahedra() {}

    /**
     * One solid with the mesh's volume, to within 1 %. A thin shape gets smaller tetrahedra.
     *
     * @param mesh closed, facing outward, and with triangles much smaller than the solid
     * @throws IllegalArgumentException if the shape is too thin
     */
    public static TetMesh fill(TriangleMesh mesh) {
        SurfaceSamples surface = new SurfaceSamples(mesh);
        Shape shape = new Shape.Mesh(mesh);
        Bounds box = Convex.of(shape).bounds(Pose.IDENTITY);
        Solid whole = Solid.of(shape);
        double volume = whole.mass();
        double area = area(mesh);
        double cell = StrictMath.cbrt(volume / CELLS_IN_THE_SOLID);
        Optional<TetMesh> best = Optional.empty();
        double leastError = WORST_INERTIA_ERROR;
        for (int attempt = 0; attempt < ATTEMPTS && leastError > GOOD_INERTIA_ERROR; attempt++) {
            Optional<TetMesh> filled = TetLattice.cut(surface, box, cell)
                    .filter(Tetrahedra::isBall)
                    .map(lattice -> new TetFitting(lattice, surface).fit(volume, area))
                    .filter(solid -> Math.abs(solid.volume() / volume - 1) <= VOLUME_TOLERANCE);
            double error = filled.map(solid -> Math.abs(trace(solidOf(solid)) / trace(whole) - 1))
                    .orElse(leastError);
            if (error < leastError) {
                best = filled;
                leastError = error;
            }
            cell *= REFINEMENT;
        }
        return best.orElseThrow(
                () -> new IllegalArgumentException("it is too thin to fill with tetrahedra, or has a hole through it"));
    }

    /** The faces that only one tetrahedron has. The points keep the nodes' numbers. */
    public static TriangleMesh skin(TetMesh solid) {
        return new TriangleMesh(Coordinates.toFloats(solid.nodes()), solid.surface());
    }

    /** At a density of 1. */
    public static Solid solidOf(TetMesh solid) {
        return Solid.of(new Shape.Mesh(skin(solid)));
    }

    /** Volume over the cube of the root-mean-square edge: 1 for a regular tetrahedron, 0 if flat, negative if inside out. */
    public static double quality(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
        double meanSquare =
                (squared(a, b) + squared(a, c) + squared(a, d) + squared(b, c) + squared(b, d) + squared(c, d)) / 6;
        return Math.sqrt(2) * b.minus(a).cross(c.minus(a)).dot(d.minus(a)) / (meanSquare * Math.sqrt(meanSquare));
    }

    private static double squared(Vec3 from, Vec3 to) {
        Vec3 edge = to.minus(from);
        return edge.dot(edge);
    }

    /** By Euler's formula, which a second piece, a hinge or a bridge between two limbs would break. */
    private static boolean isBall(TetMesh solid) {
        int[] skin = solid.surface();
        return 2 * Arrays.stream(skin).distinct().count() - skin.length / 3 == 4;
    }

    private static double trace(Solid solid) {
        return solid.inertia().xx() + solid.inertia().yy() + solid.inertia().zz();
    }

    private static double area(TriangleMesh mesh) {
        int[] triangles = mesh.triangles();
        double twice = 0;
        for (int at = 0; at < triangles.length; at += 3) {
            Vec3 first = mesh.point(triangles[at]);
            twice += mesh.point(triangles[at + 1])
                    .minus(first)
                    .cross(mesh.point(triangles[at + 2]).minus(first))
                    .length();
        }
        return twice / 2;
    }
}
