package dev.scree.usd.geom;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.MeshTopology;
import dev.scree.geometry.Solid;
import dev.scree.geometry.SymmetricMatrix;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.ValueType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** A mesh in its own space and the stage's units. What is derived from it is kept for the prims that share it. */
public final class MeshData {
    private final double[] points;
    private final Polygons polygons;
    private final int[] triangles;
    private final boolean leftHanded;
    private final Optional<String> fault;
    private final Vec3 mean;
    private final SymmetricMatrix scatter;
    private final IntConsumer copies;
    private final Map<Float, TriangleMesh> byScale = new HashMap<>();
    private final Lazy<Optional<ConvexHull>> hull = new Lazy<>(this::findHull);
    private final Lazy<Optional<Solid>> hullSolid =
            new Lazy<>(() -> hull.get().map(convex -> Solid.of(convex.points(), convex.triangles())));
    private final Lazy<Shape.Hull> hullShape = new Lazy<>(() -> hull.get()
            .orElseThrow(() -> new IllegalArgumentException("it is flat, so it has no volume"))
            .toShape());
    private final Lazy<Optional<Solid>> enclosed = new Lazy<>(this::findEnclosed);
    private final Lazy<Boolean> insideOut = new Lazy<>(this::findInsideOut);
    private boolean copied;

    /** @param copies is told how many numbers each copy after the first takes */
    MeshData(Polygons authored, boolean leftHanded, IntConsumer copies) {
        this.leftHanded = leftHanded;
        this.copies = copies;
        fault = authored.fault();
        polygons = fault.isEmpty() ? authored : Polygons.EMPTY;
        float[] floats = polygons.points();
        points = new double[floats.length];
        Arrays.setAll(points, i -> floats[i]);
        triangles = polygons.triangles();
        Vec3 sum = Vec3.ZERO;
        for (int i = 0; i < points.length; i += 3) {
            sum = sum.plus(Vec3.from(points, i));
        }
        mean = sum.times(3.0 / Math.max(3, points.length));
        SymmetricMatrix squares = PlacedGeometry.NO_INERTIA;
        for (int i = 0; i < points.length; i += 3) {
            squares = squares.plus(SymmetricMatrix.outer(Vec3.from(points, i).minus(mean)));
        }
        scatter = squares;
    }

    /** Why the arrays are unusable. Such a mesh reads as empty. */
    public Optional<String> fault() {
        return fault;
    }

    public boolean isEmpty() {
        return points.length == 0;
    }

    public boolean hasFaces() {
        return triangles.length > 0;
    }

    /** The number of corners of each face. */
    public IntStream faceSizes() {
        return Arrays.stream(polygons.counts());
    }

    /** Whether it is closed, and by its winding and orientation faces inwards. */
    public boolean isInsideOut() {
        return insideOut.get();
    }

    /** The triangles in the mesh's own space, facing out. */
    public TriangleMesh triangles() {
        return placedTriangles(Affine.IDENTITY);
    }

    /** The triangles facing out, with the transform's scale, mirror and skew baked in. */
    public TriangleMesh placedTriangles(Affine world) {
        if (!hasFaces()) {
            throw new IllegalArgumentException("it has no faces");
        }
        return world.keepsShape()
                ? byScale.computeIfAbsent((float) world.axis(0).length(), scale -> baked(Affine.scaling(scale)))
                : baked(world.distortion());
    }

    boolean isLeftHanded() {
        return leftHanded;
    }

    Polygons polygons() {
        return polygons;
    }

    Vec3 mean() {
        return mean;
    }

    /** The second moments of the points about their mean. */
    SymmetricMatrix scatter() {
        return scatter;
    }

    /** Points that have the mesh's bounds in any direction; callers do not change them. */
    double[] outerPoints() {
        return hull.isKnown() ? hull.get().map(ConvexHull::points).orElse(points) : points;
    }

    /** What the mesh encloses; what its hull does, if that is asked for or the mesh is open. */
    Optional<Solid> solid(boolean ofHull) {
        return ofHull ? hullSolid.get() : enclosed.get().or(hullSolid::get);
    }

    /** The hull with the transform's scale, mirror and skew baked in. */
    Shape.Hull hullShape(Affine world) {
        if (world.keepsShape()) {
            return hullShape.get().scaled(world.axis(0).length());
        }
        countCopy(3 * hullShape.get().pointCount());
        return new Shape.Hull(world.distortion().points(hullShape.get().pointsM()));
    }

    private TriangleMesh baked(Affine distortion) {
        countCopy(points.length + triangles.length);
        boolean reversed = leftHanded ^ isInsideOut() ^ (distortion.determinant() < 0);
        int[] wound = triangles.clone();
        for (int i = 0; reversed && i < wound.length; i += 3) {
            wound[i + 1] = triangles[i + 2];
            wound[i + 2] = triangles[i + 1];
        }
        return new TriangleMesh(floats(distortion.points(points)), wound);
    }

    private void countCopy(int numbers) {
        copies.accept(copied ? numbers : 0);
        copied = true;
    }

    private Optional<ConvexHull> findHull() {
        try {
            return Optional.of(ConvexHull.of(points));
        } catch (IllegalArgumentException flat) {
            return Optional.empty();
        }
    }

    private Optional<Solid> findEnclosed() {
        if (!hasFaces() || !MeshTopology.isClosed(new TriangleMesh(floats(points), triangles))) {
            return Optional.empty();
        }
        try {
            return Optional.of(Solid.of(points, triangles));
        } catch (IllegalArgumentException enclosesNothing) {
            return Optional.empty();
        }
    }

    private boolean findInsideOut() {
        double signedVolume = 0;
        for (int i = 0; i < triangles.length; i += 3) {
            signedVolume += corner(i).dot(corner(i + 1).cross(corner(i + 2)));
        }
        return (signedVolume < 0) != leftHanded && enclosed.get().isPresent();
    }

    private Vec3 corner(int index) {
        return Vec3.from(points, 3 * triangles[index]).minus(mean);
    }

    static float[] floats(double[] doubles) {
        return Numeric.of(ValueType.DOUBLE, true, doubles).floats();
    }
}
