package dev.scree.usd.findings;

import dev.scree.api.math.Vec3;
import dev.scree.files.Numbers;
import dev.scree.usd.physics.AuthoredMass;
import dev.scree.usd.physics.ColliderPrim;
import dev.scree.usd.physics.Physics;
import dev.scree.usd.physics.Placed;
import dev.scree.usd.physics.RigidBody;
import dev.scree.usd.physics.Schemas;
import java.util.List;
import java.util.stream.Stream;

/** The rules on authored mass and inertia. */
final class MassFindings {
    /** Leaves room for numbers that were rounded to four digits. */
    private static final double ROUNDING = 1e-3;

    private MassFindings() {}

    static void test(Physics physics, Findings findings) {
        for (RigidBody body : physics.bodies()) {
            if (!body.kinematic()) {
                List<Placed> parts =
                        body.colliders().stream().map(ColliderPrim::placed).toList();
                presence(body.placed(), parts, findings);
                Stream.concat(Stream.of(body.placed()), parts.stream())
                        .distinct()
                        .forEach(placed -> values(placed, findings));
            }
        }
    }

    private static void presence(Placed body, List<Placed> parts, Findings findings) {
        if (!statesMass(body) && (parts.isEmpty() || !parts.stream().allMatch(MassFindings::statesMass))) {
            findings.warning(
                    Rule.MASS_GIVEN,
                    body,
                    "Neither the body nor each of its colliders has a mass, so it follows from a density, or from a default.");
        } else if (AuthoredMass.of(body.prim()).mass() == 0
                && parts.stream().allMatch(part -> AuthoredMass.of(part.prim()).mass() == 0)) {
            findings.warning(
                    Rule.MASS_POSITIVE,
                    body,
                    "Its mass is 0, which UsdPhysics reads as not given and some simulators as immovable.");
        }
    }

    private static boolean statesMass(Placed placed) {
        return placed.prim().hasApi(Schemas.MASS) && placed.prim().value("physics:mass") != null;
    }

    private static void values(Placed placed, Findings findings) {
        AuthoredMass authored = AuthoredMass.of(placed.prim());
        if (authored.hasBadMass()) {
            findings.error(
                    Rule.MASS_POSITIVE,
                    placed,
                    "Its mass (" + Numbers.brief(authored.mass()) + ") or its density ("
                            + Numbers.brief(authored.density()) + ") is negative or not finite.");
        }
        Vec3 moments = authored.inertia();
        double largest = Math.max(moments.x(), Math.max(moments.y(), moments.z()));
        if (authored.hasBadInertia()) {
            findings.error(
                    Rule.INERTIA,
                    placed,
                    "A moment of its inertia " + text(moments) + " is zero, negative or not finite.");
        } else if (largest > (moments.x() + moments.y() + moments.z() - largest) * (1 + ROUNDING)) {
            findings.error(
                    Rule.INERTIA,
                    placed,
                    "No solid has the inertia " + text(moments)
                            + ", since one moment exceeds the sum of the other two.");
        } else if (largest == 0
                && placed.prim().hasApi(Schemas.MASS)
                && placed.prim().value("physics:diagonalInertia") != null) {
            findings.warning(Rule.INERTIA, placed, "Its inertia is zero, which counts as not given.");
        }
        if (authored.axesLength() != 0 && !(Math.abs(authored.axesLength() - 1) <= ROUNDING)) {
            findings.error(
                    Rule.INERTIA,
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
