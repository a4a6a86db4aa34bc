package dev.scree.usd.stage;

import dev.scree.api.InputException;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.LayerId;
import dev.scree.usd.layer.LayerStore;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.Reference;
import dev.scree.usd.layer.UsdValues;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the files that a layer uses by scanning its arcs, with no composition. */
public final class Dependencies {
    /** The kind of a layer that recasts a pack for one engine. The pack stays an asset of its own, so it is no dependency. */
    public static final String ENGINE_LAYER = "engineLayer";

    private final LayerStore store = new LayerStore();
    private final Set<LayerId> seen = new LinkedHashSet<>();
    private final Deque<Met> waiting = new ArrayDeque<>();

    /** A layer, and the variables of the first that was found to use it. */
    private record Met(LayerId id, ExpressionVariables overrides) {}

    private Dependencies() {}

    /** The other files that this one uses under any variant, directly or not. Broken ones lead no further. */
    public static Set<Path> of(Path file) {
        Dependencies search = new Dependencies();
        try {
            search.meet(search.store.identify(file), ExpressionVariables.NONE);
        } catch (InputException unreadable) {
            return Set.of();
        }
        while (!search.waiting.isEmpty()) {
            search.scan(search.waiting.remove());
        }
        return search.seen.stream()
                .map(LayerId::file)
                .distinct()
                .skip(1)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** What Scree wrote a layer or a prim as, by its custom data; empty for those of others. */
    public static String kindOf(@Nullable Object customData) {
        return UsdValues.text(
                        UsdValues.dictionary(UsdValues.dictionary(customData).get("scree"))
                                .get("kind"))
                .orElse("");
    }

    private void meet(LayerId id, ExpressionVariables overrides) {
        if (seen.add(id)) {
            waiting.add(new Met(id, overrides));
        }
    }

    private void scan(Met met) {
        Layer layer;
        try {
            layer = store.read(met.id);
        } catch (InputException broken) {
            return;
        }
        if (seen.size() == 1
                && kindOf(layer.root().field(Fields.CUSTOM_LAYER_DATA)).equals(ENGINE_LAYER)) {
            return;
        }
        Set<String> assetPaths = new LinkedHashSet<>();
        layer.subLayers().forEach(subLayer -> assetPaths.add(subLayer.assetPath()));
        collect(layer.root(), assetPaths);
        ExpressionVariables variables = met.overrides.over(layer);
        assetPaths.forEach(assetPath -> resolve(met.id, assetPath, variables).ifPresent(id -> meet(id, variables)));
    }

    private Optional<LayerId> resolve(LayerId anchor, String authored, ExpressionVariables variables) {
        try {
            String assetPath = variables.resolve(authored, anchor, "");
            return assetPath.isEmpty() ? Optional.empty() : store.resolve(anchor, assetPath);
        } catch (InputException broken) {
            return Optional.empty();
        }
    }

    private static void collect(PrimSpec spec, Set<String> assetPaths) {
        collect(spec.references(), assetPaths);
        collect(spec.payloads(), assetPaths);
        spec.children().forEach(child -> collect(child, assetPaths));
        spec.variantSets().values().forEach(variants -> variants.values()
                .forEach(variant -> collect(variant, assetPaths)));
    }

    private static void collect(@Nullable ListOp<Reference> edits, Set<String> assetPaths) {
        if (edits != null) {
            edits.parts().forEach((edit, references) -> {
                if (edit != ListOp.Edit.DELETE) {
                    references.forEach(reference -> assetPaths.add(reference.assetPath()));
                }
            });
        }
    }
}
