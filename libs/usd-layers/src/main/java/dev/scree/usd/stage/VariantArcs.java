package dev.scree.usd.stage;

import dev.scree.usd.layer.UsdPath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Selects variants, one at a time and strongest first, since each may hold the selection for another. */
final class VariantArcs {
    private static final Comparator<OpenSet> ORDER = Comparator.comparing((OpenSet set) -> set.age == 0)
            .thenComparing(OpenSet::node, StrengthOrder::compare)
            .thenComparingInt(set -> -set.age)
            .thenComparingInt(OpenSet::number);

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
        // The sets above a variant are decided. OpenUSD opens them again if the node has no say in that variant.
        boolean decided = site.kind() == UsdPath.Kind.VARIANT;
        for (int age = 1; !decided && site.depth() > 1; age++) {
            site = site.parent();
            if (node.speaksAt(site)) {
                collect(node, site, age, node.opinionsAt(site));
                decided = site.kind() == UsdPath.Kind.VARIANT;
            }
        }
    }

    /** Adds the arc of the strongest open set that has a selection; false if none has one. */
    boolean selectNext() {
        List<OpenSet> untried = new ArrayList<>(open);
        // Specializes can rank in a circle. The set that was opened first then wins.
        Collections.reverse(untried);

        while (!untried.isEmpty()) {
            indexer.composer().budget().visited(untried.size());
            OpenSet set = Collections.min(untried, ORDER);
            untried.remove(set);
            if (set.age == 0) {
                // An ancestor's set that is still undecided is not tried again.
                open.removeIf(other -> other.age > 0);
            }
            String variant = (set.age == 0 ? !set.node.isMuted() : set.node.speaksAt(set.site)) ? selection(set) : "";
            if (!variant.isEmpty()) {
                open.remove(set);
                UsdPath path = set.node.path().replacePrefix(set.site, set.site.variant(set.name, variant));
                Node.Link link = new Node.Link(
                        Arc.VARIANT,
                        PathMap.IDENTITY,
                        set.number,
                        set.site.withoutVariants().depth());
                indexer.add(new Indexer.Request(
                        set.node, set.node.stack(), path, link, null, set.age > 0 && isWithinNewClass(set.node)));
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

    private String selection(OpenSet set) {
        List<View> views = views(set);
        indexer.composer().budget().visited(views.size());
        for (View view : views) {
            boolean decided = view.node.arc() == Arc.VARIANT
                    && view.site.kind() == UsdPath.Kind.VARIANT
                    && view.site.name().equals(set.name)
                    && view.site.equals(view.node.introducedAt())
                    && isOutsideVariants(view.site);
            if (decided) {
                return view.site.variantName();
            }
        }
        List<Opinion> opinions = new ArrayList<>();
        views.forEach(view -> opinions.addAll(view.opinions));
        return indexer.composer().choices().select(set.name, opinions);
    }

    /** OpenUSD repeats an earlier selection only if its prim lies within no ancestor's variant. */
    private static boolean isOutsideVariants(UsdPath site) {
        return site.kind() == UsdPath.Kind.VARIANT
                ? isOutsideVariants(site.parent())
                : site.equals(site.withoutVariants());
    }

    /** An ancestor's path may be untranslatable, so the search starts at the strongest node that it reaches. */
    private static List<View> views(OpenSet set) {
        Node start = set.node;
        UsdPath path = set.site.withoutVariants();
        // The joined map can let a path through that one of its arcs shuts out, and OpenUSD asks it first.
        if (!start.toStage(path).isEmpty()) {
            path = start.toStage(path);
            start = start.root();
        }
        for (Node parent = start.parent();
                parent != null && !start.link().toParent().apply(path).isEmpty();
                parent = start.parent()) {
            path = start.link().toParent().apply(path);
            start = parent;
        }
        List<View> views = new ArrayList<>();
        translateDown(start, path, views);
        return views;
    }

    private static void translateDown(Node node, UsdPath path, List<View> views) {
        if (path.isEmpty()) {
            return;
        }
        UsdPath variant = node.arc() == Arc.VARIANT ? node.introducedAt() : UsdPath.ROOT;
        UsdPath site = path.replacePrefix(variant.withoutVariants(), variant);
        views.add(new View(node, site, node.speaksAt(path) ? node.opinionsAt(site) : List.of()));
        node.children()
                .forEach(child -> translateDown(child, child.link().toParent().applyBack(path), views));
    }

    private static boolean isWithinNewClass(Node node) {
        return StrengthOrder.chain(node).stream()
                .anyMatch(above -> above.arc().isClass() && above.age() == 0 && !above.isMuted());
    }
}
