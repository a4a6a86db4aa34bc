package dev.scree.sand.scene;

import dev.scree.api.InputException;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.asset.MeshReader;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import dev.scree.files.UserFiles;
import dev.scree.geometry.Meshes;
import dev.scree.geometry.Tessellation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The meshes that a scene's tools name. Each file is read once, however often the scene is tuned. */
public final class ToolFiles {
    private final List<MeshReader> meshReaders;
    private final List<AssetReader> assetReaders;
    private final Map<Path, Loaded> loaded = new HashMap<>();

    /** A file's triangles as one mesh, and the axis that is up in it. */
    record Loaded(TriangleMesh mesh, Vec3 up) {}

    public ToolFiles(List<MeshReader> meshReaders, List<AssetReader> assetReaders) {
        this.meshReaders = meshReaders;
        this.assetReaders = assetReaders;
    }

    Loaded read(Path file) {
        return loaded.computeIfAbsent(file, this::load);
    }

    private Loaded load(Path file) {
        String extension = UserFiles.extension(file);
        if (MeshReader.EXTENSIONS.contains(extension) && !meshReaders.isEmpty()) {
            return new Loaded(
                    Meshes.joined(meshReaders.get(0).parts(file)),
                    extension.startsWith("gl") ? Vec3.UNIT_Y : Vec3.UNIT_Z);
        }
        AssetReader reader = assetReaders.stream()
                .filter(each -> each.extensions().contains(extension))
                .findFirst()
                .orElseThrow(() -> InputException.in(
                        file,
                        "",
                        "Scree reads no mesh from such a file",
                        "Use OBJ, STL, PLY, glTF, DAE, USD, URDF or MJCF"));
        List<Visual> parts = new ArrayList<>();
        for (Body body : reader.read(file, ReadOptions.standard()).scene().bodies()) {
            body.colliders().stream()
                    .filter(collider -> !(collider.shape() instanceof Shape.Plane))
                    .forEach(collider -> parts.add(Visual.builder(collider.path(), Tessellation.mesh(collider.shape()))
                            .pose(body.pose().times(collider.pose()))
                            .build()));
        }
        if (parts.isEmpty()) {
            throw InputException.in(file, "", "it has no collider", "Run scree fix on it, or name a mesh file");
        }
        return new Loaded(Meshes.joined(parts), Vec3.UNIT_Z);
    }
}
