package dev.scree.api.engine;

import dev.scree.api.Progress;
import dev.scree.api.asset.Asset;
import java.util.Map;
import java.util.Optional;

/**
 * Where a scene came from, for an {@link ImportingEngine}.
 *
 * @param asset what the scene was made of, by choosing among its bodies, moving them and adding others
 * @param variants those that the asset was read with
 * @param progress told while the engine works on loading, which can take minutes the first time
 */
public record SceneOrigin(Optional<Asset> asset, Map<String, String> variants, Progress progress) {
    public static final SceneOrigin NONE = new SceneOrigin(Optional.empty(), Map.of(), Progress.NONE);

    public SceneOrigin {
        variants = Map.copyOf(variants);
    }
}
