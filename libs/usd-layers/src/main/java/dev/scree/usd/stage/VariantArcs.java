package dev.scree.usd.stage;

import dev.scree.usd.layer.UsdPath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Selects variants, one at a time and strongest first, since each may hold the selection for another. */
final class VariantArcs {
    private final Indexer indexer;
    private final List<OpenSet> open = new ArrayList<>();

    /** A variant set at {@code site}, which lies {@code age} levels above the node's prim. */
    private record OpenSet(Node node, UsdPath site, int age, String name, int number) {}

    /** The prim of a variant set, as one node of the graph knows it. */
    private record View(Node node, UsdPath site, List<Opinion> opinions) {}

    VariantArcs(Indexer indexer) {
        this.indexer = indexer;
    }

    void collect(Node node) {
        collect(node, node.path(), 0, node.opinions());
    }

    /** Also opens the sets above the node's prim, for a node that has come without its ancestors' variants. */
    void collectWithAncestors(Node node) {
        collect(node);
        UsdPath site = node.path();
        for (int age = 1; !node.isMuted() && site.kind() == UsdPath.Kind.PRIM && site.depth() > 1; age++) {
            site = site.parent();
            collect(node, site, age, node.opinionsAt(site));
        }
    }

    /** Adds the arc of the strongest open set that has a selection; false if none has one. */
    boolean selectNext() {
        if (open.isEmpty()) {
            return false;
        }
        List<Node> order = StrengthOrder.of(indexer.root(), indexer.composer().budget());
        indexer.composer().budget().visited((long) order.size() * open.size());
        open.sort(Comparator.comparing((OpenSet set) -> set.age == 0)
                .thenComparingInt(set -> order.indexOf(set.node))
                .thenComparingInt(set -> -set.age));
        for (OpenSet set : open) {
            String variant = selection(set, order);
            if (!variant.isEmpty()) {
                open.remove(set);
                UsdPath path = set.node.path().replacePrefix(set.site, set.site.variant(set.name, variant));
                Node.Link link = new Node.Link(Arc.VARIANT, PathMap.IDENTITY, set.number);
                indexer.add(new Indexer.Request(
                        set.node,
                        set.node.stack(),
                        path,
                        link,
                        null,
                        set.age,
                        set.age > 0 && isWithinNewClass(set.node)));
                return true;
            }
        }
        return false;
    }

    private void collect(Node node, UsdPath site, int age, List<Opinion> opinions) {
        List<String> names = Opinion.edited(opinions, opinion -> opinion.spec().variantSetNames());
        for (int number = 0; number < names.size(); number++) {
            open.add(new OpenSet(node, site, age, names.get(number), number));
        }
    }

    private String selection(OpenSet set, List<Node> order) {
        List<View> views = views(set, order);
        for (View view : views) {
            boolean decided = view.node.arc() == Arc.VARIANT
                    && view.site.kind() == UsdPath.Kind.VARIANT
                    && view.site.name().equals(set.name)
                    && view.site.equals(view.node.introducedAt());
            if (decided) {
                return view.site.variantName();
            }
        }
        List<Opinion> opinions = new ArrayList<>();
        views.forEach(view -> opinions.addAll(view.opinions));
        return indexer.composer().choices().select(set.name, opinions);
    }

    private static List<View> views(OpenSet set, List<Node> order) {
        List<View> views = new ArrayList<>();
        if (set.age == 0) {
            order.forEach(node -> views.add(new View(node, node.path(), node.opinions())));
            return views;
        }
        // An ancestor's path may be untranslatable, so the search starts at the strongest node that it reaches.
        Node start = set.node;
        UsdPath path = set.site.withoutVariants();
        for (Node parent = start.parent();
                parent != null && !start.link().toParent().apply(path).isEmpty();
                parent = start.parent()) {
            path = start.link().toParent().apply(path);
            start = parent;
        }
        Map<Node, UsdPath> sites = new HashMap<>();
        translateDown(start, path, sites);
        for (Node node : order) {
            UsdPath site = sites.get(node);
            if (site != null) {
                views.add(new View(node, site, node.isMuted() ? List.of() : node.opinionsAt(site)));
            }
        }
        return views;
    }

    private static void translateDown(Node node, UsdPath path, Map<Node, UsdPath> sites) {
        if (path.isEmpty()) {
            return;
        }
        UsdPath variant = node.arc() == Arc.VARIANT ? node.introducedAt() : UsdPath.ROOT;
        sites.put(node, path.replacePrefix(variant.withoutVariants(), variant));
        node.children()
                .forEach(child ->
                        translateDown(child, child.link().toParent().inverse().apply(path), sites));
    }

    private static boolean isWithinNewClass(Node node) {
        return StrengthOrder.chain(node, Node::parent).stream()
                .anyMatch(above -> above.arc().isClass() && above.age() == 0 && !above.isMuted());
    }
}
