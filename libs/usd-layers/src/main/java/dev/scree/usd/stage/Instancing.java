package dev.scree.usd.stage;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.UsdPath;
import java.util.ArrayList;
import java.util.List;

/** Which opinions the prims below an instance get: only those that come through the instance's own arcs. */
final class Instancing {
    private Instancing() {}

    /** A part of what tells prototypes apart. */
    record Site(Arc arc, LayerStack stack, UsdPath path) {}

    static boolean isShared(Node node) {
        return node.isDirect() && node.hasSpecs() && !node.isDropped();
    }

    /** Whether the prims below an instance still hear from this node. */
    static boolean speaksBelow(Node node) {
        return StrengthOrder.chain(node).stream().anyMatch(Instancing::isShared);
    }

    /** Equal for instances that have the same prims below them; empty for a prim that is no instance. */
    static List<Site> key(Node graph, List<Opinion> opinions) {
        if (!Boolean.TRUE.equals(Opinion.strongest(opinions, Fields.INSTANCEABLE))) {
            return List.of();
        }
        List<Site> key = new ArrayList<>();
        graph.walk(node -> {
            if (isShared(node)) {
                key.add(new Site(node.arc(), node.stack(), node.path()));
            }
        });
        return key;
    }
}
