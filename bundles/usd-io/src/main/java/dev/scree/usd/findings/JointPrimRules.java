package dev.scree.usd.findings;

import dev.scree.api.scene.Axis;
import dev.scree.files.Numbers;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.physics.AuthoredMass;
import dev.scree.usd.physics.Freedom;
import dev.scree.usd.physics.JointPrim;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.Schemas;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.stage.Prim;
import java.util.List;
import java.util.stream.Stream;

/** The rules on what joints name, and on their limits. */
final class JointPrimRules {
    /** A hinge's limits are in degrees, so a range within one turn in radians would hardly let it move. */
    private static final double FULL_TURN_RAD = 6.3;

    private JointPrimRules() {}

    static void test(StagePhysics physics, FormatFindings findings) {
        for (JointPrim joint : physics.joints()) {
            Schemas.JOINT_SIDES.forEach(side -> targets(joint.placed(), side, findings));
            if (joint.kind().equals("revolute") || joint.kind().equals("prismatic")) {
                limits(joint, findings);
            }
            joint.freedom().ranges().forEach((axis, range) -> drive(joint, axis, range, physics.units(), findings));
            if (joint.bodies().size() < 2) {
                Stream.of(joint.first(), joint.second()).forEach(side -> forgottenBody(joint, side, physics, findings));
            }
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

    private static void limits(JointPrim joint, FormatFindings findings) {
        Prim prim = joint.placed().prim();
        double lower = prim.number("physics:lowerLimit", Double.NEGATIVE_INFINITY);
        double upper = prim.number("physics:upperLimit", Double.POSITIVE_INFINITY);
        String range = Numbers.brief(lower) + " and " + Numbers.brief(upper);
        if (!(lower <= upper)) {
            findings.error(
                    FormatRule.LIMITS,
                    joint.placed(),
                    "Its lower and upper limit are " + range + ", so no position lies between them.");
        } else if (joint.kind().equals("revolute") && lower < upper && Math.max(-lower, upper) <= FULL_TURN_RAD) {
            findings.warning(
                    FormatRule.LIMITS,
                    joint.placed(),
                    "Its limits are " + range + " degrees, which looks like radians.");
        }
    }

    private static void drive(
            JointPrim joint, Axis axis, Freedom.Range range, StageUnits units, FormatFindings findings) {
        Prim prim = joint.placed().prim();
        String name = "drive:" + joint.instanceOf(axis) + ":physics:";
        double stiffness = prim.number(name + "stiffness", 0);
        double damping = prim.number(name + "damping", 0);
        double target = prim.number(name + "targetPosition", 0);
        double inSi = axis.turns() ? Math.toRadians(target) : target * units.metersPerUnit();
        if (stiffness == 0 && damping == 0) {
            return;
        }
        if (!prim.hasApi("PhysicsDriveAPI:" + joint.instanceOf(axis))) {
            findings.warning(
                    FormatRule.DRIVE,
                    joint.placed(),
                    "It has gains, but no PhysicsDriveAPI:" + joint.instanceOf(axis) + ", so nothing drives it.");
        } else if (Math.min(stiffness, damping) < 0) {
            findings.error(
                    FormatRule.DRIVE,
                    joint.placed(),
                    "Its drive has a stiffness of " + Numbers.brief(stiffness) + " and a damping of "
                            + Numbers.brief(damping) + ". A negative one pushes away from the target.");
        } else if (prim.number(name + "maxForce", 1) <= 0) {
            findings.error(
                    FormatRule.DRIVE, joint.placed(), "Its drive has gains, but its maxForce lets it exert nothing.");
        } else if (stiffness > 0 && Math.max(range.lower() - inSi, inSi - range.upper()) > 1e-6) {
            findings.warning(
                    FormatRule.DRIVE,
                    joint.placed(),
                    "Its drive's target of " + Numbers.brief(target)
                            + " lies beyond its limits, so it presses on a stop.");
        }
    }

    /** A joint may hold on to a static frame. That is unlikely where the static side has a mass, or is the smaller part. */
    private static void forgottenBody(
            JointPrim joint, JointPrim.Side side, StagePhysics physics, FormatFindings findings) {
        PlacedPrim target = side.target();
        if (target == null
                || target.body() != null
                || target.subtree().stream().anyMatch(below -> below.body() != null)) {
            return;
        }
        double size = UnmovedParts.boundsOf(target.subtree(), physics).size().length();
        boolean weighs = target.subtree().stream()
                .anyMatch(below -> AuthoredMass.of(below.prim()).hasWeight());
        boolean hangs = joint.bodies().stream()
                .anyMatch(body -> Double.isFinite(size)
                        && (side.equals(joint.second())
                                || size
                                        < UnmovedParts.boundsOf(body.subtree(), physics)
                                                .size()
                                                .length()));
        if (weighs || hangs) {
            findings.warning(
                    FormatRule.SIDE_IS_BODY,
                    target,
                    target + " is no rigid body, so the joint " + joint.placed()
                            + " holds on to the world there, and anchors what it joins.");
        }
    }
}
