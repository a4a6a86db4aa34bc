package dev.scree.usd.stage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Ranks siblings in a prim's graph. A walk of it, depth first, then meets the opinions from strong to weak. */
final class StrengthOrder {
    private StrengthOrder() {}

    /** All nodes, strongest first. */
    static List<Node> of(Node root) {
        List<Node> order = new ArrayList<>();
        root.walk(order::add);
        return order;
    }

    static List<Opinion> opinions(Node root) {
        if (root.children().isEmpty()) {
            return root.opinions();
        }
        List<Opinion> opinions = new ArrayList<>();
        root.walk(node -> opinions.addAll(node.opinions()));
        return List.copyOf(opinions);
    }

    /** Where a new node goes. Specializes have no total order, so the ends are tried first, as in OpenUSD. */
    static int placeAmong(List<Node> siblings, Node added) {
        if (siblings.isEmpty() || compareSiblings(added, siblings.get(0)) < 0) {
            return 0;
        }
        if (compareSiblings(added, siblings.get(siblings.size() - 1)) >= 0) {
            return siblings.size();
        }
        int at = 1;
        while (compareSiblings(added, siblings.get(at)) >= 0) {
            at++;
        }
        return at;
    }

    /** Negative if {@code a} is the stronger of two nodes in one graph. */
    static int compare(Node a, Node b) {
        List<Node> toA = chain(a);
        List<Node> toB = chain(b);
        for (int level = 1; level < Math.min(toA.size(), toB.size()); level++) {
            if (!toA.get(level).equals(toB.get(level))) {
                return compareSiblings(toA.get(level), toB.get(level));
            }
        }
        return Integer.compare(toA.size(), toB.size());
    }

    /** The nodes that lead to this one, the root first and itself last. */
    static List<Node> chain(Node last) {
        List<Node> chain = new ArrayList<>();
        for (Node node = last; node != null; node = node.parent()) {
            chain.add(node);
        }
        Collections.reverse(chain);
        return chain;
    }

    private static int compareSiblings(Node a, Node b) {
        if (a.arc() != b.arc()) {
            return a.arc().compareTo(b.arc());
        }
        boolean specialized = a.arc() == Arc.SPECIALIZE;
        // What a specialized prim itself specializes is weaker than it, on whichever level it is authored.
        boolean nested = specialized && (isWithin(a.authored(), b.authored()) || isWithin(b.authored(), a.authored()));
        if (!nested && a.link().level() != b.link().level()) {
            return Integer.compare(b.link().level(), a.link().level());
        }
        if (a.origin().equals(b.origin())) {
            return specialized && a.isRepeat()
                    ? impliedFirst(a, b)
                    : Integer.compare(a.link().number(), b.link().number());
        }
        if (!specialized) {
            return metFirst(a.root(), a.origin(), b.origin());
        }
        return a.authored().equals(b.authored())
                ? compareRepeats(a, b)
                : metFirst(a.root(), a.authored(), b.authored());
    }

    private static boolean isWithin(Node inner, Node outer) {
        Node above = SpecializeArcs.isStandIn(inner) ? inner.origin() : inner.parent();
        return inner.equals(outer) || (above != null && isWithin(above, outer));
    }

    /** Of the nodes that one specializes arc has left below the root, that which has travelled farthest is strongest. */
    private static int compareRepeats(Node a, Node b) {
        int order = Integer.compare(instanceLevel(a), instanceLevel(b));
        if (order == 0) {
            order = Integer.compare(timesRepeated(b), timesRepeated(a));
        }
        LayerStack stage = a.root().stack();
        if (order == 0
                && a.isRepeat()
                && b.isRepeat()
                && a.stack().equals(stage)
                && b.stack().equals(stage)) {
            order = impliedFirst(a, b);
        }
        return order != 0 ? order : metFirst(a.root(), a.origin(), b.origin());
    }

    /** A class that is implied in a stronger layer stack beats the stand-in of the one that it repeats. */
    private static int impliedFirst(Node a, Node b) {
        return Boolean.compare(a.isAtSiteOf(a.origin()), b.isAtSiteOf(b.origin()));
    }

    private static int instanceLevel(Node node) {
        if (!node.isRepeat()) {
            return 0;
        }
        Node instance = ClassArcs.hierarchyOf(node.origin()).instance();
        while (instance.arc() == Arc.RELOCATE) {
            instance = Objects.requireNonNull(instance.parent());
        }
        return instance.link().level();
    }

    private static int timesRepeated(Node node) {
        return node.isRepeat() ? 1 + timesRepeated(node.origin()) : 0;
    }

    private static int metFirst(Node root, Node a, Node b) {
        return a.equals(root.first(node -> node.equals(a) || node.equals(b))) ? -1 : 1;
    }
}
