package dev.scree.geometry;

import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;

/** The convex hull of a set of points. It holds every one to within about 1e-8 of its size. Immutable. */
public final class ConvexHull {
    private static final int FEWEST_POINTS = 4;

    private final double[] points;
    private final int[] triangles;
    private final Solid solid;

    private ConvexHull(double[] points, int[] triangles) {
        this.points = points;
        this.triangles = triangles;
        this.solid = Solid.of(points, triangles);
    }

    /**
     * The hull of points at any scale, which may repeat or share planes.
     *
     * @param points x, y and z of each point
     * @throws IllegalArgumentException if the points are flat or not finite
     */
    public static ConvexHull of(double[] points) {
        IntegerPoints lattice = new IntegerPoints(points);
        return from(
                points, HullCorners.only(lattice, new Quickhull(lattice, lattice.tetrahedron()).finishDepthFirst()));
    }

    /**
     * Both hulls of a densely sampled surface from one construction, more than twice as fast as {@link #of} and then
     * {@link #reducedTo}. The solids are as theirs, but points in the middle of a face or an edge may stay.
     */
    public static Reduction withReduced(double[] points, int maxPoints) {
        IntegerPoints lattice = new IntegerPoints(points);
        Quickhull growing = new Quickhull(lattice, lattice.roughTetrahedron());
        ConvexHull inner = from(points, growing.growFarthestFirst(checkedLimit(maxPoints)));
        ConvexHull full = from(points, growing.finishDepthFirst());
        return new Reduction(full, inner.spreadTo(full.solid));
    }

    /** A hull of at most {@code maxPoints} points, with the volume and the centre of the points' full hull. */
    public static ConvexHull reduced(double[] points, int maxPoints) {
        return of(points).reducedTo(maxPoints);
    }

    private static ConvexHull from(double[] points, HullFace[] faces) {
        int[] triangles = new int[3 * faces.length];
        for (int i = 0; i < faces.length; i++) {
            triangles[3 * i] = faces[i].a;
            triangles[3 * i + 1] = faces[i].b;
            triangles[3 * i + 2] = faces[i].c;
        }
        // Vertices keep the order in which they were given.
        int[] renumbered = new int[points.length / 3];
        for (int index : triangles) {
            renumbered[index] = 1;
        }
        double[] vertices = new double[3 * (triangles.length / 6 + 2)];
        int count = 0;
        for (int index = 0; index < renumbered.length; index++) {
            if (renumbered[index] != 0) {
                System.arraycopy(points, 3 * index, vertices, 3 * count, 3);
                renumbered[index] = count++;
            }
        }
        for (int i = 0; i < triangles.length; i++) {
            triangles[i] = renumbered[triangles[i]];
        }
        return new ConvexHull(vertices, triangles);
    }

    /** Keeps the most prominent vertices, at most {@code maxPoints}, and spreads them to this volume and centre. */
    public ConvexHull reducedTo(int maxPoints) {
        return pointCount() <= checkedLimit(maxPoints)
                ? this
                : inscribed(maxPoints).spreadTo(solid);
    }

    /** The same vertices where they are, so that it reaches nowhere beyond this hull. */
    public ConvexHull inscribed(int maxPoints) {
        IntegerPoints lattice = new IntegerPoints(points);
        return from(points, new Quickhull(lattice, lattice.tetrahedron()).growFarthestFirst(checkedLimit(maxPoints)));
    }

    private ConvexHull spreadTo(Solid target) {
        double growth = StrictMath.cbrt(target.mass() / volume());
        double[] spread = new double[points.length];
        for (int i = 0; i < spread.length; i++) {
            spread[i] = target.center().get(i % 3)
                    + growth * (points[i] - solid.center().get(i % 3));
        }
        return new ConvexHull(spread, triangles);
    }

    private static int checkedLimit(int maxPoints) {
        if (maxPoints < FEWEST_POINTS) {
            throw new IllegalArgumentException("a hull needs at least 4 points, but the limit was " + maxPoints);
        }
        return maxPoints;
    }

    public int pointCount() {
        return points.length / 3;
    }

    /** A copy of x, y and z of each vertex. */
    public double[] points() {
        return points.clone();
    }

    /** A copy of three indices into {@link #points()} for each triangle, counter-clockwise seen from outside. */
    public int[] triangles() {
        return triangles.clone();
    }

    public double volume() {
        return solid.mass();
    }

    public TriangleMesh toMesh() {
        return new TriangleMesh(Coordinates.toFloats(points), triangles);
    }

    public Shape.Hull toShape() {
        return new Shape.Hull(points);
    }

    /** A full hull, and one of fewer points with its volume and its centre. */
    public record Reduction(ConvexHull full, ConvexHull reduced) {}
}
