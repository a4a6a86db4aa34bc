package dev.scree.usd.findings;

import dev.scree.api.math.Vec3;
import dev.scree.files.Numbers;
import dev.scree.usd.geom.Axes;
import dev.scree.usd.geom.LocalTransform;
import dev.scree.usd.geom.MeshForm;
import dev.scree.usd.geom.Types;
import dev.scree.usd.geom.Visibility;
import dev.scree.usd.physics.ColliderPrim;
import dev.scree.usd.physics.PhysicsMaterial;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.Schemas;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.stage.Prim;
import java.util.Set;
import java.util.stream.Stream;

/** The rules on colliders and their materials. */
final class ColliderPrimRules {
    private static final Set<String> ROUND =
            Set.of("Sphere", "Capsule", "Cylinder", "Cone", "Points", "Capsule_1", "Cylinder_1");
    private static final Set<String> STATIC_ONLY = Set.of(MeshForm.EXACT, "meshSimplification");
    private static final double SAME_SCALE = 1e-3;

    private ColliderPrimRules() {}

    static void test(StagePhysics physics, FormatFindings findings) {
        physics.prims().forEach(placed -> schemas(placed, findings));
        Stream.concat(physics.colliders().map(ColliderPrim::placed), physics.unsupportedColliders().stream())
                .forEach(placed -> {
                    scale(placed, findings);
                    if (Visibility.isInvisible(placed.prim())
                            && !Visibility.purpose(placed.prim()).equals("guide")) {
                        findings.warning(
                                FormatRule.HIDDEN_IS_GUIDE,
                                placed,
                                "The collider is hidden by its visibility, so viewers cannot show it among the guides.");
                    }
                });
        physics.colliders().forEach(collider -> material(collider, findings));
        physics.bodies().stream()
                .filter(body -> !body.kinematic())
                .flatMap(body -> body.enabledColliders().stream())
                .forEach(collider -> collider.approximation()
                        .filter(STATIC_ONLY::contains)
                        .ifPresent(name -> findings.offer(
                                true,
                                true,
                                FormatRule.APPROXIMATION,
                                collider.placed(),
                                "The approximation is " + name
                                        + ", a triangle mesh, which a dynamic body cannot use.")));
    }

    private static void schemas(PlacedPrim placed, FormatFindings findings) {
        Prim prim = placed.prim();
        boolean collides = prim.hasApi(Schemas.COLLISION);
        boolean merges = collides && prim.hasApi(Schemas.MESH_MERGE);
        if (collides && !merges && !Types.isGeometry(prim)) {
            findings.warning(
                    FormatRule.COLLIDER_IS_GEOMETRY,
                    placed,
                    "PhysicsCollisionAPI is on a prim that is no geometry, where some simulators ignore it.");
        }
        if (prim.hasApi(Schemas.MESH_COLLISION)
                && !merges
                && !(collides && prim.typeName().equals("Mesh"))) {
            findings.warning(
                    FormatRule.MESH_COLLISION_ON_MESH,
                    placed,
                    "PhysicsMeshCollisionAPI is on a prim that " + (collides ? "is no Mesh." : "is no collider."));
        }
    }

    /** A scale is an error where the collider then differs from what is drawn. */
    private static void scale(PlacedPrim placed, FormatFindings findings) {
        Prim prim = placed.prim();
        if (!ROUND.contains(prim.typeName())) {
            return;
        }
        Vec3 world = placed.world().scale();
        int axis = Axes.of(prim, "axis", "Z");
        boolean faithful = isUniform(world)
                || (!prim.typeName().equals("Sphere")
                        && placed.world().skew() <= SAME_SCALE
                        && isSame(world.get((axis + 1) % 3), world.get((axis + 2) % 3)));
        String effect = faithful
                ? "which some simulators refuse."
                : "so it collides with the largest radius, and not as it is drawn.";
        boolean ownScale = !isUniform(LocalTransform.of(prim).matrix().scale());
        if (ownScale) {
            findings.add(
                    !faithful,
                    FormatRule.UNIFORM_LOCAL_SCALE,
                    placed,
                    "The " + prim.typeName() + " has a non-uniform scale, " + effect);
        }
        if (!ownScale && !isUniform(world)) {
            findings.add(
                    !faithful,
                    FormatRule.UNIFORM_WORLD_SCALE,
                    placed,
                    "The " + prim.typeName() + " inherits a non-uniform scale, " + effect);
        }
    }

    private static void material(ColliderPrim collider, FormatFindings findings) {
        PhysicsMaterial material = collider.material();
        if (material != null && !collider.placed().prim().hasApi(Schemas.MATERIAL_BINDING)) {
            findings.offer(
                    true,
                    false,
                    FormatRule.BINDING_API,
                    collider.placed(),
                    "The collider lacks MaterialBindingAPI, so OpenUSD's physics parser, and with it Newton, will not find its material.");
        }
        if (material == null) {
            findings.offer(
                    true,
                    false,
                    FormatRule.HAS_MATERIAL,
                    collider.placed(),
                    "The collider has no physics material, so each simulator picks its own friction.");
        } else if (!material.isInRange() || !(material.densityKgM3() >= 0)) {
            findings.error(
                    FormatRule.MATERIAL_RANGE,
                    collider.placed(),
                    "Its material is out of range: friction " + Numbers.brief(material.staticFriction()) + " and "
                            + Numbers.brief(material.dynamicFriction()) + " (" + material.frictionCombine()
                            + "), restitution " + Numbers.brief(material.restitution()) + " ("
                            + material.restitutionCombine() + "), density " + Numbers.brief(material.densityKgM3())
                            + ".");
        }
    }

    private static boolean isUniform(Vec3 scale) {
        return isSame(scale.x(), scale.y()) && isSame(scale.y(), scale.z());
    }

    private static boolean isSame(double a, double b) {
        return Math.abs(a - b) <= SAME_SCALE * Math.max(a, b);
    }
}
