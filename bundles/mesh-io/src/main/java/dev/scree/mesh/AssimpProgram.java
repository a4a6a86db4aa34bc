package dev.scree.mesh;

import dev.scree.api.math.Vec3;
import dev.scree.files.ParserProcess;
import dev.scree.files.UserFiles;
import dev.scree.support.adapter.NativeCache;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.Configuration;

/**
 * The process in which Assimp runs. For each part of a file it answers with the number of its object, its colour, and the
 * counts and values of its coordinates and its corners.
 */
public final class AssimpProgram {
    private static final int MOST_TRIANGLES = 5_000_000;
    private static final Pattern ODD = Pattern.compile("\\xEF\\xBB\\xBF|\\xFF\\xFE|\\xFE\\xFF|v.*\\s\\.\\d");
    private static final int STEPS = Assimp.aiProcess_Triangulate | Assimp.aiProcess_ValidateDataStructure;
    private static final double[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};

    private final AIScene scene;
    private final OutputStream answer;
    private int objects;
    private long triangles;

    private AssimpProgram(AIScene scene, OutputStream answer) {
        this.scene = scene;
        this.answer = answer;
    }

    public static void main(String[] arguments) throws IOException {
        ParserProcess.serve(AssimpProgram::convert);
    }

    private static void convert(Path file, Path answer) throws IOException {
        AIPropertyStore properties = Objects.requireNonNull(Library.properties());
        // ROS takes a DAE file's unit, and leaves its axes as they are.
        Assimp.aiSetImportPropertyInteger(properties, Assimp.AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION, 1);
        Assimp.aiSetImportPropertyInteger(properties, Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
        AIScene scene =
                Assimp.aiImportFileExWithProperties(legible(file, answer).toString(), STEPS, null, properties);
        Assimp.aiReleasePropertyStore(properties);
        if (scene == null) {
            throw new IllegalArgumentException(
                    String.valueOf(Assimp.aiGetErrorString()).replace(file.toString(), "it"));
        }
        try (OutputStream bytes = new BufferedOutputStream(Files.newOutputStream(answer))) {
            new AssimpProgram(scene, bytes).visit(Objects.requireNonNull(scene.mRootNode()), IDENTITY);
        } finally {
            Assimp.aiReleaseImport(scene);
        }
    }

    /** Assimp misreads a byte order mark, and drops an OBJ vertex with a number such as ".5". Such a file is rewritten for it. */
    private static Path legible(Path file, Path answer) throws IOException {
        String format = UserFiles.extension(file);
        try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            boolean odd = List.of("obj", "stl", "ply").contains(format)
                    && lines.limit(format.equals("obj") ? Long.MAX_VALUE : 1)
                            .anyMatch(line -> ODD.matcher(line).lookingAt());
            return !odd
                    ? file
                    : Files.writeString(
                            answer.resolveSibling(String.valueOf(file.getFileName())),
                            UserFiles.readText(file, AssimpMeshReader.LIMIT_MEGABYTES)
                                    .replaceAll("(?<=\\s)\\.(?=\\d)", "0."));
        }
    }

    /** Loads the native libraries on first use. */
    private static final class Library {
        private static final Optional<String> FAILURE = NativeCache.loadEngine(
                "Assimp",
                "assimp-" + org.lwjgl.Version.getVersion().replaceAll("\\W", "_"),
                "Linux and macOS",
                (folder, unpacked) -> {
                    Configuration.SHARED_LIBRARY_EXTRACT_PATH.set(folder.toString());
                    Assimp.aiGetVersionMajor();
                });

        static @Nullable AIPropertyStore properties() {
            FAILURE.ifPresent(reason -> {
                throw new IllegalStateException(reason);
            });
            return Assimp.aiCreatePropertyStore();
        }
    }

    /** Transforms are the three upper rows of a matrix. */
    private void visit(AINode node, double[] above) throws IOException {
        AIMatrix4x4 m = node.mTransformation();
        double[] own = {m.a1(), m.a2(), m.a3(), m.a4(), m.b1(), m.b2(), m.b3(), m.b4(), m.c1(), m.c2(), m.c3(), m.c4()};
        double[] world = new double[IDENTITY.length];
        Arrays.setAll(
                world, at -> row(above, at / 4, own[at % 4], own[4 + at % 4], own[8 + at % 4], at % 4 == 3 ? 1 : 0));
        objects++;
        for (int at = 0; at < node.mNumMeshes(); at++) {
            write(
                    AIMesh.create(Objects.requireNonNull(scene.mMeshes())
                            .get(Objects.requireNonNull(node.mMeshes()).get(at))),
                    world);
        }
        for (int at = 0; at < node.mNumChildren(); at++) {
            visit(AINode.create(Objects.requireNonNull(node.mChildren()).get(at)), world);
        }
    }

    private static double row(double[] m, int row, double x, double y, double z, double w) {
        return m[4 * row] * x + m[4 * row + 1] * y + m[4 * row + 2] * z + m[4 * row + 3] * w;
    }

    private void write(AIMesh mesh, double[] m) throws IOException {
        triangles += mesh.mNumFaces();
        if (triangles > MOST_TRIANGLES) {
            throw new IllegalArgumentException("it has more triangles than the limit of " + MOST_TRIANGLES);
        }
        ByteBuffer bytes = ByteBuffer.allocate(24 + 12 * (mesh.mNumVertices() + mesh.mNumFaces()))
                .order(ByteOrder.nativeOrder());
        try (AIColor4D color = AIColor4D.calloc().set(0.5f, 0.5f, 0.5f, 1)) {
            Assimp.aiGetMaterialColor(
                    AIMaterial.create(Objects.requireNonNull(scene.mMaterials()).get(mesh.mMaterialIndex())),
                    Assimp.AI_MATKEY_COLOR_DIFFUSE,
                    Assimp.aiTextureType_NONE,
                    0,
                    color);
            bytes.putInt(objects).putFloat(color.r()).putFloat(color.g()).putFloat(color.b());
        }
        bytes.putInt(3 * mesh.mNumVertices());
        for (AIVector3D point : mesh.mVertices()) {
            for (int axis = 0; axis < 3; axis++) {
                bytes.putFloat((float) row(m, axis, point.x(), point.y(), point.z(), 1));
            }
        }
        boolean mirrored = Vec3.from(m, 0).dot(Vec3.from(m, 4).cross(Vec3.from(m, 8))) < 0;
        int countAt = bytes.position();
        bytes.putInt(0);
        for (AIFace face : mesh.mFaces()) {
            if (face.mNumIndices() == 3) {
                IntBuffer corners = face.mIndices();
                bytes.putInt(corners.get(0))
                        .putInt(corners.get(mirrored ? 2 : 1))
                        .putInt(corners.get(mirrored ? 1 : 2));
            }
        }
        bytes.putInt(countAt, (bytes.position() - countAt) / Integer.BYTES - 1);
        answer.write(bytes.array(), 0, bytes.position());
    }
}
