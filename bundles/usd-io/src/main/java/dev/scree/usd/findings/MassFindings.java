package dev.scree.usd.findings;

import dev.scree.api.asset.AssetMender;
import dev.scree.api.math.Vec3;
import dev.scree.files.Numbers;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.physics.AuthoredMass;
import dev.scree.usd.physics.ColliderPrim;
import dev.scree.usd.physics.MassRules;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.RigidBody;
import dev.scree.usd.physics.Schemas;
import dev.scree.usd.physics.StagePhysics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules on authored mass and inertia. */
final class MassFindings {
    /** Leaves room for numbers that were rounded to four digits. */
    private static final double ROUNDING = 1e-3;

    /** A palm-sized solid that is read in metres in place of centimetres weighs more. */
    private static final double UNLIKELY_KG = 5000;

    private static final double LIGHTEST_G_CM3 = 0.01;
    private static final double DENSEST_G_CM3 = 23;
    private static final int NAMED_DENSITIES = 3;

    private MassFindings() {}

    static void test(StagePhysics physics, FormatFindings findings) {
        Set<PlacedPrim> welded = physics.joints().stream()
                .filter(joint -> joint.kind().equals("fixed") && !joint.anchors())
                .flatMap(joint -> joint.bodies().stream())
                .collect(Collectors.toSet());
        for (RigidBody body : physics.bodies()) {
            if (!body.kinematic()) {
                List<PlacedPrim> parts =
                        body.colliders().stream().map(ColliderPrim::placed).toList();
                boolean solid = !parts.isEmpty() || BodyRules.isDrawn(body);
                // A link's mass may lie in another that is welded to it.
                boolean alone = !welded.contains(body.placed());
                presence(body, parts, solid && alone, physics.units(), findings);
                shares(body, physics.units(), findings);
                Stream.concat(Stream.of(body.placed()), parts.stream())
                        .distinct()
                        .forEach(placed -> values(placed, solid, findings));
            }
        }
        unused(physics, findings);
    }

    private static void presence(
            RigidBody body, List<PlacedPrim> parts, boolean ownVolume, StageUnits units, FormatFindings findings) {
        PlacedPrim placed = body.placed();
        if (AuthoredMass.of(placed.prim()).hasMass()) {
            return;
        }
        // A weight that is stated nearby, though in the wrong place, is for the author to move.
        boolean weighable = ownVolume
                && body.mass().massKg() <= UNLIKELY_KG
                && Stream.concat(
                                Stream.iterate(placed, Objects::nonNull, PlacedPrim::parent), placed.subtree().stream())
                        .noneMatch(near -> AuthoredMass.of(near.prim()).hasWeight())
                && body.colliders().stream()
                        .noneMatch(collider -> MassRules.density(collider, AuthoredMass.of(placed.prim()), units)
                                .isPresent());
        if (!statesMass(placed) && (parts.isEmpty() || !parts.stream().allMatch(MassFindings::statesMass))) {
            findings.offer(
                    weighable,
                    false,
                    FormatRule.MASS_GIVEN,
                    placed,
                    "Neither the body nor each of its colliders has a mass, so " + assumed(body, units));
        } else if (parts.stream().allMatch(part -> AuthoredMass.of(part.prim()).mass() == 0)
                && AuthoredMass.of(placed.prim()).mass() == 0) {
            findings.offer(
                    weighable,
                    false,
                    FormatRule.MASS_POSITIVE,
                    placed,
                    "Its mass is 0, which some simulators read as immovable. UsdPhysics reads it as not given, so "
                            + assumed(body, units));
        } else {
            return;
        }
        if (body.mass().massKg() > UNLIKELY_KG) {
            findings.warning(
                    FormatRule.SIZE_UNIT,
                    placed,
                    "With no mass given, its size makes it weigh "
                            + Numbers.brief(body.mass().massKg() / 1000) + " t at "
                            + Numbers.brief(units.metersPerUnit()) + " m a unit, which suggests wrong units.");
        }
    }

    /** The end of a sentence that gives the mass, and where it comes from. */
    private static String assumed(RigidBody body, StageUnits units) {
        AuthoredMass authored = AuthoredMass.of(body.placed().prim());
        List<String> densities = body.colliders().stream()
                .filter(collider -> !AuthoredMass.of(collider.placed().prim()).hasMass())
                .map(collider -> MassRules.density(collider, authored, units))
                .map(density -> (density.isEmpty() ? "the default " : "")
                        + Numbers.brief(density.orElse(MassRules.USUAL_DENSITY_KG_M3)) + " kg/m3")
                .distinct()
                .limit(NAMED_DENSITIES)
                .toList();
        return "it is taken to weigh " + Numbers.brief(body.mass().massKg()) + " kg, "
                + (densities.isEmpty()
                        ? "the default for a body with no volume."
                        : "from its volume at " + String.join(" and ", densities) + ".");
    }

    /** What each collider adds to a body that has no mass of its own. */
    private static void shares(RigidBody body, StageUnits units, FormatFindings findings) {
        AuthoredMass authored = AuthoredMass.of(body.placed().prim());
        for (ColliderPrim collider : authored.hasMass() ? List.<ColliderPrim>of() : body.colliders()) {
            double density = AuthoredMass.of(collider.placed().prim()).hasMass()
                    ? Double.NaN
                    : MassRules.density(collider, authored, units).orElse(Double.NaN);
            if (density >= LIGHTEST_G_CM3 && density <= DENSEST_G_CM3) {
                findings.warning(
                        FormatRule.DENSITY_UNIT,
                        collider.placed(),
                        "Its density is " + Numbers.brief(density)
                                + " kg/m3, which looks like a figure in g/cm3. The body weighs "
                                + Numbers.brief(body.mass().massKg()) + " kg.");
            }
            if (!collider.enabled()) {
                findings.add(
                        false,
                        FormatRule.MASS_UNUSED,
                        collider.placed(),
                        "The collider is disabled, but still adds "
                                + Numbers.brief(MassRules.part(collider, authored, units)
                                        .mass()) + " kg to the body's "
                                + Numbers.brief(body.mass().massKg()) + " kg of mass.",
                        "Set physics:mass on the body, or remove PhysicsCollisionAPI from this prim.");
            }
        }
    }

    /** Simulators read a mass only from a body and from its colliders. */
    private static void unused(StagePhysics physics, FormatFindings findings) {
        Map<PlacedPrim, RigidBody> bodies =
                physics.bodies().stream().collect(Collectors.toMap(RigidBody::placed, body -> body));
        Set<PlacedPrim> read = physics.bodies().stream()
                .flatMap(body -> body.colliders().stream())
                .map(ColliderPrim::placed)
                .collect(Collectors.toSet());
        for (PlacedPrim placed : physics.prims()) {
            AuthoredMass authored = AuthoredMass.of(placed.prim());
            if (authored.hasWeight() && !placed.prim().hasApi(Schemas.RIGID_BODY) && !read.contains(placed)) {
                String given = authored.hasMass()
                        ? "mass of "
                                + Numbers.brief(
                                        authored.mass() * physics.units().kilogramsPerUnit()) + " kg"
                        : "density of "
                                + Numbers.brief(
                                        authored.density() * physics.units().density()) + " kg/m3";
                String instead = Stream.concat(Stream.ofNullable(placed.body()), placed.subtree().stream())
                        .map(bodies::get)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .map(body -> " The body " + body.placed() + " weighs "
                                + Numbers.brief(body.mass().massKg()) + " kg.")
                        .orElse("");
                findings.warning(
                        FormatRule.MASS_UNUSED,
                        placed,
                        "Its " + given + " is ignored, since the prim is no rigid body, nor a collider of one."
                                + instead);
            }
        }
    }

    private static boolean statesMass(PlacedPrim placed) {
        return placed.prim().hasApi(Schemas.MASS) && placed.prim().value("physics:mass") != null;
    }

    private static void values(PlacedPrim placed, boolean solid, FormatFindings findings) {
        AuthoredMass authored = AuthoredMass.of(placed.prim());
        if (authored.hasBadMass()) {
            findings.offer(
                    solid,
                    true,
                    FormatRule.MASS_POSITIVE,
                    placed,
                    "Its mass (" + Numbers.brief(authored.mass()) + ") or its density ("
                            + Numbers.brief(authored.density()) + ") is negative or not finite.");
        }
        if (authored.hasBadCenter()) {
            findings.add(
                    true,
                    FormatRule.MASS_POSITIVE,
                    placed,
                    "Its centre of mass " + text(authored.centerOfMass()) + " is not finite.",
                    "Give physics:centerOfMass three numbers, or remove it." + (solid ? AssetMender.OFFER : ""));
        }
        Vec3 moments = authored.inertia();
        double largest = Math.max(moments.x(), Math.max(moments.y(), moments.z()));
        if (authored.hasBadInertia()) {
            findings.offer(
                    solid,
                    true,
                    FormatRule.INERTIA,
                    placed,
                    "A moment of its inertia " + text(moments) + " is zero, negative or not finite.");
        } else if (largest > (moments.x() + moments.y() + moments.z() - largest) * (1 + ROUNDING)) {
            findings.offer(
                    solid,
                    true,
                    FormatRule.INERTIA,
                    placed,
                    "No solid has the inertia " + text(moments)
                            + ", since one moment exceeds the sum of the other two.");
        } else if (largest == 0
                && placed.prim().hasApi(Schemas.MASS)
                && placed.prim().value("physics:diagonalInertia") != null) {
            findings.offer(solid, false, FormatRule.INERTIA, placed, "Its inertia is zero, which counts as not given.");
        }
        if (authored.axesLength() != 0 && !(Math.abs(authored.axesLength() - 1) <= ROUNDING)) {
            findings.offer(
                    solid,
                    true,
                    FormatRule.INERTIA,
                    placed,
                    "Its principal axes are a quaternion of length " + Numbers.significant(authored.axesLength(), 4)
                            + ", not 1.");
        }
    }

    private static String text(Vec3 moments) {
        return "(" + Numbers.brief(moments.x()) + ", " + Numbers.brief(moments.y()) + ", " + Numbers.brief(moments.z())
                + ")";
    }
}
