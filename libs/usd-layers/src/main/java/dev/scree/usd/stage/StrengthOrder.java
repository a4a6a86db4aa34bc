package dev.scree.usd.stage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Ranks the nodes of a prim's graph: depth first, except that all that is specialized comes last. */
final class StrengthOrder {
    private StrengthOrder() {}

    /** All nodes, strongest first. */
    static List<Node> of(Node root, Budget budget) {
        List<Node> order = new ArrayList<>();
        addUnspecialized(root, order);
        List<Node> specialized = new ArrayList<>();
        root.walk(node -> {
            if (node.arc() == Arc.SPECIALIZE) {
                // The comparison is no total order, which the library's sorts refuse.
                int at = specialized.size();
                while (at > 0 && isStrongerSpecialized(node, specialized.get(at - 1))) {
                    budget.made(node);
                    at--;
                }
                specialized.add(at, node);
            }
        });
        specialized.forEach(node -> addUnspecialized(node, order));
        return order;
    }

    static List<Opinion> opinions(Node root, Budget budget) {
        if (root.children().isEmpty()) {
            return root.opinions();
        }
        List<Opinion> opinions = new ArrayList<>();
        of(root, budget).forEach(node -> opinions.addAll(node.opinions()));
        return List.copyOf(opinions);
    }

    static boolean isStrongerSibling(Node a, Node b) {
        if (a.arc() != b.arc()) {
            return a.arc().compareTo(b.arc()) < 0;
        }
        if (a.age() != b.age()) {
            return a.age() < b.age();
        }
        Node aOrigin = a.origin();
        Node bOrigin = b.origin();
        if (aOrigin == null && bOrigin == null) {
            return a.link().number() < b.link().number();
        }
        return aOrigin == null || (bOrigin != null && comesBefore(aOrigin, bOrigin));
    }

    private static void addUnspecialized(Node node, List<Node> order) {
        order.add(node);
        for (Node child : node.children()) {
            if (child.arc() != Arc.SPECIALIZE) {
                addUnspecialized(child, order);
            }
        }
    }

    private static boolean isStrongerSpecialized(Node a, Node b) {
        List<Node> aOrigins = chain(a, Node::origin);
        List<Node> bOrigins = chain(b, Node::origin);
        Node aAuthored = aOrigins.get(0);
        Node bAuthored = bOrigins.get(0);
        boolean nested = chain(aAuthored, Node::parent).contains(bAuthored)
                || chain(bAuthored, Node::parent).contains(aAuthored);
        if (!nested && a.ageInGraph() != b.ageInGraph()) {
            return a.ageInGraph() < b.ageInGraph();
        }
        if (!aAuthored.equals(bAuthored)) {
            return comesBefore(aAuthored, bAuthored);
        }
        // Repeats of one authored arc rank as the nodes that they hang from.
        return isStronger(Objects.requireNonNull(a.parent()), Objects.requireNonNull(b.parent()));
    }

    private static boolean isStronger(Node a, Node b) {
        Node aGroup = nearestSpecialized(a);
        Node bGroup = nearestSpecialized(b);
        if (Objects.equals(aGroup, bGroup)) {
            return comesBefore(a, b);
        }
        return aGroup == null || (bGroup != null && isStrongerSpecialized(aGroup, bGroup));
    }

    private static @Nullable Node nearestSpecialized(Node node) {
        Node above = node;
        while (above != null && above.arc() != Arc.SPECIALIZE) {
            above = above.parent();
        }
        return above;
    }

    /** Whether a depth-first walk meets {@code a} before {@code b}. */
    static boolean comesBefore(Node a, Node b) {
        List<Node> toA = chain(a, Node::parent);
        List<Node> toB = chain(b, Node::parent);
        for (int level = 1; level < Math.min(toA.size(), toB.size()); level++) {
            if (!toA.get(level).equals(toB.get(level))) {
                List<Node> siblings = toA.get(level - 1).children();
                return siblings.indexOf(toA.get(level)) < siblings.indexOf(toB.get(level));
            }
        }
        return toA.size() < toB.size();
    }

    /** The nodes that lead to this one, the farthest first and itself last. */
    static List<Node> chain(Node last, Function<Node, @Nullable Node> previous) {
        List<Node> chain = new ArrayList<>();
        for (Node node = last; node != null; node = previous.apply(node)) {
            chain.add(node);
        }
        Collections.reverse(chain);
        return chain;
    }
}
