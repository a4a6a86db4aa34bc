package dev.scree.urdf;

import dev.scree.api.InputException;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.files.UserFiles;
import dev.scree.files.XmlFile;
import dev.scree.files.XmlNode;
import dev.scree.support.links.LinkTree;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Opens a URDF file, and refuses what is xacro or no robot. */
final class UrdfFile {
    private static final List<String> XACRO = List.of("xacro:include", "xacro:macro", "xacro:property", "xacro:arg");

    private UrdfFile() {}

    /** The robot element. Real files keep stray xacro in tags that no simulator reads, and that is let be. */
    static XmlNode read(Path file) {
        if (UserFiles.extension(file).equals("xacro")) {
            throw xacro(file);
        }
        XmlNode robot = XmlFile.read(file);
        if (!robot.tag().equals("robot")) {
            throw robot.refusal(
                    "the root is neither <robot>, as in URDF, nor <mujoco>, as in MJCF", "Name a robot's own file");
        }
        boolean unexpanded = robot.children().stream()
                .anyMatch(child -> XACRO.contains(child.tag())
                        || (child.tag().startsWith("xacro:")
                                && (robot.child("link").isEmpty()
                                        || !child.descendants("link").isEmpty())));
        if (unexpanded) {
            throw xacro(file);
        }
        int links = robot.children("link").size();
        if (links == 0 || links > LinkTree.MOST_LINKS) {
            throw robot.refusal("it has " + links + " links", "Give it from 1 to " + LinkTree.MOST_LINKS);
        }
        return robot;
    }

    private static InputException xacro(Path file) {
        String name = String.valueOf(file.getFileName());
        String stem = name.replaceFirst("(?i)(\\.urdf|\\.xacro|\\.xml)+$", "");
        Path expanded =
                file.resolveSibling(stem + (UserFiles.extension(file).equals("urdf") ? "_expanded" : "") + ".urdf");
        return InputException.in(
                file,
                "",
                "it is xacro, which is a program and not yet a robot",
                "Expand it with \"xacro " + quoted(file) + " -o " + quoted(expanded) + "\", and name the result");
    }

    private static String quoted(Path path) {
        return path.toString().matches("[\\w./-]+")
                ? path.toString()
                : "'" + path.toString().replace("'", "'\\''") + "'";
    }

    /** The origin within an element. Roll, pitch and yaw are about the fixed X, Y and Z, in that order. */
    static Pose originOf(XmlNode owner) {
        return owner.child("origin")
                .map(origin -> {
                    Vec3 rpy = origin.vector("rpy", Vec3.ZERO);
                    return new Pose(
                            origin.vector("xyz", Vec3.ZERO),
                            Quat.about(Vec3.UNIT_Z, rpy.z())
                                    .times(Quat.about(Vec3.UNIT_Y, rpy.y()))
                                    .times(Quat.about(Vec3.UNIT_X, rpy.x())));
                })
                .orElse(Pose.IDENTITY);
    }

    /** The scene's own range checks refuse the element. */
    static <T> T at(XmlNode element, Supplier<T> read) {
        try {
            return read.get();
        } catch (IllegalArgumentException outOfRange) {
            throw element.refusal(String.valueOf(outOfRange.getMessage()), "Check its numbers");
        }
    }
}
