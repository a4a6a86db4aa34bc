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

    static void add(Indexer indexer, Node node, Arc arc, Function<PrimSpec, @Nullable ListOp<UsdPath>> field) {
        List<UsdPath> classes = Opinion.edited(node.opinions(), opinion -> field.apply(opinion.spec()));
        for (int number = 0; number < classes.size(); number++) {
            ReferenceArcs.requirePrimPath(node.stack().id(), node, arc, classes.get(number));
            PathMap map = PathMap.of(classes.get(number), node.path().withoutVariants())
                    .keepingOthers();
            addClass(indexer, node, new Node.Link(arc, map, number), null);
        }
    }

    /** The node whose classes must be implied now that {@code added} is in the graph; null if there is none. */
    static @Nullable Node startOfImplied(Node added) {
        if (!added.arc().isClass()) {
            return added.children().stream().anyMatch(child -> child.arc().isClass()) ? added : null;
        }
        // A hierarchy of classes is implied as a whole, from the prim that is its instance.
        Node instance = added;
        Node topClass = added;
        do {
            int age = instance.age();
            while (instance.arc().isClass() && instance.age() == age) {
                topClass = instance;
                instance = Objects.requireNonNull(instance.parent());
            }
        } while (instance.arc().isClass() && !topClass.path().startsWith(instance.introducedAt()));
        return instance;
    }

    /** Repeats a node's classes on its parent. */
    static void imply(Indexer indexer, Node node) {
        Node parent = node.parent();
        if (parent == null) {
            return;
        }
        for (Node source : node.children()) {
            // The class of a class has been implied with its hierarchy.
            if (!(node.arc().isClass() && node.age() == source.age())) {
                repeat(indexer, source, parent, node.link().toParent().keepingOthers());
            }
        }
    }

    /** @param transfer translates paths from the parent of {@code source} to {@code destination} */
    private static void repeat(Indexer indexer, Node source, Node destination, PathMap transfer) {
        if (!source.arc().isClass()) {
            return;
        }
        indexer.composer().budget().made(source);
        PathMap sourceToDestination = transfer.after(source.link().toParent());
        PathMap map = sourceToDestination.after(transfer.inverse()).keepingOthers();
        Node repeated = addClass(
                indexer,
                destination,
                new Node.Link(source.arc(), map, source.link().number()),
                source);
        if (repeated != null) {
            PathMap inner = map.inverse().after(sourceToDestination);
            source.children().forEach(child -> repeat(indexer, child, repeated, inner));
        }
    }

    private static @Nullable Node addClass(Indexer indexer, Node parent, Node.Link link, @Nullable Node origin) {
        UsdPath path = classPath(parent.path(), link.toParent());
        if (path.isEmpty()) {
            return null;
        }
        for (Node sibling : parent.children()) {
            if (sibling.isAt(parent.stack(), path)) {
                return sibling;
            }
        }
        Indexer.Request request = new Indexer.Request(parent, parent.stack(), path, link, origin, 0, true);
        boolean saysNothingNew = origin != null && (path.equals(parent.path()) || origin.isAt(parent.stack(), path));
        Node added = saysNothingNew ? null : indexer.add(request);
        // A specialized prim that the graph has already is still implied along this second route.
        boolean travelsOn = saysNothingNew || (link.arc() == Arc.SPECIALIZE && indexer.isOutermost());
        return added == null && travelsOn ? indexer.addMuted(request) : added;
    }

    /** A class beside an instance that lies within a variant is looked for in that variant. */
    private static UsdPath classPath(UsdPath instance, PathMap classToInstance) {
        UsdPath path = classToInstance.inverse().apply(instance.withoutVariants());
        UsdPath variant = instance;
        while (variant.depth() > 0 && variant.kind() != UsdPath.Kind.VARIANT) {
            variant = variant.parent();
        }
        return path.replacePrefix(variant.withoutVariants(), variant);
    }
}
