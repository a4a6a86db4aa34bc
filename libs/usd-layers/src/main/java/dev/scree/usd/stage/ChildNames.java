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
        List<Node> order = StrengthOrder.of(graph);
        for (int at = order.size() - 1; at >= 0; at--) {
            Node node = order.get(at);
            if (!node.isMuted() && (!isInstance || Instancing.isShared(node))) {
                children.relocate(node.stack().relocates().ofChildren(node.path()), node.path());
                children.add(node.opinions());
            }
        }
        children.names.removeAll(children.vacated);
        return children.names;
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
        Map<String, String> renamed = new HashMap<>();
        Set<String> arrived = new TreeSet<>();
        for (Relocate relocate : relocates) {
            if (!relocate.source().parent().equals(prim)) {
                arrived.add(relocate.target().name());
                continue;
            }
            vacated.add(relocate.source().name());
            if (relocate.target().parent().equals(prim)) {
                renamed.put(relocate.source().name(), relocate.target().name());
            }
        }
        Set<String> before = names;
        names = new LinkedHashSet<>();
        for (String name : before) {
            String newName = renamed.get(name);
            names.add(newName == null || before.contains(newName) ? name : newName);
        }
        names.addAll(arrived);
    }
}
