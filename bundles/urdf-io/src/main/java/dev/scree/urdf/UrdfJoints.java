package dev.scree.urdf;

import dev.scree.api.asset.Finding;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Axis;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Mimic;
import dev.scree.files.Numbers;
import dev.scree.files.Suggestions;
import dev.scree.files.XmlNode;
import dev.scree.support.joints.Kinematics;
import dev.scree.support.links.Link;
import dev.scree.support.links.LinkTree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a robot's joints, each in its child's frame. */
final class UrdfJoints {
    static final String LEADER = "JT.002";

    /** What exporters write for no limit is at least this. */
    private static final double ENDLESS = 1e6;

    private final Map<String, XmlNode> byName;
    private final List<Finding> findings = new ArrayList<>();

    UrdfJoints(Map<String, XmlNode> byName) {
        this.byName = byName;
    }

    List<Finding> findings() {
        return findings;
    }

    /** Empty for a floating joint, which holds nothing. */
    Optional<Joint> read(XmlNode joint) {
        String name = joint.text("name");
        return Optional.ofNullable(
                switch (joint.text("type")) {
                    case "floating" -> null;
                    case "fixed" -> Link.joint(name, Joint.Type.FIXED).build();
                    case "spherical" -> Link.joint(name, Joint.Type.SPHERICAL).build();
                    case "revolute", "continuous" -> along(joint, Joint.Type.REVOLUTE, List.of(coordinate(joint)));
                    case "prismatic" -> along(joint, Joint.Type.PRISMATIC, List.of(coordinate(joint)));
                    case "planar" ->
                        along(
                                joint,
                                Joint.Type.D6,
                                Stream.of(Axis.TRANS_Y, Axis.TRANS_Z, Axis.ROT_X)
                                        .map(axis ->
                                                Coordinate.builder("", axis).build())
                                        .toList());
                    default ->
                        throw joint.refusal(
                                "URDF has no joint of the type \"" + joint.text("type") + "\"",
                                "Use revolute, continuous, prismatic, fixed, floating or planar");
                });
    }

    private static Joint along(XmlNode joint, Joint.Type type, List<Coordinate> coordinates) {
        Vec3 axis = joint.child("axis")
                .map(stated -> stated.vector("xyz", Vec3.UNIT_X))
                .orElse(Vec3.UNIT_X);
        if (axis.length() == 0) {
            throw joint.refusal("its axis is zero", "Give <axis> a direction");
        }
        Pose frame = new Pose(Vec3.ZERO, Kinematics.pointing(axis));
        return Link.joint(joint.text("name"), type)
                .frameA(frame)
                .frameB(frame)
                .coordinates(coordinates)
                .build();
    }

    private Coordinate coordinate(XmlNode joint) {
        Coordinate.Builder coordinate = Coordinate.builder("", Axis.ROT_X);
        joint.child("dynamics")
                .ifPresent(losses ->
                        coordinate.damping(losses.number("damping", 0)).friction(losses.number("friction", 0)));
        joint.child("mimic").ifPresent(mimic -> {
            String leader = mimic.text("joint");
            if (!byName.containsKey(leader)) {
                findings.add(LinkTree.finding(
                                true,
                                LEADER,
                                joint.text("name"),
                                "It mimics \"" + leader + "\", which is no joint, so it moves freely.",
                                Suggestions.fix(leader, byName.keySet(), "Name the joint that it follows."))
                        .build());
                return;
            }
            requireNoCircle(joint);
            coordinate.mimic(new Mimic(leader, mimic.number("multiplier", 1), mimic.number("offset", 0)));
        });
        boolean limited = !joint.text("type").equals("continuous");
        joint.child("limit")
                .ifPresentOrElse(
                        limit -> {
                            double effort = limit.number("effort", 0);
                            double speed = limit.number("velocity", 0);
                            coordinate
                                    .motorEffort(effort > 0 && effort < ENDLESS ? effort : 0)
                                    .mostSpeed(speed > 0 && speed < ENDLESS ? speed : Double.POSITIVE_INFINITY);
                            if (limited) {
                                limit(joint, coordinate, limit.number("lower", 0), limit.number("upper", 0));
                            }
                        },
                        () -> {
                            if (limited) {
                                flag(
                                        true,
                                        joint,
                                        "It has no <limit>, which ROS and PyBullet refuse. It is taken to have none.",
                                        "Give it a <limit>, or make it continuous.");
                            }
                        });
        return coordinate.build();
    }

    private void requireNoCircle(XmlNode joint) {
        Set<XmlNode> met = new HashSet<>();
        for (Optional<XmlNode> next = Optional.of(joint);
                next.isPresent();
                next = next.get().child("mimic").map(mimic -> byName.get(mimic.text("joint")))) {
            if (!met.add(next.get())) {
                throw joint.refusal("its mimics lead in a circle", "Let one joint lead, and mimic none");
            }
        }
    }

    private void limit(XmlNode joint, Coordinate.Builder coordinate, double lower, double upper) {
        if (lower > upper) {
            flag(
                    true,
                    joint,
                    "Its lower limit is above its upper one, so it is taken to have none, as in PyBullet.",
                    "Give lower the smaller number, or make the joint continuous.");
            return;
        }
        if (lower == upper) {
            flag(
                    false,
                    joint,
                    "Both of its limits are " + Numbers.brief(lower)
                            + ", which locks it, though MuJoCo's own importer leaves it free.",
                    "Give it a range, or make it continuous or fixed.");
        } else if (joint.text("type").equals("revolute") && Math.min(-lower, upper) >= 30 && upper <= 360) {
            flag(
                    false,
                    joint,
                    "Its limits are " + Numbers.brief(lower) + " and " + Numbers.brief(upper)
                            + ", which look like degrees.",
                    "Give them in radians.");
        }
        coordinate.limits(
                lower > -ENDLESS ? lower : Double.NEGATIVE_INFINITY,
                upper < ENDLESS ? upper : Double.POSITIVE_INFINITY);
    }

    private void flag(boolean grave, XmlNode joint, String cause, String fix) {
        findings.add(LinkTree.finding(grave, LinkTree.LIMITS, joint.text("name"), cause, fix)
                .build());
    }
}
