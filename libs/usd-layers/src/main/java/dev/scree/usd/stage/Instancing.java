package dev.scree.usd.stage;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.UsdPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which opinions the prims below an instance get: only those that come through the instance's own arcs. */
final class Instancing {
    private Instancing() {}

    /** A part of what tells prototypes apart. */
    record Site(Arc arc, LayerStack stack, UsdPath path) {}

    /** Equal for instances that have the same prims below them. */
    record Key(List<Site> sites, Map<Object, Object> selections) {}

    static boolean isShared(Node node) {
        return node.isDirect() && node.hasSpecs() && !node.isDropped();
    }

    /** Whether the prims below an instance still hear from this node. */
    static boolean speaksBelow(Node node) {
        return StrengthOrder.chain(node).stream().anyMatch(Instancing::isShared);
    }

    /** Null for a prim that is no instance. */
    static @Nullable Key key(Node graph, List<Opinion> opinions) {
        if (!Boolean.TRUE.equals(Opinion.strongest(opinions, Fields.INSTANCEABLE))) {
            return null;
        }
        List<Site> sites = new ArrayList<>();
        graph.walk(node -> {
            if (isShared(node)) {
                sites.add(new Site(node.arc(), node.stack(), node.path()));
            }
        });
        Map<Object, Object> selections = new HashMap<>();
        for (Opinion opinion : opinions) {
            if (opinion.spec().field(Fields.VARIANT_SELECTION) instanceof Map<?, ?> authored) {
                authored.forEach(selections::putIfAbsent);
            }
        }
        return sites.isEmpty() ? null : new Key(sites, selections);
    }
}
