package dev.scree.export.urdf;

import dev.scree.api.export.ExportContext;
import dev.scree.api.export.ExportOptions;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.files.XmlElement;
import dev.scree.geometry.Tint;
import dev.scree.support.scene.JointTree;
import dev.scree.support.stock.LinkSurfaces;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a tree as a robot. The root link's frame is the world's, so a file that is loaded at the origin stands where its
 * bodies start. Every other link's frame is that of its joint, whose coordinate starts at 0.
 */
final class RobotWriter {
    private static final String WORLD_LINK = "world";

    /** How far a joint's frames may be apart at the start without remark, in body thicknesses and in rad. */
    private static final double MISFIT = 0.01;

    /** Marks double the links, and PyBullet reports the state of no robot with 128. */
    private static final int MOST_MARKED = 32;

    /** URDF wants a bound where the scene has none. */
    private static final double FAR = 1e6;

    private final ExportContext context;
    private final Scene scene;
    private final List<String> names;
    private final UrdfGeometry shapes;
    private final LinkSurfaces surfaces;
    private final Map<Integer, Pose> linkFrames = new HashMap<>();
    private final Map<Integer, List<String>> collidingLinks = new HashMap<>();
    private final List<String> unmarked = new ArrayList<>();

    RobotWriter(ExportContext context, Scene scene, List<String> names, UrdfGeometry shapes) {
        this.context = context;
        this.scene = scene;
        this.names = names;
        this.shapes = shapes;
        surfaces = new LinkSurfaces(scene, context.setup(), context::note);
    }

    XmlElement robot(JointTree tree) {
        XmlElement robot = new XmlElement("robot")
                .set("name", scene.bodies().get(tree.firstBody()).path());
        for (JointTree.Node node : tree.nodes()) {
            Joint joint = node.joint();
            Pose frame = joint == null ? Pose.IDENTITY : side(joint, node.body());
            linkFrames.put(node.body(), frame);
            if (node.body() == Joint.WORLD) {
                robot.with(UrdfElements.link(WORLD_LINK, UrdfElements.massless(Pose.IDENTITY)));
            } else {
                addLinks(robot, node.body(), frame, tree.nodes().size() <= MOST_MARKED);
            }
            if (joint != null) {
                robot.with(joint(joint, node.body()));
            }
        }
        return robot;
    }

    /** The names of the links that hold the colliders of a body that has been written. */
    List<String> collidingLinks(int body) {
        return collidingLinks.getOrDefault(body, List.of());
    }

    /** The paths of the bodies whose inertia PyBullet gets right only when it is told to read it. */
    List<String> unmarked() {
        return unmarked;
    }

    /** A link has one material, so each further one takes a link that is fixed to the first. */
    private void addLinks(XmlElement robot, int index, Pose linkFrame, boolean marked) {
        Body body = scene.bodies().get(index);
        String name = names.get(index);
        Pose frame = linkFrame.inverse().times(body.pose());
        boolean moves = body.motion() == Body.Motion.DYNAMIC;
        Map<Material, List<XmlElement>> byMaterial = new LinkedHashMap<>();
        for (Collider collider : body.colliders()) {
            byMaterial
                    .computeIfAbsent(
                            collider.material(),
                            material -> new ArrayList<>(List.of(UrdfElements.contact(surfaces.of(material, moves)))))
                    .addAll(shapes.collision(collider, frame));
        }
        List<List<XmlElement>> parts = new ArrayList<>(byMaterial.values());
        XmlElement inertial = UrdfElements.massless(Pose.IDENTITY);
        List<XmlElement> own = List.of();
        if (moves) {
            MassProperties mass = body.mass().orElseThrow();
            Pose principal = frame.times(new Pose(mass.centerOfMassM(), mass.principalAxes()));
            inertial = UrdfElements.inertial(principal, mass.massKg(), mass.inertiaKgM2());
            own = marked ? InertiaMarks.of(body, principal) : List.of();
            if (own.isEmpty()) {
                unmarked.add(body.path());
            }
        } else if (body.motion() == Body.Motion.KINEMATIC) {
            context.note("A kinematic body is fixed where it starts.");
        }
        List<String> colliding = new ArrayList<>();
        if (own.isEmpty() && !parts.isEmpty()) {
            own = parts.remove(0);
            colliding.add(name);
        }
        robot.with(UrdfElements.link(name, inertial).with(visuals(body, frame)).with(own));
        // Bullet sweeps a link's bounds about its frame of inertia, which must therefore lie within the body.
        XmlElement massless = UrdfElements.massless(frame.times(new Pose(body.centerOfMassM(), Quat.IDENTITY)));
        for (List<XmlElement> part : parts) {
            String partName = name + ".shape" + colliding.size();
            colliding.add(partName);
            robot.with(
                    UrdfElements.link(partName, massless).with(part),
                    UrdfElements.joint(partName + ".fixed", "fixed", name, partName, Pose.IDENTITY));
        }
        collidingLinks.put(index, colliding);
    }

    private List<XmlElement> visuals(Body body, Pose frame) {
        boolean rendered = context.options().look().orElse(ExportOptions.Look.COLLIDER) == ExportOptions.Look.RENDER;
        return (rendered && !body.visuals().isEmpty()
                        ? body.visuals().stream().map(visual -> shapes.visual(visual, frame))
                        : body.colliders().stream()
                                .flatMap(collider -> shapes.visual(collider, frame, Tint.of(body)).stream()))
                .toList();
    }

    private XmlElement joint(Joint joint, int child) {
        boolean childIsB = child == joint.bodyB();
        int parent = childIsB ? joint.bodyA() : joint.bodyB();
        Pose offset = side(joint, joint.bodyA()).inverse().times(side(joint, joint.bodyB()));
        noteMisfit(joint, offset);
        boolean limited = Double.isFinite(joint.lowerLimit()) || Double.isFinite(joint.upperLimit());
        // With the axis reversed for a child that is side A, the coordinate is still that of B against A.
        XmlElement axis = new XmlElement("axis").set("xyz", (childIsB ? 1 : -1) + " 0 0");
        String type =
                switch (joint.type()) {
                    case REVOLUTE -> limited ? "revolute" : "continuous";
                    case PRISMATIC -> "prismatic";
                    case SPHERICAL -> "spherical";
                    case FIXED, OTHER -> "fixed";
                };
        List<XmlElement> rest =
                switch (joint.type()) {
                    case REVOLUTE ->
                        limited ? List.of(axis, limit(joint, JointTree.startAngle(joint, offset))) : List.of(axis);
                    case PRISMATIC ->
                        List.of(axis, limit(joint, offset.position().x()));
                    case SPHERICAL -> List.of(axis);
                    case FIXED, OTHER -> List.of();
                };
        if (joint.type() == Joint.Type.SPHERICAL) {
            context.note("A spherical joint is an extension of PyBullet's to URDF, and has no swing limits.");
        }
        return UrdfElements.joint(
                        names.get(child) + ".joint",
                        type,
                        parent == Joint.WORLD ? WORLD_LINK : names.get(parent),
                        names.get(child),
                        linkFrames.getOrDefault(parent, Pose.IDENTITY).inverse().times(side(joint, child)))
                .with(rest);
    }

    private static XmlElement limit(Joint joint, double start) {
        return new XmlElement("limit")
                .set("lower", Math.max(-FAR, joint.lowerLimit() - start))
                .set("upper", Math.min(FAR, joint.upperLimit() - start))
                .set("effort", FAR)
                .set("velocity", FAR);
    }

    private void noteMisfit(Joint joint, Pose offset) {
        Vec3 gap = offset.position();
        Quat turn = offset.rotation();
        double apart = new Vec3(joint.type() == Joint.Type.PRISMATIC ? 0 : gap.x(), gap.y(), gap.z()).length();
        double turned = joint.type() == Joint.Type.SPHERICAL
                ? 0
                : 2 * new Vec3(joint.type() == Joint.Type.REVOLUTE ? 0 : turn.x(), turn.y(), turn.z()).length();
        if (apart > MISFIT * context.setup().sizing().thicknessM() || turned > MISFIT) {
            context.note(joint.path() + ": its frames are apart at the start, and the joint keeps them so.");
        }
    }

    private Pose side(Joint joint, int body) {
        return JointTree.frameInWorld(scene, joint, body);
    }
}
