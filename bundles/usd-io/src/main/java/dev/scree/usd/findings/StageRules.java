package dev.scree.usd.findings;

import dev.scree.api.scene.Scene;
import dev.scree.files.Numbers;
import dev.scree.geometry.Scenery;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.Schemas;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.stage.Prim;
import java.util.List;

/** The rules on the stage  as a whole. */
final class StageRules {
    private StageRules() {}

    static void test(StagePhysics physics, Scene scene, FormatFindings findings) {
        defaultPrim(physics, scene, findings);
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
    }

    private static void defaultPrim(StagePhysics physics, Scene scene, FormatFindings findings) {
        Prim top = physics.stage().defaultPrim();
        List<PlacedPrim> bodies = physics.prims().stream()
                .filter(placed -> placed.prim().hasApi(Schemas.RIGID_BODY))
                .toList();
        if (bodies.isEmpty() && !scene.deformables().isEmpty()) {
            return;
        }
        if (bodies.isEmpty()) {
            boolean world = Scenery.isWorld(scene);
            findings.add(
                    !world,
                    FormatRule.HAS_BODY,
                    top == null ? "" : top,
                    "No prim has PhysicsRigidBodyAPI, so nothing will move"
                            + (world ? "; by its size it is taken for a static world." : "."));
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
}
