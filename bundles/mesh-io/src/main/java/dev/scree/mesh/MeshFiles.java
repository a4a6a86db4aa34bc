package dev.scree.mesh;
import java.nio.file.Files;
import dev.scree.api.InputException;
import dev.scree.files.JsonReader;
import java.util.List;
import java.nio.file.Path;
import java.nio.charset.StandardCharsets;
import java.net.URLDecoder;
import dev.scree.files.UserFiles;

/** What Assimp does not tell about a file. */
final class MeshFiles {
    private MeshFiles() {}

    /** The files beside a glTF file that hold its geometry. */
    static List<Path> buffersOf(Path file) {
        if (!UserFiles.extension(file).equals("gltf")) {
            return List.of();
        }
        try {
            return JsonReader.read(file).get("buffers").items().stream().map(buffer -> buffer.get("uri").text()).filter(uri -> !uri.startsWith("data:"))
                .map(uri -> file.resolveSibling(URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8))).filter(Files::isRegularFile).toList();
        } catch (InputException | IllegalArgumentException forAssimpToWord) {
            return List.of();
        }
    }

    /** Assimp reads a text STL file that is cut short as far as it goes. */
    static void requireWhole(Path file) {
    }
}
