package dev.scree.export.urdf;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;

/** The small elements of a URDF document. Their attributes hold numbers and plain names, so none needs escaping. */
final class Tags {
    static final String NO_MASS = inertial(Pose.IDENTITY, 0, Vec3.ZERO);

    private Tags() {}

    static String vector(Vec3 value) {
        return value.x() + " " + value.y() + " " + value.z();
    }

    static String value(String tag, double value) {
        return "<" + tag + " value=\"" + value + "\"/>";
    }

    static String origin(Pose pose) {
        return "<origin xyz=\"" + vector(pose.position()) + "\" rpy=\"" + vector(rollPitchYaw(pose)) + "\"/>";
    }

    static String inertial(Pose frame, double mass, Vec3 moments) {
        return "    <inertial>" + origin(frame) + value("mass", mass) + "<inertia ixx=\"" + moments.x() + "\" iyy=\""
                + moments.y() + "\" izz=\"" + moments.z() + "\" ixy=\"0\" ixz=\"0\" iyz=\"0\"/></inertial>\n";
    }

    /** An element that places a geometry; {@code attributes} start with a space. */
    static String placed(String tag, String attributes, Pose pose, String geometry, String rest) {
        return "    <" + tag + attributes + ">" + origin(pose) + "<geometry>" + geometry + "</geometry>" + rest + "</"
                + tag + ">\n";
    }

    static String sphere(double radius) {
        return "<sphere radius=\"" + radius + "\"/>";
    }

    static String link(String name, String content) {
        return "  <link name=\"" + name + "\">\n" + content + "  </link>\n";
    }

    static String joint(String name, String type, String parent, String child, Pose origin, String rest) {
        return "  <joint name=\"" + name + "\" type=\"" + type + "\"><parent link=\"" + parent + "\"/><child link=\""
                + child + "\"/>" + origin(origin) + rest + "</joint>\n";
    }

    /** The roll is taken against the yaw that was found, so that the two still agree at a pitch of 90 degrees. */
    private static Vec3 rollPitchYaw(Pose pose) {
        Vec3 x = pose.rotation().normalized().rotate(Vec3.UNIT_X);
        Vec3 y = pose.rotation().normalized().rotate(Vec3.UNIT_Y);
        Vec3 z = x.cross(y);
        double yaw = StrictMath.atan2(x.y(), x.x());
        Vec3 left = new Vec3(-StrictMath.sin(yaw), StrictMath.cos(yaw), 0);
        return new Vec3(
                        StrictMath.atan2(-left.dot(z), left.dot(y)),
                        StrictMath.atan2(-x.z(), StrictMath.hypot(x.x(), x.y())),
                        yaw)
                .plus(Vec3.ZERO);
    }
}
