package dev.scree.export.urdf;

import dev.scree.api.export.ExportContext;
import dev.scree.api.export.ExportOptions;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.files.XmlElement;
import dev.scree.geometry.Tint;
import dev.scree.support.joints.JointTree;
import dev.scree.support.stock.LinkSurfaces;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Writes a tree as a robot. The root link's frame is the world's, so a file that is loaded at the origin stands where its
 * bodies start. Every other link's frame is that of its joint, whose coordinate starts at 0.
 */
final class RobotWriter {
    private static final String WORLD_LINK = "world";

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
            Pose frame = joint == null
                    ? Pose.IDENTITY
                    : scene.bodies().get(node.body()).pose().times(joint.frameB());
            linkFrames.put(node.body(), frame);
            if (node.body() == Joint.WORLD) {
                robot.with(UrdfElements.link(WORLD_LINK, UrdfElements.massless(Pose.IDENTITY)));
            } else {
                addLinks(robot, node.body(), frame, tree.nodes().size() <= MOST_MARKED);
            }
            if (joint != null) {
                robot.with(joint(node, tree));
            }
        }
        return robot;
    }

    /** The link that holds the mass of a body. */
    String linkOf(int body) {
        return names.get(body);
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

    /** The name of the joint above a body. */
    String jointOf(int body) {
        return names.get(body) + ".joint";
    }

    private XmlElement joint(JointTree.Node node, JointTree tree) {
        Joint joint = node.inbound();
        int parent = joint.bodyA();
        String type = node.freedom()
                .map(only -> !only.turns() ? "prismatic" : only.isLimited() ? "revolute" : "continuous")
                .orElse(joint.swivels() ? "spherical" : "fixed");
        if (joint.swivels()) {
            context.note("A spherical joint is an extension of PyBullet's to URDF.");
        }
        XmlElement element = UrdfElements.joint(
                jointOf(node.body()),
                type,
                parent == Joint.WORLD ? WORLD_LINK : names.get(parent),
                names.get(node.body()),
                linkFrames
                        .getOrDefault(parent, Pose.IDENTITY)
                        .inverse()
                        .times(Objects.requireNonNull(linkFrames.get(node.body()))));
        if (joint.type() != Joint.Type.FIXED) {
            element.add("axis").set("xyz", "1 0 0");
        }
        node.freedom().ifPresent(only -> describe(element, only, node.start(scene.bodies()), tree));
        return element;
    }

    private void describe(XmlElement joint, Coordinate coordinate, double start, JointTree tree) {
        XmlElement limit = joint.add("limit")
                .set(
                        "effort",
                        Math.min(
                                FAR,
                                coordinate
                                        .drive()
                                        .map(Drive::mostEffort)
                                        .filter(Double::isFinite)
                                        .orElse(coordinate.motorEffort() > 0 ? coordinate.motorEffort() : FAR)))
                .set("velocity", Math.min(FAR, coordinate.mostSpeed()));
        if (coordinate.isLimited() || !coordinate.turns()) {
            limit.set("lower", Math.max(-FAR, coordinate.lower() - start))
                    .set("upper", Math.min(FAR, coordinate.upper() - start));
        }
        if (coordinate.damping() + coordinate.friction() > 0) {
            joint.add("dynamics").set("damping", coordinate.damping()).set("friction", coordinate.friction());
        }
        coordinate.mimic().ifPresent(mimic -> tree.branches().stream()
                .filter(leader -> leader.inbound().path().equals(mimic.leader()))
                .findFirst()
                .ifPresent(leader -> joint.add("mimic")
                        .set("joint", jointOf(leader.body()))
                        .set("multiplier", mimic.ratio())
                        .set("offset", mimic.offset() + mimic.ratio() * leader.start(scene.bodies()) - start)));
    }
}
