package dev.scree.mesh;

import dev.scree.api.InputException;
import dev.scree.api.asset.MeshReader;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Visual;
import dev.scree.files.FileCache;
import dev.scree.files.ParserProcess;
import dev.scree.files.UserFiles;
import dev.scree.geometry.Meshes;
import dev.scree.support.adapter.NativeCache;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/** Reads mesh files through {@link AssimpProgram}, and remembers the latest. */
@Component(service = MeshReader.class)
public final class AssimpMeshReader implements MeshReader {
    static final int LIMIT_MEGABYTES = 500;
    private static final String FIX = "Export the mesh again";

    private final ParserProcess assimp =
            new ParserProcess("Assimp", List.of(AssimpProgram.class, NativeCache.class), Duration.ofSeconds(60));
    private final FileCache<List<Visual>> cache = new FileCache<>();

    public AssimpMeshReader() {}

    @Override
    public List<Visual> parts(Path file) {
        UserFiles.requireFile(file);
        if (!EXTENSIONS.contains(UserFiles.extension(file))) {
            throw InputException.in(
                    file,
                    "",
                    "it is in no known mesh format",
                    "Convert it to one of: " + String.join(", ", new TreeSet<>(EXTENSIONS)));
        }
        if (file.toFile().length() > (long) LIMIT_MEGABYTES << 20) {
            throw InputException.in(
                    file, "", "it is larger than the limit of " + LIMIT_MEGABYTES + " MB", "Simplify the mesh");
        }
        return cache.of(
                Stream.concat(Stream.of(file), MeshFiles.buffersOf(file).stream())
                        .toList(),
                () -> {
                    List<Visual> parts = decode(file, assimp.parse(file, FIX));
                    MeshFiles.requireWhole(file, parts);
                    return parts;
                });
    }

    private static List<Visual> decode(Path file, ByteBuffer answer) {
        List<Visual> parts = new ArrayList<>();
        while (answer.hasRemaining()) {
            String object = "object" + answer.getInt();
            Color color = new Color(channel(answer), channel(answer), channel(answer));
            float[] points = new float[answer.getInt()];
            answer.asFloatBuffer().get(points);
            int[] corners = new int
                    [answer.position(answer.position() + Float.BYTES * points.length)
                            .getInt()];
            answer.asIntBuffer().get(corners);
            answer.position(answer.position() + Integer.BYTES * corners.length);
            try {
                if (corners.length > 0) {
                    parts.add(Visual.builder(object, Meshes.welded(points, corners))
                            .color(color)
                            .build());
                }
            } catch (IllegalArgumentException unusable) {
                throw InputException.in(file, "", String.valueOf(unusable.getMessage()), FIX);
            }
        }
        if (parts.isEmpty()) {
            throw InputException.in(file, "", "it has no triangles", "Export a surface, and not points or lines");
        }
        return List.copyOf(parts);
    }

    private static double channel(ByteBuffer answer) {
        float value = answer.getFloat();
        return value > 0 ? Math.min(1, value) : 0;
    }

    @Deactivate
    public void close() {
        assimp.close();
    }
}
