package dev.scree.usd.layer;

import java.util.Map;

/**
 * A reference or a payload.
 *
 * @param assetPath empty for the same layer stack
 * @param primPath {@link UsdPath#EMPTY} for the default prim
 * @param customData always empty for a payload
 */
public record Reference(String assetPath, UsdPath primPath, LayerOffset offset, Map<String, Object> customData) {
    public Reference(String assetPath, UsdPath primPath) {
        this(assetPath, primPath, LayerOffset.IDENTITY, Map.of());
    }
}
