package dev.scree.usd.physics;

import dev.scree.api.scene.Joint;
import dev.scree.usd.geom.Axes;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.stage.Prim;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a joint leaves free.
 *
 * @param axis 0, 1 or 2 in the joint's authored frames
 * @param range of a revolute joint in rad, or of a prismatic one in m
 * @param swingY how far a spherical joint turns about the axis that follows its own, in rad
 * @param swingZ the same about the axis after that
 */
public record Freedom(Joint.Type type, int axis, Range range, double swingY, double swingZ) {
    private static final double FREE = Double.POSITIVE_INFINITY;
    private static final double DEGREE = Math.toRadians(1);
    /** Exporters write the largest float for "no limit". */
    private static final double LARGEST_LIMIT = 1e30;

    private static final List<String> D6_AXES = List.of("transX", "transY", "transZ", "rotX", "rotY", "rotZ");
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
            // Angle 0 leans towards the next axis, which is a turn about the one after it.
            case "spherical" ->
                new Freedom(
                        Joint.Type.SPHERICAL,
                        axis,
                        UNLIMITED,
                        cone(joint, "physics:coneAngle1Limit"),
                        cone(joint, "physics:coneAngle0Limit"));
            case "d6" -> d6(joint, units);
            default -> plain(Joint.Type.OTHER);
        };
    }

    private static Freedom plain(Joint.Type type) {
        return new Freedom(type, 0, UNLIMITED, FREE, FREE);
    }

    private static Freedom oneAxis(Prim joint, Joint.Type type, int axis, double unit) {
        Range range = range(joint, "physics:lowerLimit", "physics:upperLimit", unit);
        if (range.lower > range.upper) {
            joint.stage().warnings().add("Joints whose lower limit is above the upper one are taken as fixed", joint);
            return plain(Joint.Type.FIXED);
        }
        return new Freedom(type, axis, range, FREE, FREE);
    }

    private static Freedom d6(Prim joint, StageUnits units) {
        List<Range> ranges = D6_AXES.stream()
                .map(name -> limit(joint, name, name.startsWith("rot") ? DEGREE : units.metersPerUnit()))
                .toList();
        List<Integer> open = IntStream.range(0, ranges.size())
                .filter(i -> !ranges.get(i).isLocked())
                .boxed()
                .toList();
        if (!limit(joint, "distance", 1).equals(UNLIMITED)) {
            return plain(Joint.Type.OTHER);
        }
        if (open.size() == 1) {
            int only = open.get(0);
            return new Freedom(
                    only < 3 ? Joint.Type.PRISMATIC : Joint.Type.REVOLUTE, only % 3, ranges.get(only), FREE, FREE);
        }
        boolean ball = open.equals(List.of(3, 4, 5))
                && open.stream().allMatch(i -> ranges.get(i).equals(UNLIMITED));
        return plain(open.isEmpty() ? Joint.Type.FIXED : ball ? Joint.Type.SPHERICAL : Joint.Type.OTHER);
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
