package dev.scree.usd.physics;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.MassProperties;
import dev.scree.usd.geom.MeshForm;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.stage.Prim;
import java.util.List;

/**
 * An enabled rigid body.
 *
 * @param pose its frame in the world, without scale
 * @param colliders those that it owns, disabled ones too
 */
public record RigidBody(
        PlacedPrim placed,
        boolean kinematic,
        Pose pose,
        MassProperties mass,
        List<ColliderPrim> colliders,
        Vec3 velocityMps,
        Vec3 angularVelocityRadps) {

    static RigidBody of(PlacedPrim placed, List<ColliderPrim> colliders, StageUnits units) {
        Prim prim = placed.prim();
        StagePhysics.requireFinite(placed);
        boolean kinematic = prim.flag("physics:kinematicEnabled", false);
        if (!kinematic) {
            refuseIfFlat(placed, colliders);
        }
        Pose pose = placed.world().rigid();
        Vec3 linear = velocity(prim, "physics:velocity", pose).times(units.metersPerUnit());
        Vec3 angular = velocity(prim, "physics:angularVelocity", pose).times(Math.toRadians(1));
        try {
            return new RigidBody(
                    placed,
                    kinematic,
                    pose,
                    MassRules.of(placed, pose, colliders, units),
                    colliders,
                    linear.plus(placed.scope().velocity()),
                    angular.plus(placed.scope().angularVelocity()));
        } catch (IllegalArgumentException unusable) {
            throw prim.error(
                    "its mass cannot be worked out: " + unusable.getMessage(),
                    "Check the sizes, scales and masses of its colliders");
        }
    }

    public List<ColliderPrim> enabledColliders() {
        return colliders.stream().filter(ColliderPrim::enabled).toList();
    }

    public Vec3 centerOfMassInWorld() {
        return pose.transform(mass.centerOfMassM());
    }

    /** UsdPhysics gives velocities in the body's own axes. */
    private static Vec3 velocity(Prim prim, String attribute, Pose pose) {
        Vec3 local = prim.vector(attribute, Vec3.ZERO);
        if (!local.isFinite()) {
            throw prim.error(attribute + " is not finite", "Give three numbers, or remove it");
        }
        return pose.rotation().rotate(local);
    }

    private static void refuseIfFlat(PlacedPrim body, List<ColliderPrim> colliders) {
        if (!colliders.isEmpty()
                && colliders.stream().allMatch(collider -> collider.form() instanceof MeshForm mesh && mesh.isFlat())) {
            throw colliders
                    .get(0)
                    .placed()
                    .prim()
                    .error(
                            "this collider is flat, so the dynamic body " + body + " has no volume",
                            "Give it a thickness, or make the body static or kinematic");
        }
    }
}
