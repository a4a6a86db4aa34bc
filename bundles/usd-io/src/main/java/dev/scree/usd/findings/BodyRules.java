package dev.scree.usd.findings;

import dev.scree.api.asset.AssetMender;
import dev.scree.usd.geom.Types;
import dev.scree.usd.geom.Visibility;
import dev.scree.usd.physics.Linkage;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.RigidBody;
import dev.scree.usd.physics.Schemas;
import dev.scree.usd.physics.StagePhysics;

/** The rules on where a rigid body stands in the tree, and on what it owns. */
final class BodyRules {
    /** A cosine between axes that rounding in a file cannot reach. */
    private static final double MOST_SKEW = 1e-3;

    private BodyRules() {}

    static void test(StagePhysics physics, FormatFindings findings) {
        for (RigidBody body : physics.bodies()) {
            placement(body, findings);
            nesting(body.placed(), physics.linkage(), findings);
            if (body.enabledColliders().isEmpty()) {
                // The inner links of a robot do without.
                boolean falls = !body.kinematic() && !physics.linkage().isJointed(body.placed());
                String effect = falls ? "falls through everything." : "touches nothing.";
                if (body.colliders().isEmpty()) {
                    findings.offer(
                            (falls || physics.colliders().findAny().isEmpty()) && isDrawn(body),
                            falls,
                            FormatRule.HAS_COLLIDER,
                            body.placed(),
                            "The body has no enabled collider, so it " + effect);
                } else {
                    findings.add(
                            falls,
                            FormatRule.HAS_COLLIDER,
                            body.placed(),
                            "physics:collisionEnabled is off on each of the body's colliders, so it " + effect,
                            "Set physics:collisionEnabled to true on "
                                    + body.colliders().get(0).settings() + ", or remove that attribute."
                                    + (falls ? AssetMender.OFFER : ""));
                }
            }
        }
    }

    static boolean isDrawn(RigidBody body) {
        return body.placed().subtree().stream()
                .anyMatch(part -> body.placed().equals(part.body())
                        && Types.isGeometry(part.prim())
                        && Visibility.isRendered(part.prim()));
    }

    private static void placement(RigidBody body, FormatFindings findings) {
        PlacedPrim placed = body.placed();
        if (!Types.isXformable(placed.prim())) {
            String type = placed.prim().typeName().isEmpty()
                    ? "A prim without a type"
                    : "A " + placed.prim().typeName();
            findings.error(
                    FormatRule.BODY_IS_XFORMABLE, placed, type + " has no transform, so a simulator cannot move it.");
        }
        if (placed.prim().isInstanceProxy() && !body.kinematic() && !placed.isFromInstancer()) {
            findings.error(
                    FormatRule.BODY_NOT_IN_INSTANCE,
                    placed,
                    "The body lies inside an instance, where a simulator cannot write its pose.");
        }
        if (placed.world().skew() > MOST_SKEW) {
            findings.error(
                    FormatRule.NO_SKEW,
                    placed,
                    "The body's transform is skewed, so its shape would change as it turns.");
        }
    }

    private static void nesting(PlacedPrim body, Linkage linkage, FormatFindings findings) {
        PlacedPrim parent = body.parent();
        PlacedPrim outer = parent == null ? null : parent.body();
        if (outer == null || !Schemas.isEnabledBody(outer.prim())) {
            return;
        }
        boolean resets = false;
        for (PlacedPrim above = body; above != null && !above.equals(outer); above = above.parent()) {
            resets |= above.resets();
        }
        if (!resets) {
            findings.warning(
                    FormatRule.NESTED_RESETS,
                    body,
                    "The body lies inside the body " + outer
                            + " and inherits its transform, which some simulators refuse.");
        }
        if (!linkage.tiedTo(body).contains(outer)) {
            findings.error(
                    FormatRule.NESTED_JOINTED,
                    body,
                    "The body lies inside the body " + outer + ", but no joint ties them, so they will fall apart.");
        }
    }
}
