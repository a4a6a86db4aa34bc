package dev.scree.usd.stage;

import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.UsdPath;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Follows inherits and specializes. Such an arc stays live across references: each layer stack on the way up to the
 * stage gets an implied arc to its own version of the class.
 */
final class ClassArcs {
    private ClassArcs() {}

    /** A chain of classes that were all brought in on one level: the first of them, and the prim that has it. */
    record Hierarchy(Node instance, Node topClass) {}

    static void add(Indexer indexer, Node node, Arc arc, Function<PrimSpec, @Nullable ListOp<UsdPath>> field) {
        List<UsdPath> classes = Opinion.edited(node.opinions(), opinion -> field.apply(opinion.spec()));
        for (int number = 0; number < classes.size(); number++) {
            ReferenceArcs.requirePrimPath(node.stack().id(), node, arc, classes.get(number));
            PathMap map = RelocateArcs.mapTo(node, classes.get(number)).keepingOthers();
            addClass(indexer, node, Node.Link.from(node, arc, map, number), null);
        }
    }

    static Hierarchy hierarchyOf(Node member) {
        Node instance = SpecializeArcs.place(member);
        Node topClass = instance;
        for (int age = instance.age(); instance.arc().isClass() && instance.age() == age; ) {
            topClass = instance;
            instance = SpecializeArcs.place(Objects.requireNonNull(instance.parent()));
        }
        return new Hierarchy(instance, topClass);
    }

    /** The node whose classes must be implied now that {@code added} is in the graph; null if there is none. */
    static @Nullable Node startOfImplied(Node added) {
        if (!added.arc().isClass()) {
            return added.children().stream().anyMatch(child -> child.arc().isClass()) ? added : null;
        }
        // A hierarchy of classes is implied as a whole, from the prim that is its instance.
        Hierarchy hierarchy = hierarchyOf(added);
        while (hierarchy.instance.arc().isClass()
                && !hierarchy.topClass.path().startsWith(hierarchy.instance.introducedAt())) {
            hierarchy = hierarchyOf(hierarchy.instance);
        }
        return hierarchy.instance;
    }

    /** Repeats a node's classes on its parent. */
    static void imply(Indexer indexer, Node node) {
        Node parent = node.parent();
        if (parent != null
                && SpecializeArcs.holder(node).children().stream()
                        .anyMatch(child -> child.arc().isClass())) {
            repeatClasses(indexer, node, parent, node.link().toParent().keepingOthers(), true);
        }
    }

    /** @param transfer translates paths from {@code from} to {@code to} */
    private static void repeatClasses(Indexer indexer, Node from, Node to, PathMap transfer, boolean isInstance) {
        if (to.arc() == Arc.RELOCATE) {
            // The source of a relocate has no opinions, and so no classes of its own.
            PathMap farther = to.link().toParent().keepingOthers().after(transfer);
            repeatClasses(indexer, from, Objects.requireNonNull(to.parent()), farther, isInstance);
            indexer.implyClassesOf(to);
            return;
        }
        for (Node source : SpecializeArcs.holder(from).children()) {
            // The class of a class has been implied with its hierarchy.
            if (source.arc().isClass() && !(isInstance && from.arc().isClass() && from.age() == source.age())) {
                repeat(indexer, source, to, transfer);
            }
        }
    }

    private static void repeat(Indexer indexer, Node source, Node to, PathMap transfer) {
        indexer.composer().budget().made(source);
        PathMap sourceMap = source.link().toParent();
        PathMap map = transfer.after(sourceMap.after(transfer.inverse())).keepingOthers();
        Node repeated = to.children().stream()
                .filter(child -> child.origin().equals(source)
                        && !SpecializeArcs.isStandIn(child)
                        && child.link().toParent().isSameAs(map))
                .findFirst()
                .orElse(null);
        if (repeated == null) {
            repeated = addClass(
                    indexer,
                    to,
                    Node.Link.from(to, source.arc(), map, source.link().number()),
                    source);
        }
        if (repeated != null) {
            PathMap inner = map.inverse().after(transfer.after(sourceMap));
            repeatClasses(indexer, source, SpecializeArcs.holder(repeated), inner, false);
        }
    }

    private static @Nullable Node addClass(Indexer indexer, Node parent, Node.Link link, @Nullable Node origin) {
        UsdPath path = classPath(parent.path(), link.toParent());
        if (path.isEmpty()) {
            return null;
        }
        boolean specializes = link.arc() == Arc.SPECIALIZE;
        Node known = parent.children().stream()
                .filter(child -> indexer.arcTo(parent) == Arc.RELOCATE
                        ? child.arc() == link.arc()
                                && child.link().toParent().isSameAs(link.toParent())
                                && child.origin().age() == (origin == null ? parent : origin).age()
                        : child.isAt(parent.stack(), path))
                .findFirst()
                .orElse(null);
        if (known != null) {
            boolean byStrongerRoute = specializes
                    && parent.parent() == null
                    && origin != null
                    && StrengthOrder.compare(origin, known.origin()) < 0;
            if (!byStrongerRoute) {
                return known;
            }
            known.walk(Node::mute);
        }
        Indexer.Request request = new Indexer.Request(parent, parent.stack(), path, link, origin, true);
        if (specializes && (parent.parent() != null || !indexer.isOutermost())) {
            return mark(indexer, request);
        }
        if (path.equals(parent.path()) || (origin != null && origin.isAt(parent.stack(), path))) {
            // It says nothing new, but lets the arc travel on to stronger layer stacks.
            Node muted = indexer.addMuted(request);
            if (muted != null) {
                indexer.implyClassesAbove(muted);
            }
            return muted;
        }
        return indexer.add(request);
    }

    private static @Nullable Node mark(Indexer indexer, Indexer.Request request) {
        Node mark = indexer.addMuted(request);
        if (mark == null || !indexer.isOutermost()) {
            return mark;
        }
        Node standIn = SpecializeArcs.standIn(indexer, mark);
        if (standIn != null && !standIn.origin().equals(mark)) {
            indexer.implyClassesAbove(mark);
        }
        return standIn;
    }

    /** A class beside an instance that lies within a variant is looked for in that variant. */
    private static UsdPath classPath(UsdPath instance, PathMap classToInstance) {
        UsdPath path = classToInstance.applyBack(instance.withoutVariants());
        UsdPath variant = instance;
        while (variant.depth() > 0 && variant.kind() != UsdPath.Kind.VARIANT) {
            variant = variant.parent();
        }
        return path.replacePrefix(variant.withoutVariants(), variant);
    }
}
