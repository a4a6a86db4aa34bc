package dev.scree.usd.geom;

import dev.scree.api.InputException;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import dev.scree.geometry.Coordinates;
import dev.scree.geometry.Tessellation;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.ValueType;
import dev.scree.usd.stage.Prim;
import dev.scree.usd.stage.Stage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads each mesh once, however many prims refer to it. */
public final class MeshLibrary {
    /** Coordinates and indices in the copies that different scales of shared meshes need. */
    private static final long MAX_COPIED_NUMBERS = 40_000_000;

    private final Stage stage;
    private final Map<Key, MeshData> meshes = new HashMap<>();
    private final Map<PlacedGeometry, MeshData> primitives = new HashMap<>();
    private long copiedNumbers;

    private record Key(Same points, Same counts, Same indices, boolean leftHanded) {}

    /** Compares arrays by identity, which spares decoding them. */
    private record Same(@Nullable Object array) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Same that && array == that.array;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(array);
        }
    }

    public MeshLibrary(Stage stage) {
        this.stage = stage;
    }

    /**
     * The mesh of a prim, which may have no points.
     *
     * @throws InputException if its arrays contradict each other or are not finite
     */
    public MeshData of(Prim prim) {
        MeshData mesh = read(prim);
        mesh.fault().ifPresent(fault -> {
            throw prim.error(fault, "Export the mesh again");
        });
        return mesh;
    }

    /** The mesh of a prim, which may have a {@linkplain MeshData#fault() fault}. */
    public MeshData read(Prim prim) {
        Numeric points = prim.array("points", 3);
        Numeric counts = prim.array("faceVertexCounts", 1);
        Numeric indices = prim.array("faceVertexIndices", 1);
        boolean leftHanded = prim.text("orientation", "").equals("leftHanded");
        return meshes.computeIfAbsent(
                new Key(new Same(points), new Same(counts), new Same(indices), leftHanded),
                unused -> new MeshData(
                        new Polygons(points == null ? new float[0] : points.floats(), ints(counts), ints(indices)),
                        leftHanded,
                        this::copied));
    }

    /** One mesh of several, each given with its place in the world, in the space that {@code fromWorld} leads to. */
    public MeshData merged(Map<Prim, Affine> parts, Affine fromWorld) {
        DoubleStream.Builder points = DoubleStream.builder();
        IntStream.Builder corners = IntStream.builder();
        int first = 0;
        for (Map.Entry<Prim, Affine> part : parts.entrySet()) {
            MeshData data = of(part.getKey());
            if (data.hasFaces()) {
                TriangleMesh mesh = data.triangles();
                Affine place = fromWorld.times(part.getValue());
                copied(3 * (mesh.pointCount() + mesh.triangleCount()));
                Arrays.stream(place.points(Coordinates.toDoubles(mesh.points())))
                        .forEach(points);
                int[] triangles = mesh.triangles();
                boolean mirrored = place.determinant() < 0;
                for (int at = 0; at < triangles.length; at++) {
                    corners.add(first + triangles[mirrored ? triangles.length - 1 - at : at]);
                }
                first += mesh.pointCount();
            }
        }
        return ofTriangles(points.build().toArray(), corners.build().toArray());
    }

    /** A cube or a round shape as a mesh in the prim's own space; empty for other types. */
    public Optional<MeshData> primitive(Prim prim) {
        return PlacedGeometry.of(prim, Affine.IDENTITY, MeshForm.EXACT, this)
                .map(form -> primitives.computeIfAbsent(form, this::tessellated));
    }

    /** What {@link #primitive} stands for, if it is round. */
    public Optional<Visual.Exact> exact(Prim prim) {
        return PlacedGeometry.of(prim, Affine.IDENTITY, MeshForm.EXACT, this)
                .map(form -> form.shape(false))
                .flatMap(posed -> Visual.Exact.of(posed.shape())
                        .map(exact -> exact.mapped(posed.pose().rotation()::rotate)));
    }

    private MeshData tessellated(PlacedGeometry form) {
        PlacedGeometry.Posed posed = form.shape(false);
        TriangleMesh mesh = Tessellation.mesh(posed.shape());
        double[] points = Affine.of(posed.pose().rotation())
                .points(Numeric.of(ValueType.FLOAT, true, mesh.points()).doubles());
        return ofTriangles(points, mesh.triangles());
    }

    private MeshData ofTriangles(double[] points, int[] corners) {
        int[] counts = new int[corners.length / 3];
        Arrays.fill(counts, 3);
        return new MeshData(new Polygons(MeshData.floats(points), counts, corners), false, this::copied);
    }

    private static int[] ints(@Nullable Numeric array) {
        return array == null ? new int[0] : array.ints();
    }

    private void copied(int numbers) {
        copiedNumbers += numbers;
        if (copiedNumbers > MAX_COPIED_NUMBERS) {
            throw stage.error(
                    "",
                    "its shared meshes come in so many scales that their copies pass the limit of " + MAX_COPIED_NUMBERS
                            + " numbers",
                    "Use the approximation convexHull with uniform scales, or fewer scales");
        }
    }
}
