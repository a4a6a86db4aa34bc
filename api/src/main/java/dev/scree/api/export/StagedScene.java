package dev.scree.api.export;

import dev.scree.api.math.Pose;
import dev.scree.api.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** A scene as a USD file. */
@ProviderType
public interface StagedScene {
    Path file();

    /** Scree's reading of the file, in real units with Z up. Its paths are those of prims. */
    Scene scene();

    /** The path of the prim of a body that is not static, by its index in the scene that was given. */
    String bodyPrim(int body);

    /** The path of a joint's prim, by its path in the scene that was given. */
    Optional<String> jointPrim(String joint);

    /** From the axes and the origin of the file to those of the scene that was given, in m. */
    Pose fileToScene();

    /** What real lengths, masses and times are multiplied by to give the file's numbers. */
    UnitScale units();

    /** The values that the layer of settings carries, in its own units. */
    Map<String, Object> settings();

    /** One sentence for each thing that is approximated or left out. */
    List<String> notes();
}
