package dev.scree.geometry;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TetMesh;
import dev.scree.api.scene.TriangleMesh;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Fills a closed surface with tetrahedra that are few and even enough to simulate. */
public final class Tetrahedra {
    /** No tetrahedron has a lower {@link #quality}. */
    public static final double LEAST_QUALITY = 0.3;

    private static final double VOLUME_TOLERANCE = 0.01;
    /** No point of the surface lies farther from a node than this, in cells; a part that was missed would. */
    private static final double WIDEST_GAP = 1;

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
        double volume = Solid.of(shape).mass();
        double area = area(mesh);
        double cell = StrictMath.cbrt(volume / CELLS_IN_THE_SOLID);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            double gap = WIDEST_GAP * cell;
            Optional<TetMesh> filled = TetLattice.cut(surface, box, cell)
                    .filter(Tetrahedra::isBall)
                    .map(lattice -> new TetFitting(lattice, surface).fit(volume, area))
                    .filter(solid ->
                            Math.abs(solid.volume() / volume - 1) <= VOLUME_TOLERANCE && reaches(solid, mesh, gap));
            if (filled.isPresent()) {
                return filled.get();
            }
            cell *= REFINEMENT;
        }
        throw new IllegalArgumentException("it is too thin to fill with tetrahedra, or has a hole through it");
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

    private static boolean reaches(TetMesh solid, TriangleMesh mesh, double gap) {
        List<Vec3> nodes =
                IntStream.range(0, solid.nodeCount()).mapToObj(solid::node).toList();
        return IntStream.range(0, mesh.pointCount()).mapToObj(mesh::point).allMatch(point -> nodes.stream()
                .anyMatch(node -> squared(node, point) <= gap * gap));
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
