package dev.scree.usd.physics;

import dev.scree.usd.geom.MeshForm;
import dev.scree.usd.geom.PlacedGeometry;
import dev.scree.usd.stage.Prim;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Geometry that collides.
 *
 * @param settings the prim with CollisionAPI: the same one, or a group above it
 */
public record ColliderPrim(
        PlacedPrim placed, Prim settings, PlacedGeometry form, boolean enabled, @Nullable PhysicsMaterial material) {
    /** Whether it is made of the meshes of a collection. */
    public boolean isMerged() {
        return Colliders.merges(placed.prim());
    }

    /** Empty unless it is a mesh. */
    public Optional<String> approximation() {
        return form instanceof MeshForm mesh ? Optional.of(mesh.approximation()) : Optional.empty();
    }
}
