package dev.scree.api.export;

import dev.scree.api.engine.ImportingEngine;
import dev.scree.api.engine.SceneOrigin;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.scene.Scene;
import java.nio.file.Path;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** Writes the USD that an {@link ImportingEngine} loads. */
@ProviderType
public interface SceneStager {
    /**
     * Where it can, it writes only layers over the scene's own file, so that the engine reads that file.
     *
     * @param format the id of the format whose layer of settings goes on top; empty for none
     * @param folder an empty one, which the caller removes
     */
    StagedScene stage(Scene scene, SimulationOptions options, SceneOrigin origin, Optional<String> format, Path folder);
}
