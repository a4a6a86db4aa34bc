package dev.scree.usd.stage;

import dev.scree.usd.layer.LayerOffset;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.UsdPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One place that has opinions on a prim: a path in a layer stack, and the arcs that start there. */
final class Node {
    private static final int NEVER = Integer.MAX_VALUE;

    private final LayerStack stack;
    private final UsdPath path;
    private List<Opinion> specs = List.of();
    private List<Node> children = List.of();
    private @Nullable Node parent;
    private @Nullable Node origin;
    private @Nullable PathMap toRoot;
    private Link link = Link.NONE;
    private LayerOffset timing = LayerOffset.IDENTITY;
    private long rank;
    private int mutedFrom = NEVER;
    private boolean ancestral;

    private boolean dropped;

    /**
     * The arc that leads to a node.
     *
     * @param toParent translates the node's paths into its parent's
     * @param number its place in the list where it is authored
     * @param level how deep the prim lies on which it is authored, in the parent's layer stack
     */
    record Link(Arc arc, PathMap toParent, int number, int level) {
        static final Link NONE = new Link(Arc.ROOT, PathMap.IDENTITY, 0, 0);

        /** An arc on the prim of {@code parent} itself. */
        static Link from(Node parent, Arc arc, PathMap toParent, int number) {
            return new Link(arc, toParent, number, parent.level());
        }
    }

    private Node(LayerStack stack, UsdPath path) {
        this.stack = stack;
        this.path = path;
    }

    /** A node on its own. */
    static Node at(LayerStack stack, UsdPath path) {
        Node node = new Node(stack, path);
        node.specs = node.opinionsAt(path);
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
        return isMuted() ? List.of() : specs;
    }

    /** Whether its layer stack has the prim, even if the node is muted. */
    boolean hasSpecs() {
        return !specs.isEmpty();
    }

    /** Strongest first. */
    List<Node> children() {
        return children;
    }

    @Nullable
    Node parent() {
        return parent;
    }

    Node root() {
        return parent == null ? this : parent.root();
    }

    Link link() {
        return link;
    }

    /** From the seconds of this node's layer stack to those of its parent's. */
    LayerOffset timing() {
        return timing;
    }

    void timing(LayerOffset toParent) {
        timing = toParent;
    }

    Arc arc() {
        return link.arc;
    }

    /** Whether the node repeats another, rather than standing for an arc that its parent authors. */
    boolean isRepeat() {
        return origin != null;
    }

    /** The node that this one repeats, or else the one that authors its arc. */
    Node origin() {
        return Objects.requireNonNull(origin != null ? origin : parent);
    }

    /** The node of the authored arc that this one goes back to. */
    Node authored() {
        return origin == null ? this : origin.authored();
    }

    /** How many levels above the prim the arc is authored. */
    int age() {
        return parent == null ? 0 : parent.level() - link.level;
    }

    /** Arcs that are otherwise equal are followed from the lowest rank up. */
    long rank() {
        return rank;
    }

    void rank(long newRank) {
        rank = newRank;
    }

    /** Whether the node is here through an arc on an ancestor. */
    boolean isAncestral() {
        return ancestral;
    }

    /** Whether an arc on this very prim leads to the node, or to one above it. */
    boolean isDirect() {
        return parent != null && (!ancestral || parent.isDirect());
    }

    /** Makes the node as old as another, which it stands in for. */
    void takeAgeOf(Node other) {
        ancestral = other.ancestral;
    }

    boolean isMuted() {
        return mutedFrom != NEVER;
    }

    /** Whether its layer stack has a say on an ancestor at this path. */
    boolean speaksAt(UsdPath site) {
        return site.depth() < mutedFrom;
    }

    /** Keeps the node for its place in the graph, but silences it here and in the prims below. */
    void mute() {
        mutedFrom = Math.min(mutedFrom, Math.max(1, path.depth()));
    }

    /** Silences it on the prim's ancestors too. */
    void muteWholly() {
        mutedFrom = 1;
    }

    /** Whether it is no part of the prim, and stays only as long as another node repeats it. */
    boolean isDropped() {
        return dropped;
    }

    /** A dropped node speaks on the ancestors again, as in OpenUSD, unless it only marks a place. */
    void drop() {
        mutedFrom = dropped || (arc() == Arc.SPECIALIZE && isMuted()) ? mutedFrom : path.depth();
        dropped = true;
    }

    boolean isAt(LayerStack otherStack, UsdPath otherPath) {
        return stack == otherStack && path.equals(otherPath);
    }

    boolean isAtSiteOf(Node other) {
        return isAt(other.stack, other.path);
    }

    /** The path that the arc itself names. */
    UsdPath introducedAt() {
        UsdPath ancestor = path;
        for (int left = age(); left > 0 && ancestor.depth() > 0; ancestor = ancestor.parent()) {
            if (ancestor.kind() == UsdPath.Kind.PRIM) {
                left--;
            }
        }
        return ancestor;
    }

    /** Translates this node's paths to the root of its graph. */
    PathMap toRoot() {
        if (toRoot == null) {
            toRoot = parent == null ? PathMap.IDENTITY : parent.toRoot().after(link.toParent);
        }
        return toRoot;
    }

    /** Translates a path that is authored here to the stage; the empty path if an arc does not let it through. */
    UsdPath toStage(UsdPath authored) {
        return toRoot().apply(authored.withoutVariants());
    }

    /** Puts this node, with all below it, among the children of {@code newParent}, in order of strength. */
    void attach(Node newParent, Link newLink, @Nullable Node repeated) {
        children.forEach(child -> child.walk(Node::toRoot));
        parent = newParent;
        link = newLink;
        origin = repeated;
        toRoot = null;
        // Joining maps is not associative where one shuts a path out, so they are joined in OpenUSD's order.
        children.forEach(child -> child.walk(node -> node.toRoot = toRoot().after(node.toRoot())));
        List<Node> siblings = new ArrayList<>(newParent.children);
        siblings.add(StrengthOrder.placeAmong(siblings, this), this);
        newParent.children = List.copyOf(siblings);
    }

    void keepChildren(Predicate<Node> kept) {
        children = List.copyOf(children.stream().filter(kept).toList());
    }

    /** Visits this node, then those below it, strongest first. */
    void walk(Consumer<Node> visitor) {
        visitor.accept(this);
        for (Node child : children) {
            child.walk(visitor);
        }
    }

    /** The strongest node from here down that passes a test, or null. */
    @Nullable
    Node first(Predicate<Node> test) {
        Node found = test.test(this) ? this : null;
        for (int at = 0; found == null && at < children.size(); at++) {
            found = children.get(at).first(test);
        }
        return found;
    }

    /** The graph of a child prim before its own arcs are added. */
    Node descend(String name, Predicate<Node> speaks, Budget budget) {
        Map<Node, Node> copies = new HashMap<>();
        Node root = copy(name, speaks, copies, budget);
        copies.forEach((old, copy) -> copy.origin = copies.get(old.origin));
        return root;
    }

    private int level() {
        return path.withoutVariants().depth();
    }

    /** @param repeatable receives the copies of the nodes that can repeat another, or be repeated */
    private Node copy(String name, Predicate<Node> speaks, Map<Node, Node> repeatable, Budget budget) {
        Node copy = new Node(stack, path.child(name));
        copy.link = link;
        copy.toRoot = toRoot;
        copy.rank = rank;
        copy.timing = timing;
        copy.ancestral = parent != null;
        copy.dropped = dropped;
        copy.mutedFrom = speaks.test(this) ? mutedFrom : Math.min(mutedFrom, path.depth());
        copy.specs = childSpecs(name, copy);
        budget.made(copy);
        if (arc().isClass() || arc() == Arc.RELOCATE) {
            repeatable.put(this, copy);
        }
        List<Node> copies = new ArrayList<>();
        for (Node child : children) {
            Node childCopy = child.copy(name, speaks, repeatable, budget);
            childCopy.parent = copy;
            copies.add(childCopy);
        }
        copy.children = List.copyOf(copies);
        return copy;
    }

    private List<Opinion> childSpecs(String name, Node owner) {
        List<Opinion> found = new ArrayList<>();
        for (Opinion opinion : specs) {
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
