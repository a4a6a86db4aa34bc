package dev.scree.usd.physics;

import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.stage.Membership;
import dev.scree.usd.stage.Prim;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;

/** Collects what must not collide: filtered pairs, collision groups, and articulations without self-collision. */
public final class CollisionFilters {
    private final StagePhysics physics;
    private final Map<PlacedPrim, Set<PlacedPrim>> articulations;
    private final BiConsumer<Collection<PlacedPrim>, Collection<PlacedPrim>> rules;

    private CollisionFilters(StagePhysics physics, BiConsumer<Collection<PlacedPrim>, Collection<PlacedPrim>> rules) {
        this.physics = physics;
        this.rules = rules;
        articulations = physics.articulations();
    }

    /** Gives each rule as two lists of prims, whose colliders pass through those of the other list. */
    public static void forEach(StagePhysics physics, BiConsumer<Collection<PlacedPrim>, Collection<PlacedPrim>> rules) {
        CollisionFilters filters = new CollisionFilters(physics, rules);
        filters.filteredPairs();
        filters.selfCollisions();
        filters.staticJointPartners();
        filters.collisionGroups();
    }

    private void filteredPairs() {
        for (PlacedPrim placed : physics.prims()) {
            if (placed.prim().hasApi("PhysicsFilteredPairsAPI")) {
                for (UsdPath target : placed.prim().targets("physics:filteredPairs")) {
                    placed.find(target).ifPresent(other -> rules.accept(meaning(placed), meaning(other)));
                }
            }
        }
    }

    private void selfCollisions() {
        articulations.forEach((root, links) -> {
            if (!root.prim().flag("physxArticulation:enabledSelfCollisions", true)
                    || !root.prim().flag("newton:selfCollisionEnabled", true)) {
                List<PlacedPrim> parts = partsOf(links);
                rules.accept(parts, parts);
            }
        });
    }

    /** The scene ties such a joint to the world, and so cannot know which static collider it was. */
    private void staticJointPartners() {
        for (JointPrim joint : physics.joints()) {
            PlacedPrim target = (joint.first().body() == null ? joint.first() : joint.second()).target();
            if (!joint.collides()
                    && joint.bodies().size() == 1
                    && target != null
                    && Schemas.isBodyOrCollider(target.prim())) {
                rules.accept(partsOf(joint.bodies()), partsOf(List.of(target)));
            }
        }
    }

    private void collisionGroups() {
        Map<String, List<Prim>> merged = new LinkedHashMap<>();
        Map<UsdPath, Set<PlacedPrim>> members = new HashMap<>();
        for (PlacedPrim placed : physics.prims()) {
            if (placed.prim().typeName().equals("PhysicsCollisionGroup")) {
                String name = placed.prim().text("physics:mergeGroup", "");
                merged.computeIfAbsent(name.isEmpty() ? placed.path() : name, unused -> new ArrayList<>())
                        .add(placed.prim());
            }
        }
        for (List<Prim> groups : merged.values()) {
            Set<PlacedPrim> all = new LinkedHashSet<>();
            for (Prim group : groups) {
                Membership membership =
                        Membership.of(physics.stage(), group.path().property("collection:colliders"));
                physics.colliders()
                        .map(ColliderPrim::placed)
                        .filter(placed -> membership.contains(placed.prim().path()))
                        .forEach(all::add);
                members.put(group.path(), all);
            }
        }
        merged.values().forEach(groups -> groups.forEach(group -> filterGroup(group, members)));
    }

    private void filterGroup(Prim group, Map<UsdPath, Set<PlacedPrim>> members) {
        Set<PlacedPrim> listed = new LinkedHashSet<>();
        group.targets("physics:filteredGroups").forEach(other -> listed.addAll(members.getOrDefault(other, Set.of())));
        boolean inverted = group.flag("physics:invertFilteredGroups", false);
        rules.accept(
                members.getOrDefault(group.path(), Set.of()),
                inverted
                        ? physics.colliders()
                                .map(ColliderPrim::placed)
                                .filter(placed -> !listed.contains(placed))
                                .toList()
                        : listed);
    }

    /** A body stands for its colliders, an articulation for its links, a collider for itself, and a group for all below. */
    private List<PlacedPrim> meaning(PlacedPrim placed) {
        if (placed.prim().hasApi(Schemas.RIGID_BODY)) {
            return partsOf(List.of(placed));
        }
        Set<PlacedPrim> links = articulations.getOrDefault(placed, Set.of());
        return links.isEmpty() ? placed.subtree() : partsOf(links);
    }

    private static List<PlacedPrim> partsOf(Collection<PlacedPrim> owners) {
        return owners.stream()
                .flatMap(owner -> owner.subtree().stream().filter(part -> Objects.equals(part.body(), owner.body())))
                .toList();
    }
}
