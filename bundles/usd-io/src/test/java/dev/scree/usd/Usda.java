package dev.scree.usd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.asset.Asset;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.math.Vec3;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Writes small usda files and reads them back. Single quotes stand for double ones, and semicolons for line breaks. */
public final class Usda {
    public static final String SI = "metersPerUnit = 1; upAxis = 'Z'";
    public static final String BODY = "'PhysicsRigidBodyAPI'";
    public static final String COLLIDER = "'PhysicsCollisionAPI'";
    public static final String MASS = "'PhysicsMassAPI'";
    public static final String MESH = "'PhysicsMeshCollisionAPI'";
    public static final String TETRAHEDRON =
            "point3f[] points = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)]; int[] faceVertexCounts = [3, 3, 3, 3]; int[] faceVertexIndices = [0, 2, 1, 0, 1, 3, 1, 2, 3, 0, 3, 2];";
    public static final String SQUARE =
            "point3f[] points = [(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)]; int[] faceVertexCounts = [4]; int[] faceVertexIndices = [0, 1, 2, 3];";
    public static final String HULL = "uniform token physics:approximation = 'convexHull';";

    private final Path folder;

    public Usda(Path folder) {
        this.folder = folder;
    }

    /** A prim such as {@code def("Cube Box", "double size = 1", BODY, COLLIDER)}. */
    public static String def(String typeAndName, String content, String... apis) {
        String metadata = apis.length == 0 ? "" : "(prepend apiSchemas = [" + String.join(", ", apis) + "])";
        return "def " + typeAndName.replaceFirst("(\\w+)$", "'$1' ") + metadata + " {;" + content + ";};";
    }

    /** Transform ops such as {@code "double3 xformOp:translate = (1, 0, 0)"}, with their order. */
    public static String ops(String... ops) {
        return String.join(";", ops) + ";uniform token[] xformOpOrder = "
                + Dice.quoted(Stream.of(ops).map(op -> op.split(" ", -1)[1]).toList()) + ";";
    }

    public static String scale(String factors) {
        return ops("float3 xformOp:scale = (" + factors + ")");
    }

    public static void assertNear(Vec3 actual, double x, double y, double z) {
        assertThat(new double[] {actual.x(), actual.y(), actual.z()})
                .containsExactly(new double[] {x, y, z}, within(1e-6));
    }

    public Path write(String name, String metadata, String prims) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.writeString(
                    file,
                    ("#usda 1.0;(;" + metadata + ";);" + prims)
                            .replace('\'', '"')
                            .replace(';', '\n'));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A root layer in metres with Z up. */
    public Path write(String prims) {
        return write("root.usda", SI, prims);
    }

    public Asset read(String prims) {
        return read(SI, prims);
    }

    public Asset read(String metadata, String prims) {
        return new UsdAssetReader()
                .read(
                        write("root.usda", metadata, prims),
                        ReadOptions.builder().visuals(true).findings(true).build());
    }
}
