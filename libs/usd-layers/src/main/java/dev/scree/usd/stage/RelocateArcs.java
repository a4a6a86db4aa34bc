package dev.scree.usd.stage;

import dev.scree.usd.layer.UsdPath;
import java.util.Objects;

/** Follows relocates: a prim that was moved gets all that the arcs of its old ancestors say of its old path. */
final class RelocateArcs {
    private RelocateArcs() {}

    /** The map of an arc from a node to a prim, which takes that prim's descendants to where the node moves them. */
    static PathMap mapTo(Node node, UsdPath source) {
        UsdPath target = node.path().withoutVariants();
        return node.stack().relocates().below(target).after(PathMap.of(source, target));
    }

    static void add(Indexer indexer, Node node) {
        UsdPath source = node.stack().relocates().sourceOf(node.path());
        if (node.isMuted() || source.isEmpty()) {
            return;
        }
        // The moved prim takes the place of whatever its new ancestors' arcs bring.
        node.children().stream().filter(child -> child.arc() != Arc.VARIANT).forEach(RelocateArcs::dropAll);
        Node.Link link = Node.Link.from(node, Arc.RELOCATE, PathMap.IDENTITY, 0);
        Node added = indexer.add(new Indexer.Request(node, node.stack(), source, link, null, false));
        if (added != null) {
            if (added.hasSpecs()) {
                indexer.composer()
                        .warnings()
                        .add("Opinions at the old path of a relocated prim are ignored, as in OpenUSD", source);
            }
            dropMovedElsewhere(added);
        }
    }

    /** Repeats a relocate one layer stack up, where classes may be implied below it. */
    static void imply(Indexer indexer, Node relocate) {
        Node parent = Objects.requireNonNull(relocate.parent());
        Node above = parent.parent();
        UsdPath source = parent.link().toParent().apply(relocate.path());
        if (above != null
                && !source.isEmpty()
                && above.children().stream()
                        .noneMatch(child ->
                                child.arc() == Arc.RELOCATE && child.path().equals(source))) {
            Node.Link link = Node.Link.from(above, Arc.RELOCATE, PathMap.IDENTITY, 0);
            Node implied = indexer.addMuted(new Indexer.Request(above, above.stack(), source, link, relocate, false));
            if (implied != null) {
                indexer.implyRelocatesBelow(implied);
            }
        }
    }

    /** Empties the graph of a prim that one of its layer stacks has moved away; false if none has. */
    static boolean emptyIfMoved(Node root) {
        if (root.first(node -> !node.isMuted() && node.stack().relocates().hasLeft(node.path())) == null) {
            return false;
        }
        root.mute();
        root.children().forEach(RelocateArcs::dropAll);
        return true;
    }

    private static void dropMovedElsewhere(Node node) {
        for (Node child : node.children()) {
            if (child.arc() == Arc.RELOCATE) {
                continue;
            }
            if (!child.isMuted() && child.stack().relocates().hasLeft(child.path())) {
                dropAll(child);
            } else {
                dropMovedElsewhere(child);
            }
        }
    }

    private static void dropAll(Node top) {
        top.walk(node -> {
            node.drop();
            node.muteWholly();
        });
    }
}
