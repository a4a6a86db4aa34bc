package dev.scree.usd.findings;

import dev.scree.files.Numbers;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.Schemas;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.stage.Prim;
import java.util.List;

/** The rules on the stage as a whole, and on what its joints name. */
final class StageRules {
    private StageRules() {}

    static void test(StagePhysics physics, FormatFindings findings) {
        defaultPrim(physics, findings);
        if (physics.units().isYUp()) {
            findings.warning(
                    FormatRule.Z_UP, "", "The up axis is Y, and references do not turn it for a stage with Z up.");
        }
        if (physics.units().metersPerUnit() != 1) {
            findings.warning(
                    FormatRule.METRES,
                    "",
                    "The unit of length is " + Numbers.brief(physics.units().metersPerUnit())
                            + " m, and references do not convert it for a stage in metres.");
        }
        physics.joints().forEach(joint -> Schemas.JOINT_SIDES.forEach(side -> targets(joint.placed(), side, findings)));
    }

    private static void defaultPrim(StagePhysics physics, FormatFindings findings) {
        Prim top = physics.stage().defaultPrim();
        List<PlacedPrim> bodies = physics.prims().stream()
                .filter(placed -> placed.prim().hasApi(Schemas.RIGID_BODY))
                .toList();
        if (bodies.isEmpty()) {
            findings.error(
                    FormatRule.HAS_BODY,
                    top == null ? "" : top,
                    "No prim has PhysicsRigidBodyAPI, so nothing will move.");
        } else if (top == null) {
            findings.warning(
                    FormatRule.HAS_BODY,
                    "",
                    "There is no default prim, so a plain reference to the file finds nothing.");
        } else if (bodies.stream().noneMatch(body -> body.prim().path().startsWith(top.path()))) {
            findings.warning(
                    FormatRule.HAS_BODY,
                    top,
                    "No rigid body lies at or below the default prim, so a plain reference to the file brings none.");
        }
    }

    private static void targets(PlacedPrim joint, String side, FormatFindings findings) {
        List<UsdPath> targets = joint.prim().targets(side);
        if (targets.size() > 1) {
            findings.error(
                    FormatRule.ONE_TARGET,
                    joint,
                    side + " has " + targets.size() + " targets, and only the first counts.");
        }
        for (UsdPath target : targets) {
            if (joint.find(target).isEmpty()) {
                findings.error(FormatRule.TARGET_EXISTS, joint, side + " names " + target + ", which does not exist.");
            }
        }
    }
}
