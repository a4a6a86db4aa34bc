package dev.scree.usd.scene;

import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.usd.physics.Filters;
import dev.scree.usd.physics.Physics;
import dev.scree.usd.physics.Placed;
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

    private final Physics physics;
    private final List<Body> bodies;
    private final Map<Placed, Integer> owners;
    private final Set<BodyPair> whole = new LinkedHashSet<>();
    private final Map<BodyPair, Set<List<Placed>>> partial = new LinkedHashMap<>();
    private long pairs;

    private FilteredPairs(Physics physics, List<Body> bodies, Map<Placed, Integer> owners) {
        this.physics = physics;
        this.bodies = bodies;
        this.owners = owners;
    }

    /** @param owners the index of each collider's body */
    static Set<BodyPair> of(Physics physics, List<Body> bodies, Map<Placed, Integer> owners) {
        FilteredPairs filter = new FilteredPairs(physics, bodies, owners);
        Filters.forEach(physics, filter::add);
        filter.partial.forEach(filter::settle);
        return filter.whole;
    }

    private void add(Collection<Placed> first, Collection<Placed> second) {
        Map<Integer, List<Placed>> all = byBody(second);
        Map<Integer, List<Placed>> moving = new TreeMap<>(all);
        moving.keySet().removeIf(this::isStatic);
        byBody(first).forEach((a, partsOfA) -> {
            Map<Integer, List<Placed>> partners = isStatic(a) ? moving : all;
            count(partners.size());
            partners.forEach((b, partsOfB) -> {
                if (!a.equals(b)) {
                    add(new BodyPair(a, b), a < b ? partsOfA : partsOfB, a < b ? partsOfB : partsOfA);
                }
            });
        });
    }

    private void add(BodyPair pair, List<Placed> ofFirst, List<Placed> ofSecond) {
        long colliderPairs = (long) ofFirst.size() * ofSecond.size();
        if (colliderPairs == colliderPairs(pair)) {
            whole.add(pair);
            return;
        }
        count(colliderPairs);
        Set<List<Placed>> filtered = partial.computeIfAbsent(pair, unused -> new HashSet<>());
        ofFirst.forEach(a -> ofSecond.forEach(b -> filtered.add(List.of(a, b))));
    }

    private void settle(BodyPair pair, Set<List<Placed>> filtered) {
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

    private Map<Integer, List<Placed>> byBody(Collection<Placed> prims) {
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
