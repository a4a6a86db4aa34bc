package dev.scree.usd.stage;

import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.UsdPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One place that has opinions on a prim: a path in a layer stack, and the arcs that start there. */
final class Node {
    private final LayerStack stack;
    private final UsdPath path;
    private List<Opinion> opinions = List.of();
    private List<Node> children = List.of();
    private @Nullable Node parent;
    private Link link = Link.NONE;
    private @Nullable Node origin;
    private int age;
    private int ageInGraph;
    private boolean ancestral;
    private boolean muted;

    /**
     * The arc that leads to a node.
     *
     * @param toParent translates the node's paths into its parent's
     * @param number its place in the list where it is authored
     */
    record Link(Arc arc, PathMap toParent, int number) {
        static final Link NONE = new Link(Arc.ROOT, PathMap.IDENTITY, 0);
    }

    private Node(LayerStack stack, UsdPath path) {
        this.stack = stack;
        this.path = path;
    }

    /** A node on its own. */
    static Node at(LayerStack stack, UsdPath path) {
        Node node = new Node(stack, path);
        node.opinions = node.opinionsAt(path);
        return node;
    }

    /** What this node's layer stack says at any path. */
    List<Opinion> opinionsAt(UsdPath site) {
        List<Opinion> found = new ArrayList<>();
        for (LayerStack.Entry entry : stack.entries()) {
            PrimSpec spec = entry.layer().prim(site);
            if (spec != null) {
                found.add(new Opinion(entry.id(), spec, this));
            }
        }
        return List.copyOf(found);
    }

    LayerStack stack() {
        return stack;
    }

    UsdPath path() {
        return path;
    }

    /** Strongest first; none if the node is muted. */
    List<Opinion> opinions() {
        return opinions;
    }

    /** Strongest first. */
    List<Node> children() {
        return children;
    }

    @Nullable
    Node parent() {
        return parent;
    }

    Link link() {
        return link;
    }

    Arc arc() {
        return link.arc;
    }

    /** The class node in a weaker layer stack that this one repeats, or null for an authored arc. */
    @Nullable
    Node origin() {
        return origin;
    }

    /** How many levels above the prim the arc is authored. */
    int age() {
        return age;
    }

    /** How many levels above the prim the node joined this graph. */
    int ageInGraph() {
        return ageInGraph;
    }

    /** Whether the node is here through an arc on an ancestor. */
    boolean isAncestral() {
        return ancestral;
    }

    boolean isMuted() {
        return muted;
    }

    /** Keeps the node for its place in the graph, but silences it here and in the prims below. */
    void mute() {
        muted = true;
        opinions = List.of();
    }

    boolean isAt(LayerStack otherStack, UsdPath otherPath) {
        return stack == otherStack && path.equals(otherPath);
    }

    /** The path that the arc itself names. */
    UsdPath introducedAt() {
        UsdPath ancestor = path;
        for (int left = age; left > 0 && ancestor.depth() > 0; ancestor = ancestor.parent()) {
            if (ancestor.kind() == UsdPath.Kind.PRIM) {
                left--;
            }
        }
        return ancestor;
    }

    /** Translates a path that is authored here to the stage; the empty path if an arc does not let it through. */
    UsdPath toStage(UsdPath authored) {
        UsdPath translated = authored.withoutVariants();
        for (Node node = this; node != null && !translated.isEmpty(); node = node.parent) {
            translated = node.link.toParent.apply(translated);
        }
        return translated;
    }

    /** Puts this node, with all below it, among the children of {@code newParent}, in order of strength. */
    void attach(Node newParent, Link newLink, @Nullable Node newOrigin, int newAge) {
        walk(node -> node.ageInGraph = 0);
        parent = newParent;
        link = newLink;
        origin = newOrigin;
        age = newAge;
        List<Node> siblings = new ArrayList<>(newParent.children);
        int at = siblings.size();
        while (at > 0 && StrengthOrder.isStrongerSibling(this, siblings.get(at - 1))) {
            at--;
        }
        siblings.add(at, this);
        newParent.children = List.copyOf(siblings);
    }

    /** Visits this node, then those below it, strongest first. */
    void walk(Consumer<Node> visitor) {
        visitor.accept(this);
        for (Node child : children) {
            child.walk(visitor);
        }
    }

    /** The graph of a child prim before its own arcs are added. */
    Node descend(String name, Predicate<Node> speaks, Budget budget) {
        Map<Node, Node> classCopies = new HashMap<>();
        Node root = copy(name, speaks, classCopies, budget);
        classCopies.forEach((old, copy) -> copy.origin = classCopies.get(old.origin));
        return root;
    }

    /** Drops the branches that have nothing to say, here or below. Classes and variants stay for what they imply. */
    void prune() {
        if (!children.isEmpty()) {
            children.forEach(Node::prune);
            children = List.copyOf(children.stream()
                    .filter(child -> child.arc().isClass()
                            || child.arc() == Arc.VARIANT
                            || !child.opinions.isEmpty()
                            || !child.children.isEmpty())
                    .toList());
        }
    }

    private Node copy(String name, Predicate<Node> speaks, Map<Node, Node> classCopies, Budget budget) {
        Node copy = new Node(stack, path.child(name));
        copy.link = link;
        copy.age = age + 1;
        copy.ageInGraph = ageInGraph + 1;
        copy.ancestral = parent != null;
        copy.muted = muted || !speaks.test(this);
        copy.opinions = copy.muted ? List.of() : childOpinions(name, copy);
        budget.made(copy);
        if (arc().isClass()) {
            classCopies.put(this, copy);
        }
        List<Node> copies = new ArrayList<>();
        for (Node child : children) {
            Node childCopy = child.copy(name, speaks, classCopies, budget);
            childCopy.parent = copy;
            copies.add(childCopy);
        }
        copy.children = List.copyOf(copies);
        return copy;
    }

    private List<Opinion> childOpinions(String name, Node owner) {
        List<Opinion> found = new ArrayList<>();
        for (Opinion opinion : opinions) {
            PrimSpec child = opinion.spec().child(name);
            if (child != null) {
                found.add(new Opinion(opinion.layer(), child, owner));
            }
        }
        return List.copyOf(found);
    }

    @Override
    public String toString() {
        return "@" + stack.id() + "@<" + path + ">";
    }
}
