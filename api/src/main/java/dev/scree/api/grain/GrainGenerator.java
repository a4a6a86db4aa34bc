package dev.scree.api.grain;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import org.osgi.annotation.versioning.ProviderType;

/** Draws, meshes and measures grains, and lays them out above a ground, ready to drop. */
@ProviderType
public interface GrainGenerator {
    /**
     * Makes the pack in memory. Show its {@link GrainPack#notes() notes} to the user.
     *
     * @throws InputException if the preset's family is not installed, or the pack would not fit in memory
     */
    GrainPack generate(GrainRequest request, Progress progress) throws InterruptedException;
}
