package dev.scree.usd.stage;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Limits;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.UsdPath;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A prim's opinions in order of strength. The prims below an instance are composed once, for all its equals. */
final class ComposedPrim {
    private final Composer composer;
    private final Node graph;
    private final List<Opinion> opinions;
    private final String typeName;
    private final List<String> apis;
    private final boolean active;
    private final boolean defined;
    private final @Nullable ComposedPrim prototype;
    private @Nullable Map<String, ComposedPrim> children;
    private long size;

    ComposedPrim(Composer composer, Node graph) {
        this.composer = composer;
        this.graph = graph;
        opinions = StrengthOrder.opinions(graph);
        typeName = typeName(opinions);
        apis = IncludedSchemas.addTo(
                Opinion.edited(opinions, opinion -> opinion.spec().apiSchemas()));
        active = !Boolean.FALSE.equals(Opinion.strongest(opinions, Fields.ACTIVE));
        defined = isDefined(opinions);
        Instancing.Key key = Instancing.key(graph, opinions);

        prototype = key == null || !active ? null : composer.prototypes().computeIfAbsent(key, unused -> this);
    }

    /** Where it was composed: below the first instance, if it is shared. */
    UsdPath path() {
        return graph.path();
    }

    List<Opinion> opinions() {
        return opinions;
    }

    String typeName() {
        return typeName;
    }

    List<String> apis() {
        return apis;
    }

    /** Whether it is active and a {@code def}, rather than a class or only an {@code over}. */
    boolean isLive() {
        return active && defined;
    }

    /** The instance whose children this one shares, which may be itself; null if it is no instance. */
    @Nullable
    ComposedPrim prototype() {
        return prototype;
    }

    /** All children, in order. They are composed when first asked for. */
    Map<String, ComposedPrim> children() {
        if (prototype != null && !prototype.equals(this)) {
            return prototype.children();
        }
        if (children == null) {
            children = active ? composeChildren() : Map.of();
        }
        return children;
    }

    /** How many live prims the tree has from here down, with instances expanded. */
    long size(int depth) {
        if (depth > Limits.MAX_DEPTH) {
            throw composer.budget().passed("", "its prims nest deeper than the limit of " + Limits.MAX_DEPTH);
        }
        if (size == 0) {
            long sum = 1;
            for (ComposedPrim child : children().values()) {
                sum += child.isLive() ? child.size(depth + 1) : 0;
                composer.budget().requirePrims(sum);
            }
            size = sum;
        }
        return size;
    }

    private Map<String, ComposedPrim> composeChildren() {
        Collection<String> names = ChildNames.of(graph, prototype != null);
        if (names.isEmpty()) {
            return Map.of();
        }
        Map<String, ComposedPrim> composed = new LinkedHashMap<>();
        for (String name : names) {
            composed.put(name, new ComposedPrim(composer, Indexer.child(composer, graph, prototype != null, name)));
        }
        return composed;
    }

    private static String typeName(List<Opinion> opinions) {
        for (Opinion opinion : opinions) {
            if (!opinion.spec().typeName().isEmpty()) {
                return opinion.spec().typeName();
            }
        }
        return "";
    }

    /** The strongest {@code def} or {@code class} decides, but being a class is not inherited. */
    private static boolean isDefined(List<Opinion> opinions) {
        for (Opinion opinion : opinions) {
            Specifier specifier = opinion.spec().specifier();
            if (specifier == Specifier.DEF) {
                return true;
            }
            if (specifier == Specifier.CLASS
                    && StrengthOrder.chain(opinion.node()).stream()
                            .noneMatch(node -> node.arc() == Arc.INHERIT && !node.isAncestral())) {
                return false;
            }
        }
        return false;
    }
}
