package dev.scree.usd.physics;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.MassProperties;
import dev.scree.usd.geom.MeshForm;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.UsdValues;
import dev.scree.usd.stage.Prim;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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

    public static final String LOCAL_VELOCITIES = "localSpaceVelocities";

    private static final double SAME_DIRECTION = 1e-6;

    static RigidBody of(PlacedPrim placed, List<ColliderPrim> colliders, StageUnits units) {
        Prim prim = placed.prim();
        StagePhysics.requireFinite(placed);
        boolean kinematic = prim.flag("physics:kinematicEnabled", false);
        if (!kinematic) {
            refuseIfFlat(placed, colliders);
        }
        Pose pose = placed.world().rigid();
        Vec3 linear = velocity(placed, "physics:velocity", pose).times(units.metersPerUnit());
        Vec3 angular = velocity(placed, "physics:angularVelocity", pose).times(Math.toRadians(1));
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

    /** Whether the file gives an inertia, to the body or to one of its colliders. */
    public boolean statesInertia() {
        return Stream.concat(Stream.of(placed), colliders.stream().map(ColliderPrim::placed))
                .anyMatch(part -> AuthoredMass.of(part.prim()).hasInertia());
    }

    public Vec3 centerOfMassInWorld() {
        return pose.transform(mass.centerOfMassM());
    }

    /** What its custom data says of the axes of its velocities, as Isaac Sim reads it; empty if nothing. */
    public static Optional<Boolean> hasLocalVelocities(Prim prim) {
        return prim.fields(Fields.CUSTOM_DATA).stream()
                .map(UsdValues::dictionary)
                .flatMap(data -> Stream.of(
                        UsdValues.dictionary(data.get("physics")).get(LOCAL_VELOCITIES),
                        data.get("physics:" + LOCAL_VELOCITIES)))
                .flatMap(flag -> UsdValues.number(flag).stream().boxed())
                .findFirst()
                .map(flag -> flag != 0);
    }

    /** In the body's own axes, as Newton takes it, unless the prim says otherwise. */
    private static Vec3 velocity(PlacedPrim body, String attribute, Pose pose) {
        Prim prim = body.prim();
        Vec3 authored = prim.vector(attribute, Vec3.ZERO);
        if (!authored.isFinite()) {
            throw prim.error(attribute + " is not finite", "Give three numbers, or remove it");
        }
        Vec3 turned = pose.rotation().rotate(authored);
        if (turned.minus(authored).length() <= SAME_DIRECTION * authored.length()) {
            return turned;
        }
        Optional<Boolean> local = hasLocalVelocities(prim);
        if (local.isEmpty()) {
            prim.stage()
                    .warnings()
                    .add(
                            "Velocities of turned bodies are read in their own axes, as in Newton; Isaac Sim takes the world's unless customData sets physics:"
                                    + LOCAL_VELOCITIES,
                            body);
        } else if (!local.get()) {
            prim.stage()
                    .warnings()
                    .add(
                            "Velocities that are marked as in the world's axes are read so, as in Isaac Sim; Newton takes the body's own",
                            body);
        }
        return local.orElse(true) ? turned : authored;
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
