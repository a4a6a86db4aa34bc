package dev.scree.usd.stage;

import java.util.Map;

/** What the prims of one stage share while they are composed. */
record Composer(
        LayerStacks stacks,
        Budget budget,
        VariantChoices choices,
        Warnings warnings,
        Map<Instancing.Key, ComposedPrim> prototypes) {}
