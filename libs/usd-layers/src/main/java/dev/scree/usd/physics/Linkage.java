package dev.scree.usd.physics;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which bodies are tied together by joints, directly or not. */
public final class Linkage {
    private final Map<PlacedPrim, Set<PlacedPrim>> groups = new HashMap<>();

    Linkage(List<JointPrim> joints) {
        for (JointPrim joint : joints) {
            joint.bodies().stream().map(this::groupOf).reduce(this::merge).ifPresent(group -> joint.bodies()
                    .forEach(body -> groups.put(body, group)));
        }
    }

    /** Whether any joint holds the body. */
    public boolean isJointed(PlacedPrim body) {
        return groups.containsKey(body);
    }

    /** The body and all that are tied to it. */
    public Set<PlacedPrim> tiedTo(PlacedPrim body) {
        return Collections.unmodifiableSet(groups.getOrDefault(body, Set.of(body)));
    }

    /** The links of the articulation that a prim with ArticulationRootAPI starts. */
    Set<PlacedPrim> articulation(PlacedPrim root, List<JointPrim> joints) {
        Set<PlacedPrim> starts = new LinkedHashSet<>();
        root.subtree().stream()
                .filter(placed -> Schemas.isEnabledBody(placed.prim()))
                .forEach(starts::add);
        if (starts.isEmpty()) {
            joints.stream()
                    .filter(joint -> joint.placed().equals(root))
                    .forEach(joint -> starts.addAll(joint.bodies()));
        }
        Set<PlacedPrim> links = new LinkedHashSet<>();
        for (PlacedPrim start : starts) {
            if (isJointed(start) && !links.contains(start)) {
                links.addAll(tiedTo(start));
            }
        }
        return links;
    }

    private Set<PlacedPrim> groupOf(PlacedPrim body) {
        return groups.getOrDefault(body, new LinkedHashSet<>(List.of(body)));
    }

    private Set<PlacedPrim> merge(Set<PlacedPrim> a, Set<PlacedPrim> b) {
        Set<PlacedPrim> larger = a.size() >= b.size() ? a : b;
        Set<PlacedPrim> smaller = a.size() >= b.size() ? b : a;
        if (!larger.contains(smaller.iterator().next())) {
            larger.addAll(smaller);
            smaller.forEach(body -> groups.put(body, larger));
        }
        return larger;
    }
}
