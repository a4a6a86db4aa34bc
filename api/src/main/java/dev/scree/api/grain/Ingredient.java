package dev.scree.api.grain;

import dev.scree.api.internal.Require;
import java.util.List;

/**
 * One of the materials in a mixed pack.
 *
 * @param name unique in its pack, and a valid identifier
 * @param surface when dry
 * @param labels semantic labels, from general to specific
 */
public record Ingredient(String name, Surface surface, List<String> labels) {
    public Ingredient {
        Require.that(Preset.isName(name), "an ingredient's name must be an identifier, was " + name);
        labels = List.copyOf(labels);
    }
}
