package dev.scree.usd.stage;

import java.util.HashSet;
import java.util.Set;

/** Drops the branches of a finished graph that have nothing to say, here or below. The prim's children start from the rest. */
final class Pruning {
    private Pruning() {}

    static void prune(Node root) {
        if (root.children().isEmpty()) {
            return;
        }
        root.children().forEach(child -> dropIfSilent(child, root.stack()));
        Set<Node> origins = new HashSet<>();
        root.walk(node -> {
            if (!node.isDropped()) {
                keepOrigins(node, origins);
            }
        });
        root.walk(node -> node.keepChildren(child -> !child.isDropped() || origins.contains(child)));
    }

    /** A repeat takes its strength from where its origin stands. */
    private static void keepOrigins(Node node, Set<Node> kept) {
        if (node.isRepeat()) {
            for (Node above : StrengthOrder.chain(node.origin())) {
                if (kept.add(above)) {
                    keepOrigins(above, kept);
                }
            }
        }
    }

    private static void dropIfSilent(Node node, LayerStack stage) {
        node.children().forEach(child -> dropIfSilent(child, stage));
        boolean nestedClassOfStage = node.arc() == Arc.INHERIT
                && node.stack().equals(stage)
                && node.authored().introducedAt().depth() > 1;
        if (node.age() > 0
                && !nestedClassOfStage
                && node.opinions().isEmpty()
                && node.children().stream().allMatch(Node::isDropped)) {
            node.drop();
        }
    }
}
