package dev.scree.api.sand;

import java.nio.file.Path;
import org.osgi.annotation.versioning.ProviderType;

/** Finds measured terrains. */
@ProviderType
public interface TerrainCatalog {
    /**
     * The terrain of a preset, or of a {@code terrain.json} or its folder.
     *
     * @param folder from which a path starts
     * @throws dev.scree.api.InputException if there is none, or the preset's grains are too large for a foot
     */
    Soil find(String nameOrFile, Path folder);
}
