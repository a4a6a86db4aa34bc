package dev.scree.api.grain;

import dev.scree.api.internal.Require;
import dev.scree.api.scene.Color;

/**
 * One kind of grain within a material, told apart by its colour.
 *
 * @param share its weight, by grain count, against the material's other minerals
 * @param color when dry, before each grain's own tint
 */
public record Mineral(String name, double share, Color color) {
    public Mineral {
        Require.positive("a mineral's share", share);
    }
}
