package dev.scree.api.sand;

import dev.scree.api.InputException;
import java.nio.file.Path;
import org.osgi.annotation.versioning.ProviderType;

/** Opens sand scenes, the JSON files that {@code scree sand} runs. */
@ProviderType
public interface SandSimulator {
    /**
     * Places the grains and stands at time zero, with the wind on.
     *
     * @throws InputException that names the key, if the scene is at fault
     */
    SandSimulation open(Path sceneFile, SandOptions options);
}
