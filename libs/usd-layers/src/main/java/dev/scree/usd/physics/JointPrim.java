package dev.scree.usd.physics;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Axis;
import dev.scree.api.scene.Joint;
import dev.scree.usd.geom.Affine;
import dev.scree.usd.geom.Axes;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.stage.Prim;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An enabled joint.
 *
 * @param kind one of fixed, revolute, prismatic, spherical, distance and d6; empty for a type from outside UsdPhysics
 */
public record JointPrim(PlacedPrim placed, String kind, Side first, Side second, Freedom freedom, boolean collides) {
    private static final Map<String, String> KINDS = Map.of(
            "PhysicsFixedJoint",
            "fixed",
            "PhysicsRevoluteJoint",
            "revolute",
            "PhysicsPrismaticJoint",
            "prismatic",
            "PhysicsSphericalJoint",
            "spherical",
            "PhysicsDistanceJoint",
            "distance",
            "PhysicsJoint",
            "d6");

    /**
     * One end of a joint.
     *
     * @param target the prim that the joint names
     * @param body the enabled body at or above it; null for the world
     * @param frame in the world, with the joint's axis as X
     */
    public record Side(@Nullable PlacedPrim target, @Nullable PlacedPrim body, Pose frame) {}

    /** Empty if the prim is no joint, or is disabled. */
    static Optional<JointPrim> of(PlacedPrim placed, StageUnits units) {
        Prim prim = placed.prim();
        boolean isJoint = KINDS.containsKey(prim.typeName())
                || (prim.typeName().endsWith("Joint")
                        && Schemas.JOINT_SIDES.stream()
                                .anyMatch(side -> !prim.targets(side).isEmpty()));
        if (!isJoint || !prim.flag("physics:jointEnabled", true)) {
            return Optional.empty();
        }
        String kind = KINDS.getOrDefault(prim.typeName(), "");
        Freedom freedom = Freedom.of(prim, kind, units);
        if (freedom.type() == Joint.Type.OTHER) {
            prim.stage()
                    .warnings()
                    .add(
                            "Joints of type " + prim.typeName() + (kind.equals("d6") ? " with these limits" : "")
                                    + " cannot be simulated",
                            placed);
        }
        return Optional.of(new JointPrim(
                placed,
                kind,
                side(placed, 0, freedom, units),
                side(placed, 1, freedom, units),
                freedom,
                prim.flag("physics:collisionEnabled", false)));
    }

    /** The bodies that it holds: none, one or two. */
    public List<PlacedPrim> bodies() {
        return Stream.of(first.body, second.body).filter(Objects::nonNull).toList();
    }

    /** The name under which its drive and other schemas are applied for one axis. */
    public String instanceOf(Axis axis) {
        return switch (kind) {
            case "revolute" -> "angular";
            case "prismatic" -> "linear";
            case "distance" -> "distance";
            default -> axis.id();
        };
    }

    /** Whether it is a fixed joint between a body and the world. */
    public boolean anchors() {
        return kind.equals("fixed") && bodies().size() == 1;
    }

    private static Side side(PlacedPrim joint, int number, Freedom freedom, StageUnits units) {
        Prim prim = joint.prim();
        List<UsdPath> targets = prim.targets(Schemas.JOINT_SIDES.get(number));
        PlacedPrim target =
                targets.isEmpty() ? null : joint.find(targets.get(0)).orElse(null);
        if (target == null && !targets.isEmpty()) {
            prim.stage().warnings().add("Joints whose target does not exist hold on to the world instead", joint);
        }
        Affine space = target == null ? Affine.scaling(units.metersPerUnit()) : target.world();
        Vec3 position = space.point(prim.vector("physics:localPos" + number, Vec3.ZERO));
        if (!position.isFinite()) {
            throw prim.error(
                    "physics:localPos" + number + ", or the transform of its target, is not finite",
                    "Give three numbers");
        }
        Quat local =
                Axes.rotation(prim.tuple("physics:localRot" + number, 4), 0).orElse(Quat.IDENTITY);
        PlacedPrim body = target == null ? null : target.body();
        return new Side(
                target,
                body != null && Schemas.isEnabledBody(body.prim()) ? body : null,
                new Pose(position, space.rigid().rotation().times(local).times(Axes.fromX(freedom.axis()))));
    }
}
