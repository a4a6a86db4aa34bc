package dev.scree.export.urdf;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.files.XmlElement;
import dev.scree.support.stock.LinkSurfaces;
import java.util.List;

/** The small elements of a URDF document. */
final class UrdfElements {
    private UrdfElements() {}

    static String vector(Vec3 value) {
        return value.x() + " " + value.y() + " " + value.z();
    }

    static XmlElement value(String tag, double value) {
        return new XmlElement(tag).set("value", value);
    }

    static XmlElement origin(Pose pose) {
        return new XmlElement("origin").set("xyz", vector(pose.position())).set("rpy", vector(rollPitchYaw(pose)));
    }

    static XmlElement inertial(Pose frame, double mass, Vec3 moments) {
        XmlElement inertia = new XmlElement("inertia")
                .set("ixx", moments.x())
                .set("iyy", moments.y())
                .set("izz", moments.z())
                .set("ixy", 0)
                .set("ixz", 0)
                .set("iyz", 0);
        return new XmlElement("inertial").with(origin(frame), value("mass", mass), inertia);
    }

    static XmlElement contact(LinkSurfaces.Surface surface) {
        return new XmlElement("contact")
                .with(
                        value("lateral_friction", surface.friction()),
                        value("restitution", surface.restitution()),
                        value("rolling_friction", surface.rollingM()),
                        value("spinning_friction", surface.rollingM()))
                .with(surface.anchored() ? List.of(new XmlElement("friction_anchor")) : List.of());
    }

    static XmlElement massless(Pose frame) {
        return inertial(frame, 0, Vec3.ZERO);
    }

    /** An element that places a geometry. */
    static XmlElement placed(String tag, Pose pose, XmlElement geometry) {
        return new XmlElement(tag).with(origin(pose), new XmlElement("geometry").with(geometry));
    }

    static XmlElement sphere(double radius) {
        return new XmlElement("sphere").set("radius", radius);
    }

    static XmlElement link(String name, XmlElement inertial) {
        return new XmlElement("link").set("name", name).with(inertial);
    }

    static XmlElement joint(String name, String type, String parent, String child, Pose origin) {
        XmlElement joint = new XmlElement("joint").set("name", name).set("type", type);
        joint.add("parent").set("link", parent);
        joint.add("child").set("link", child);
        return joint.with(origin(origin));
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
