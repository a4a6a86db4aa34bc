package dev.scree.usd.stage;

import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.LayerId;
import dev.scree.usd.layer.LayerOffset;
import dev.scree.usd.layer.LayerStore;
import dev.scree.usd.layer.SubLayer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the layers that arcs name, and builds each one's stack once. */
final class LayerStacks {
    private final LayerStore store;
    private final Budget budget;
    private final Warnings warnings;
    private final Map<Key, LayerStack> stacks = new HashMap<>();
    private final Map<Link, Optional<LayerId>> resolved = new HashMap<>();
    private final Set<LayerId> loaded = new LinkedHashSet<>();

    private record Link(LayerId anchor, String assetPath) {}

    /** A file reads differently under other variables. */
    private record Key(LayerId root, ExpressionVariables overrides) {}

    LayerStacks(LayerStore store, Budget budget, Warnings warnings) {
        this.store = store;
        this.budget = budget;
        this.warnings = warnings;
    }

    /** Every layer read so far, the root first. */
    Set<LayerId> loaded() {
        return loaded;
    }

    /** As in OpenUSD, this is another stack than that which a reference to the stage's own file gets. */
    LayerStack ofStage(LayerId root) {
        return build(new Key(root, ExpressionVariables.NONE));
    }

    LayerStack referencedFrom(LayerStack referrer, LayerId root) {
        return stacks.computeIfAbsent(new Key(root, referrer.variables()), this::build);
    }

    private LayerStack build(Key key) {
        ExpressionVariables variables = key.overrides.over(load(key.root));
        List<LayerStack.Entry> entries = new ArrayList<>();
        collect(key.root, LayerOffset.IDENTITY, variables, new ArrayList<>(), entries);
        return new LayerStack(entries, variables, warnings);
    }

    Optional<LayerId> find(LayerId anchor, String assetPath) {
        return resolved.computeIfAbsent(new Link(anchor, assetPath), link -> store.resolve(anchor, assetPath));
    }

    /**
     * The layer that an arc names.
     *
     * @param kind the arc's name for a refusal
     */
    LayerId require(LayerId anchor, String place, String kind, String assetPath) {
        return find(anchor, assetPath).orElseThrow(() -> {
            String arc = "the " + kind + " @" + assetPath + "@";
            return LayerStore.isRemote(assetPath)
                    ? anchor.error(
                            place,
                            arc + " is remote, and Scree fetches nothing",
                            "Download it and refer to the local copy")
                    : anchor.error(
                            place,
                            arc + " names a file that does not exist",
                            "Put the file there, or correct the path");
        });
    }

    private void collect(
            LayerId id,
            LayerOffset timing,
            ExpressionVariables variables,
            List<LayerId> above,
            List<LayerStack.Entry> entries) {
        if (above.contains(id)) {
            String chain = Stream.concat(above.stream(), Stream.of(id))
                    .map(LayerId::toString)
                    .collect(Collectors.joining(" -> "));
            throw above.get(0).error("", "its sublayers form a cycle: " + chain, "Remove one of them from subLayers");
        }
        if (entries.size() == Budget.MAX_STACK_LAYERS || above.size() == Budget.MAX_ARC_DEPTH) {
            throw above.get(0)
                    .error(
                            "",
                            "its sublayers pass the limit of " + Budget.MAX_STACK_LAYERS + " in all or "
                                    + Budget.MAX_ARC_DEPTH + " deep",
                            "Merge them with usdcat --flatten");
        }
        Layer layer = load(id);
        LayerStack.Entry entry = new LayerStack.Entry(id, layer, timing);
        entries.add(entry);
        above.add(id);
        for (SubLayer subLayer : layer.subLayers()) {
            String assetPath = variables.resolve(subLayer.assetPath(), id, "subLayers");
            if (!assetPath.isEmpty()) {
                collect(
                        require(id, "", "sublayer", assetPath),
                        Timing.through(entry, subLayer.offset()),
                        variables,
                        above,
                        entries);
            }
        }
        above.remove(above.size() - 1);
    }

    private Layer load(LayerId id) {
        Layer layer = store.read(id);
        if (loaded.add(id)) {
            budget.admit(layer.root());
        }
        return layer;
    }
}
