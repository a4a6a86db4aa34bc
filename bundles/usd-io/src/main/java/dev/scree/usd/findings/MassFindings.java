package dev.scree.usd.findings;

import dev.scree.api.math.Vec3;
import dev.scree.files.Numbers;
import dev.scree.usd.physics.AuthoredMass;
import dev.scree.usd.physics.ColliderPrim;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.RigidBody;
import dev.scree.usd.physics.Schemas;
import dev.scree.usd.physics.StagePhysics;
import java.util.List;
import java.util.stream.Stream;

/** The rules on authored mass and inertia. */
final class MassFindings {
    /** Leaves room for numbers that were rounded to four digits. */
    private static final double ROUNDING = 1e-3;

    private MassFindings() {}

    static void test(StagePhysics physics, FormatFindings findings) {
        for (RigidBody body : physics.bodies()) {
            if (!body.kinematic()) {
                List<PlacedPrim> parts =
                        body.colliders().stream().map(ColliderPrim::placed).toList();
                presence(body.placed(), parts, findings);
                Stream.concat(Stream.of(body.placed()), parts.stream())
                        .distinct()
                        .forEach(placed -> values(placed, findings));
            }
        }
    }

    private static void presence(PlacedPrim body, List<PlacedPrim> parts, FormatFindings findings) {
        if (!statesMass(body) && (parts.isEmpty() || !parts.stream().allMatch(MassFindings::statesMass))) {
            findings.warning(
                    FormatRule.MASS_GIVEN,
                    body,
                    "Neither the body nor each of its colliders has a mass, so it follows from a density, or from a default.");
        } else if (AuthoredMass.of(body.prim()).mass() == 0
                && parts.stream().allMatch(part -> AuthoredMass.of(part.prim()).mass() == 0)) {
            findings.warning(
                    FormatRule.MASS_POSITIVE,
                    body,
                    "Its mass is 0, which UsdPhysics reads as not given and some simulators as immovable.");
        }
    }

    private static boolean statesMass(PlacedPrim placed) {
        return placed.prim().hasApi(Schemas.MASS) && placed.prim().value("physics:mass") != null;
    }

    private static void values(PlacedPrim placed, FormatFindings findings) {
        AuthoredMass authored = AuthoredMass.of(placed.prim());
        if (authored.hasBadMass()) {
            findings.error(
                    FormatRule.MASS_POSITIVE,
                    placed,
                    "Its mass (" + Numbers.brief(authored.mass()) + ") or its density ("
                            + Numbers.brief(authored.density()) + ") is negative or not finite.");
        }
        Vec3 moments = authored.inertia();
        double largest = Math.max(moments.x(), Math.max(moments.y(), moments.z()));
        if (authored.hasBadInertia()) {
            findings.error(
                    FormatRule.INERTIA,
                    placed,
                    "A moment of its inertia " + text(moments) + " is zero, negative or not finite.");
        } else if (largest > (moments.x() + moments.y() + moments.z() - largest) * (1 + ROUNDING)) {
            findings.error(
                    FormatRule.INERTIA,
                    placed,
                    "No solid has the inertia " + text(moments)
                            + ", since one moment exceeds the sum of the other two.");
        } else if (largest == 0
                && placed.prim().hasApi(Schemas.MASS)
                && placed.prim().value("physics:diagonalInertia") != null) {
            findings.warning(FormatRule.INERTIA, placed, "Its inertia is zero, which counts as not given.");
        }
        if (authored.axesLength() != 0 && !(Math.abs(authored.axesLength() - 1) <= ROUNDING)) {
            findings.error(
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
