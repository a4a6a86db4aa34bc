package dev.scree.usd.stage;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.Relocate;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.UsdValues;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The names of a prim's children, in order, as its nodes add, reorder and relocate them from weak to strong. */
final class ChildNames {
    private final Set<String> vacated = new HashSet<>();
    private Set<String> names = new LinkedHashSet<>();

    private ChildNames() {}

    static Collection<String> of(Node graph, boolean isInstance) {
        ChildNames children = new ChildNames();
        children.visit(graph, isInstance);
        children.names.removeAll(children.vacated);
        return children.names;
    }

    /** A class that was implied below a dropped node has opinions in OpenUSD, but names no children. */
    private void visit(Node node, boolean isInstance) {
        if (node.isDropped()) {
            return;
        }
        for (int at = node.children().size() - 1; at >= 0; at--) {
            visit(node.children().get(at), isInstance);
        }
        if (!node.isMuted() && (!isInstance || Instancing.isShared(node))) {
            relocate(node.stack().relocates().ofChildren(node.path()), node.path());
            add(node.opinions());
        }
    }

    private void add(List<Opinion> opinions) {
        for (int at = opinions.size() - 1; at >= 0; at--) {
            PrimSpec spec = opinions.get(at).spec();
            for (PrimSpec child : spec.children()) {
                names.add(child.name());
            }
            List<String> order = UsdValues.texts(spec.field(Fields.PRIM_ORDER));
            if (!order.isEmpty()) {
                names = new LinkedHashSet<>(ListOp.reorder(List.copyOf(names), order));
            }
        }
    }

    /** A renamed child keeps its place, and those that arrive from elsewhere come last, by name. */
    private void relocate(List<Relocate> relocates, UsdPath prim) {
        if (relocates.isEmpty()) {
            return;
        }
        Map<String, String> leaving = new HashMap<>();
        Set<String> arrived = new TreeSet<>();
        for (Relocate relocate : relocates) {
            if (relocate.source().parent().equals(prim)) {
                leaving.put(
                        relocate.source().name(),
                        relocate.target().parent().equals(prim)
                                ? relocate.target().name()
                                : "");
            } else {
                arrived.add(relocate.target().name());
            }
        }
        vacated.addAll(leaving.keySet());
        Set<String> before = names;
        names = new LinkedHashSet<>();
        for (String name : before) {
            String newName = leaving.get(name);
            if (newName == null) {
                names.add(name);
            } else if (!newName.isEmpty() && !before.contains(newName)) {
                names.add(newName);
            }
        }
        names.addAll(arrived);
    }
}
