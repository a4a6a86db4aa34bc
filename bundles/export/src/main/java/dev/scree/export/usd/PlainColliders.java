package dev.scree.export.usd;

import dev.scree.api.scene.TriangleMesh;
import dev.scree.usd.author.Overrides;
import dev.scree.usd.author.Overrides.Target;
import dev.scree.usd.author.Specs;
import dev.scree.usd.geom.MeshForm;
import dev.scree.usd.physics.ColliderPrim;
import dev.scree.usd.physics.Schemas;
import dev.scree.usd.stage.Prim;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Gives a stage's colliders the one form that every importer reads: CollisionAPI on the geometry itself. Omniverse PhysX
 * and Newton merge no meshes, and Newton passes over a group.
 */
final class PlainColliders {
    private static final List<String> NUMBERS = List.of(
            "physxCollision:contactOffset", "physxCollision:restOffset", "newton:contactGap", "newton:contactMargin");

    private final Overrides overrides;
    private final Map<Prim, Target> made = new HashMap<>();

    PlainColliders(Overrides overrides) {
        this.overrides = overrides;
    }

    /** The prim that holds the collider's schemas once the layer is in place. */
    Target of(ColliderPrim collider) {
        Prim prim = collider.placed().prim();
        Prim group = collider.settings();
        if (!collider.isMerged() && group.equals(prim)) {
            return overrides.over(prim);
        }
        return made.computeIfAbsent(prim, any -> {
            Target above = overrides.over(group);
            Target plain = collider.isMerged() ? merged(collider) : overrides.over(prim);
            plain.apply(Schemas.COLLISION);
            collider.approximation().ifPresent(name -> plain.apply(Schemas.MESH_COLLISION)
                    .set(Specs.token("physics:approximation", name)));
            NUMBERS.forEach(name -> above.number(name).ifPresent(value -> plain.set(Overrides.number(name, value))));
            Stream.of(
                            Schemas.COLLISION,
                            Schemas.MESH_COLLISION,
                            Schemas.MESH_MERGE,
                            "PhysxCollisionAPI",
                            "NewtonCollisionAPI",
                            "NewtonMeshCollisionAPI")
                    .filter(group::hasApi)
                    .forEach(above::withdraw);
            return plain;
        });
    }

    private Target merged(ColliderPrim collider) {
        MeshForm form = (MeshForm) collider.form();
        Prim group = collider.settings();
        TriangleMesh mesh =
                form.mesh().placedTriangles(collider.placed().world().inverse().times(form.world()));
        Target plain = overrides
                .defineBelow(group, "Merged", name -> Specs.mesh(name, mesh.points(), mesh.triangles()))
                .set(Specs.token("purpose", "guide"));
        if (group.hasApi(Schemas.MASS) && !group.hasApi(Schemas.RIGID_BODY)) {
            Stream.of("physics:mass", "physics:density")
                    .forEach(name -> overrides.over(group).number(name).ifPresent(value -> plain.apply(Schemas.MASS)
                            .set(Overrides.number(name, value))));
        }
        return plain;
    }
}
