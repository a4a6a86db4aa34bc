package dev.scree.usd.scene;

import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.usd.physics.CollisionFilters;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.StagePhysics;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Turns filters between colliders into filters between whole bodies, which are all that a scene has. */
final class FilteredPairs {
    private static final int MAX_PAIRS = 1_000_000;

    private final StagePhysics physics;
    private final List<Body> bodies;
    private final Map<PlacedPrim, Integer> owners;
    private final Set<BodyPair> whole = new LinkedHashSet<>();
    private final Map<BodyPair, Set<List<PlacedPrim>>> partial = new LinkedHashMap<>();
    private long pairs;

    private FilteredPairs(StagePhysics physics, List<Body> bodies, Map<PlacedPrim, Integer> owners) {
        this.physics = physics;
        this.bodies = bodies;
        this.owners = owners;
    }

    /** @param owners the index of each collider's body */
    static Set<BodyPair> of(StagePhysics physics, List<Body> bodies, Map<PlacedPrim, Integer> owners) {
        FilteredPairs filter = new FilteredPairs(physics, bodies, owners);
        CollisionFilters.forEach(physics, filter::add);
        filter.partial.forEach(filter::settle);
        return filter.whole;
    }

    private void add(Collection<PlacedPrim> first, Collection<PlacedPrim> second) {
        Map<Integer, List<PlacedPrim>> all = byBody(second);
        Map<Integer, List<PlacedPrim>> moving = new TreeMap<>(all);
        moving.keySet().removeIf(this::isStatic);
        byBody(first).forEach((a, partsOfA) -> {
            Map<Integer, List<PlacedPrim>> partners = isStatic(a) ? moving : all;
            count(partners.size());
            partners.forEach((b, partsOfB) -> {
                if (!a.equals(b)) {
                    add(new BodyPair(a, b), a < b ? partsOfA : partsOfB, a < b ? partsOfB : partsOfA);
                }
            });
        });
    }

    private void add(BodyPair pair, List<PlacedPrim> ofFirst, List<PlacedPrim> ofSecond) {
        long colliderPairs = (long) ofFirst.size() * ofSecond.size();
        if (colliderPairs == colliderPairs(pair)) {
            whole.add(pair);
            return;
        }
        count(colliderPairs);
        Set<List<PlacedPrim>> filtered = partial.computeIfAbsent(pair, unused -> new HashSet<>());
        ofFirst.forEach(a -> ofSecond.forEach(b -> filtered.add(List.of(a, b))));
    }

    private void settle(BodyPair pair, Set<List<PlacedPrim>> filtered) {
        if (filtered.size() == colliderPairs(pair)) {
            whole.add(pair);
        } else if (!whole.contains(pair)) {
            physics.stage()
                    .warnings()
                    .add(
                            "Filters that cover only some colliders of two bodies are ignored",
                            bodies.get(pair.first()).path() + " with "
                                    + bodies.get(pair.second()).path());
        }
    }

    private Map<Integer, List<PlacedPrim>> byBody(Collection<PlacedPrim> prims) {
        return prims.stream()
                .filter(owners::containsKey)
                .collect(Collectors.groupingBy(
                        placed -> owners.getOrDefault(placed, 0), TreeMap::new, Collectors.toList()));
    }

    private boolean isStatic(int body) {
        return bodies.get(body).motion() == Body.Motion.STATIC;
    }

    private long colliderPairs(BodyPair pair) {
        return (long) bodies.get(pair.first()).colliders().size()
                * bodies.get(pair.second()).colliders().size();
    }

    private void count(long more) {
        pairs += more;
        if (pairs > MAX_PAIRS) {
            throw physics.stage()
                    .error(
                            "",
                            "its collision filters name more pairs than the limit of " + MAX_PAIRS,
                            "Use smaller collision groups, or check a part of the scene");
        }
    }
}
