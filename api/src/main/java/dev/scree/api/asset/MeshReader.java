package dev.scree.api.asset;

import dev.scree.api.InputException;
import dev.scree.api.scene.Visual;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.osgi.annotation.versioning.ProviderType;

/** Reads the triangles of mesh files, for the readers of robots and for scanned grains. It is called from several threads. */
@ProviderType
public interface MeshReader {
    /** The file name endings that it reads, in lower case and without the dot. */
    Set<String> EXTENSIONS = Set.of("obj", "stl", "ply", "gltf", "glb", "dae");

    /**
     * The parts of a file, at least one, in the file's own axes. Lengths are in m if the file states its unit, and else as
     * written. Each part's path is the name of the object that it belongs to.
     *
     * @throws InputException if the file is missing, broken or past a limit
     */
    List<Visual> parts(Path file);
}
