package dev.scree.usd.findings;

import dev.scree.files.Numbers;
import dev.scree.geometry.Bounds;
import dev.scree.usd.geom.MeshForm;
import dev.scree.usd.geom.PlacedGeometry;
import dev.scree.usd.geom.Types;
import dev.scree.usd.geom.Visibility;
import dev.scree.usd.physics.ColliderPrim;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.RigidBody;
import dev.scree.usd.physics.StagePhysics;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds large visible parts that no body moves and that do not collide, which stay behind in the air. */
final class UnmovedParts {
    /** Of the diagonal of what moves. */
    private static final double LARGE = 0.25;

    private UnmovedParts() {}

    static void test(StagePhysics physics, FormatFindings findings) {
        if (physics.bodies().isEmpty()) {
            return;
        }
        Set<PlacedPrim> aboveBodies = withAncestors(physics.bodies().stream().map(RigidBody::placed));
        Set<PlacedPrim> aboveColliders =
                withAncestors(physics.staticColliders().stream().map(ColliderPrim::placed));
        List<PlacedPrim> loose = physics.prims().stream()
                .filter(placed -> placed.body() == null
                        && Types.isGeometry(placed.prim())
                        && Visibility.isRendered(placed.prim()))
                .filter(placed -> !aboveColliders.contains(groupOf(placed, aboveBodies)))
                .toList();
        if (loose.isEmpty()) {
            return;
        }
        double moving = boundsOf(
                        physics.prims().stream()
                                .filter(placed -> placed.body() != null)
                                .toList(),
                        physics)
                .size()
                .length();
        for (PlacedPrim placed : loose) {
            Bounds box = boundsOf(List.of(placed), physics);
            if (!box.isEmpty() && box.size().length() >= LARGE * moving) {
                findings.warning(
                        FormatRule.UNMOVED,
                        placed,
                        "This visible part is " + Numbers.brief(box.longestSide())
                                + " m long, but no body moves it and it has no collider, so it stays behind in the air.");
            }
        }
    }

    /** Of the geometry among some prims, in the world. */
    static Bounds boundsOf(List<PlacedPrim> prims, StagePhysics physics) {
        return prims.stream()
                .filter(placed -> placed.world().isFinite())
                .filter(placed -> !placed.prim().typeName().equals("Mesh")
                        || physics.meshes().read(placed.prim()).fault().isEmpty())
                .flatMap(placed ->
                        PlacedGeometry.of(placed.prim(), placed.world(), MeshForm.EXACT, physics.meshes()).stream())
                .flatMap(form -> form.bounds().stream())
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    /** The largest subtree around a prim that holds no body. If a collider is in it, it is scenery. */
    private static PlacedPrim groupOf(PlacedPrim placed, Set<PlacedPrim> aboveBodies) {
        PlacedPrim parent = placed.parent();
        return parent == null || aboveBodies.contains(parent) ? placed : groupOf(parent, aboveBodies);
    }

    private static Set<PlacedPrim> withAncestors(Stream<PlacedPrim> prims) {
        return prims.flatMap(placed -> Stream.iterate(placed, Objects::nonNull, PlacedPrim::parent))
                .collect(Collectors.toSet());
    }
}
