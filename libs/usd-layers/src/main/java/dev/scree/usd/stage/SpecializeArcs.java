package dev.scree.usd.stage;

import org.jspecify.annotations.Nullable;

/**
 * Makes what is specialized weaker than all else. Where the arc is authored, a muted node marks its place; a stand-in
 * below the root of the outermost graph holds the opinions, and the arcs that follow from them.
 */
final class SpecializeArcs {
    private SpecializeArcs() {}

    /** Gives stand-ins to the marks in a graph that has just joined the outermost one. */
    static void standInBelow(Indexer indexer, Node node) {
        Node parent = node.parent();
        if (parent != null && parent.arc() == Arc.RELOCATE && node.isRepeat() && node.isAtSiteOf(parent)) {
            // It only carries a class across the relocate.
            return;
        }
        if (node.arc() == Arc.SPECIALIZE) {
            standIn(indexer, node);
        }
        node.children().forEach(child -> standInBelow(indexer, child));
    }

    /** The root's node for the marked site, made if there is none; null if the graph has that site elsewhere. */
    static @Nullable Node standIn(Indexer indexer, Node mark) {
        Node root = indexer.root();
        for (Node child : root.children()) {
            if (child.isAtSiteOf(mark)) {
                return child;
            }
        }
        Node.Link link =
                Node.Link.from(root, Arc.SPECIALIZE, mark.toRoot(), mark.link().number());
        return indexer.add(new Indexer.Request(root, mark.stack(), mark.path(), link, mark, true));
    }

    static boolean isStandIn(Node node) {
        return node.arc() == Arc.SPECIALIZE
                && node.isRepeat()
                && node.isAtSiteOf(node.origin())
                && node.root().equals(node.parent());
    }

    /** The node that holds this one's arcs: its stand-in, if it has one. */
    static Node holder(Node node) {
        if (node.arc() == Arc.SPECIALIZE) {
            for (Node child : node.root().children()) {
                if (isStandIn(child) && child.origin().equals(node)) {
                    return child;
                }
            }
        }
        return node;
    }

    /** Where a node's arc is authored: the mark, if it is a stand-in. */
    static Node place(Node node) {
        return isStandIn(node) ? node.origin() : node;
    }
}
