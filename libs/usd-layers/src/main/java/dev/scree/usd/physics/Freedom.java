package dev.scree.usd.physics;

import dev.scree.api.scene.Axis;
import dev.scree.api.scene.Joint;
import dev.scree.usd.geom.Axes;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.stage.Prim;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a joint leaves free.
 *
 * @param axis 0, 1 or 2 in the joint's authored frames: the one that becomes X
 * @param ranges in rad or m, by the axes of those frames. A spherical joint has the three turns, within its cone.
 */
public record Freedom(Joint.Type type, int axis, Map<Axis, Range> ranges) {
    private static final double FREE = Double.POSITIVE_INFINITY;
    private static final double DEGREE = Math.toRadians(1);
    /** Exporters write the largest float for "no limit". */
    private static final double LARGEST_LIMIT = 1e30;

    private static final Range UNLIMITED = new Range(-FREE, FREE);

    /** The limits of one coordinate. */
    public record Range(double lower, double upper) {
        /** UsdPhysics locks an axis by a lower limit above the upper one. */
        boolean isLocked() {
            return lower > upper || (lower == 0 && upper == 0);
        }
    }

    static Freedom of(Prim joint, String kind, StageUnits units) {
        int axis = Axes.of(joint, "physics:axis", "X");
        return switch (kind) {
            case "fixed" -> plain(Joint.Type.FIXED);
            case "revolute" -> oneAxis(joint, Joint.Type.REVOLUTE, axis, DEGREE);
            case "prismatic" -> oneAxis(joint, Joint.Type.PRISMATIC, axis, units.metersPerUnit());
            case "spherical" -> ball(joint, axis);
            case "distance" ->
                distance(
                        joint.number("physics:minDistance", -1),
                        joint.number("physics:maxDistance", -1),
                        units.metersPerUnit());
            case "d6" -> d6(joint, units);
            default -> plain(Joint.Type.OTHER);
        };
    }

    private static Freedom plain(Joint.Type type) {
        return new Freedom(type, 0, Map.of());
    }

    private static Freedom oneAxis(Prim joint, Joint.Type type, int axis, double unit) {
        Range range = range(joint, "physics:lowerLimit", "physics:upperLimit", unit);
        if (range.lower > range.upper) {
            joint.stage().warnings().add("Joints whose lower limit is above the upper one are taken as fixed", joint);
            return plain(Joint.Type.FIXED);
        }
        return new Freedom(type, axis, Map.of(Axis.of(type == Joint.Type.REVOLUTE, axis), range));
    }

    /** Angle 0 leans towards the next axis, which is a turn about the one after it. */
    private static Freedom ball(Prim joint, int axis) {
        double aboutY = cone(joint, "physics:coneAngle1Limit");
        double aboutZ = cone(joint, "physics:coneAngle0Limit");
        return new Freedom(
                Joint.Type.SPHERICAL,
                axis,
                new EnumMap<>(Map.of(
                        Axis.ROT_X,
                        UNLIMITED,
                        Axis.ROT_Y,
                        new Range(-aboutY, aboutY),
                        Axis.ROT_Z,
                        new Range(-aboutZ, aboutZ))));
    }

    /** A negative distance is no limit. */
    private static Freedom distance(double least, double most, double unit) {
        double upper = most >= 0 && most < LARGEST_LIMIT ? most * unit : FREE;
        return new Freedom(
                Joint.Type.DISTANCE,
                0,
                Map.of(Axis.TRANS_X, new Range(least > 0 ? Math.min(least * unit, upper) : -FREE, upper)));
    }

    private static Freedom d6(Prim joint, StageUnits units) {
        Map<Axis, Range> open = new EnumMap<>(Axis.class);
        Stream.of(Axis.values())
                .forEach(
                        axis -> open.put(axis, limit(joint, axis.id(), axis.turns() ? DEGREE : units.metersPerUnit())));
        Range apart = limit(joint, "distance", 1);
        if (!apart.equals(UNLIMITED)) {
            return open.values().stream().allMatch(UNLIMITED::equals)
                    ? distance(apart.lower, apart.upper, units.metersPerUnit())
                    : plain(Joint.Type.OTHER);
        }
        open.values().removeIf(Range::isLocked);
        if (open.size() == 1) {
            Axis only = open.keySet().iterator().next();
            return new Freedom(only.turns() ? Joint.Type.REVOLUTE : Joint.Type.PRISMATIC, only.direction(), open);
        }
        return new Freedom(open.isEmpty() ? Joint.Type.FIXED : Joint.Type.D6, 0, open);
    }

    private static Range limit(Prim joint, String axis, double unit) {
        return joint.hasApi("PhysicsLimitAPI:" + axis)
                ? range(joint, "limit:" + axis + ":physics:low", "limit:" + axis + ":physics:high", unit)
                : UNLIMITED;
    }

    private static Range range(Prim joint, String lowerName, String upperName, double unit) {
        double lower = joint.number(lowerName, -FREE);
        double upper = joint.number(upperName, FREE);
        return new Range(
                Math.abs(lower) < LARGEST_LIMIT ? lower * unit : -FREE,
                Math.abs(upper) < LARGEST_LIMIT ? upper * unit : FREE);
    }

    private static double cone(Prim joint, String attribute) {
        double degrees = joint.number(attribute, -1);
        return degrees >= 0 && degrees < LARGEST_LIMIT ? degrees * DEGREE : FREE;
    }
}
