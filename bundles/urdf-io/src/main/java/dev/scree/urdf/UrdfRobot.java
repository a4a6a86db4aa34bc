package dev.scree.urdf;

import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetMender;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Visual;
import dev.scree.files.Numbers;
import dev.scree.files.Suggestions;
import dev.scree.files.XmlNode;
import dev.scree.geometry.Solid;
import dev.scree.geometry.SymmetricMatrix;
import dev.scree.support.links.Link;
import dev.scree.support.links.LinkTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One URDF document as an asset, with every joint at zero. */
final class UrdfRobot {
    private static final String WORLD = "world";

    private final XmlNode robot;
    private final UrdfParts parts;
    private final Map<String, XmlNode> linkElements;
    private final Map<String, XmlNode> jointElements;
    private final UrdfJoints joints;
    private final List<Link> links = new ArrayList<>();

    /** For each link, the first of the jointed ones that it hangs together with. */
    private final List<Integer> bases = new ArrayList<>();

    private final Map<String, XmlNode> elements = new LinkedHashMap<>();
    private final LinkTree tree;

    UrdfRobot(XmlNode robot, boolean fixedBase, UrdfParts parts) {
        this.robot = robot;
        this.parts = parts;
        linkElements = named("link");
        jointElements = named("joint");
        joints = new UrdfJoints(jointElements);
        grow(fixedBase);
        tree = UrdfFile.at(robot, () -> new LinkTree(links));
        elements.putAll(jointElements);
        elements.putAll(linkElements);
        for (int at = 0; at < links.size(); at++) {
            int link = at;
            Optional.ofNullable(linkElements.get(links.get(at).name()))
                    .ifPresent(element -> Stream.of("collision", "visual").forEach(tag -> partsOf(element, tag)
                            .forEach((name, part) -> elements.put(tree.partPath(link, name), part))));
        }
    }

    XmlNode root() {
        return robot;
    }

    PackagePaths paths() {
        return parts.paths();
    }

    /** By the paths of the asset. */
    Map<String, XmlNode> elements() {
        return elements;
    }

    Asset asset() {
        Scene scene =
                UrdfFile.at(robot, () -> tree.scene((a, b) -> !bases.get(a).equals(bases.get(b)))
                        .build());
        Asset.Builder asset = tree.asset(
                        robot.file(),
                        scene,
                        List.of(UrdfJoints.LEADER, LinkTree.LIMITS, LinkTree.WINDING),
                        joints.findings())
                .layers(parts.files());
        Map<String, String> places = new HashMap<>();
        elements.forEach((path, element) -> {
            XmlNode joint = jointElements.getOrDefault(path, element);
            places.put(path, element.place() + (joint.equals(element) ? "" : ", or for the joint " + joint.place()));
            parts.fault(element).ifPresent(fault -> asset.brokenCollider(path, fault));
            if (parts.isInsideOut(element)) {
                asset.finding(LinkTree.finding(
                                false,
                                LinkTree.WINDING,
                                path,
                                "The mesh is inside out.",
                                "Make all faces point outwards." + AssetMender.OFFER)
                        .build());
            }
        });
        parts.undrawn().stream()
                .findFirst()
                .ifPresent(first -> asset.warning(
                        "Visuals that are left out: " + parts.undrawn().size() + ". The first: " + first));
        if (!scene.coordinates().isEmpty()) {
            asset.warning(
                    "URDF states no gains, so the joints are limp. Its links pass through each other, as in PyBullet, Gazebo and Isaac Sim.");
        }
        return asset.places(places).build();
    }

    private Map<String, XmlNode> named(String tag) {
        Map<String, XmlNode> named = new LinkedHashMap<>();
        for (XmlNode element : robot.children(tag)) {
            XmlNode earlier = named.putIfAbsent(element.text("name"), element);
            if (earlier != null) {
                throw element.refusal(
                        "the " + tag + " at " + earlier.place() + " has the same name", "Rename one of them");
            }
        }
        return named;
    }

    private String side(XmlNode joint, String tag) {
        String name = joint.requireChild(tag).text("link");
        if (!linkElements.containsKey(name)) {
            throw joint.refusal(
                    "its " + tag + " \"" + name + "\" is no link",
                    Suggestions.fix(name, linkElements.keySet(), "Name one of the robot's links"));
        }
        return name;
    }

    private void grow(boolean fixedBase) {
        Map<String, XmlNode> above = new HashMap<>();
        Map<String, List<XmlNode>> below = new HashMap<>();
        for (XmlNode joint : jointElements.values()) {
            below.computeIfAbsent(side(joint, "parent"), parent -> new ArrayList<>())
                    .add(joint);
            XmlNode earlier = above.putIfAbsent(side(joint, "child"), joint);
            if (earlier != null) {
                throw joint.refusal(
                        "its child is also that of the joint at " + earlier.place() + ", and URDF has no loops",
                        "Remove one of the two");
            }
        }
        List<String> roots = linkElements.keySet().stream()
                .filter(name -> !above.containsKey(name))
                .toList();
        if (roots.size() > 1) {
            throw elementOf(roots.get(1))
                    .refusal(
                            "no joint ties it to the root link \"" + roots.get(0) + "\"",
                            "Add a joint, or remove the link");
        }
        if (!roots.equals(List.of(WORLD))) {
            add(new Link(
                    linkElements.containsKey(WORLD) ? "(world)" : WORLD,
                    Link.FREE,
                    Pose.IDENTITY,
                    Optional.empty(),
                    List.of(),
                    List.of(),
                    List.of()));
        }
        roots.forEach(
                root -> add(read(root, fixedBase && !root.equals(WORLD) ? 0 : Link.FREE, Pose.IDENTITY, List.of())));
        for (int parent = 0; parent < links.size(); parent++) {
            for (XmlNode element : below.getOrDefault(links.get(parent).name(), List.of())) {
                Optional<Joint> joint = UrdfFile.at(element, () -> joints.read(element));
                Pose pose = links.get(parent).pose().times(UrdfFile.originOf(element));
                add(read(
                        side(element, "child"),
                        joint.isPresent() || (fixedBase && parent == 0) ? parent : Link.FREE,
                        pose,
                        joint.stream().toList()));
            }
        }
        Set<String> reached = links.stream().map(Link::name).collect(Collectors.toSet());
        linkElements.keySet().stream()
                .filter(name -> !reached.contains(name))
                .findFirst()
                .ifPresent(name -> {
                    throw elementOf(name)
                            .refusal("its joints lead in a circle, and URDF has no loops", "Remove one of them");
                });
    }

    private void add(Link link) {
        bases.add(link.parent() == Link.FREE ? links.size() : bases.get(link.parent()));
        links.add(link);
    }

    private XmlNode elementOf(String link) {
        return Objects.requireNonNull(linkElements.get(link));
    }

    private Link read(String name, int parent, Pose pose, List<Joint> inbound) {
        XmlNode link = elementOf(name);
        Material material = UrdfFile.at(
                link, () -> link.child("contact").map(UrdfRobot::material).orElse(Material.standard()));
        List<Collider> colliders = new ArrayList<>();
        List<Visual> visuals = new ArrayList<>();
        partsOf(link, "collision")
                .forEach((part, element) -> colliders.addAll(parts.colliders(element, part, material)));
        partsOf(link, "visual")
                .forEach((part, element) -> visuals.addAll(parts.visuals(element, part, colorOf(element))));
        return new Link(
                name,
                parent,
                new Pose(pose.position(), pose.rotation().normalized()),
                link.child("inertial").map(UrdfRobot::inertial),
                inbound,
                colliders,
                visuals);
    }

    /** By their names within the link: "visual", "visual2" and so on. */
    private static Map<String, XmlNode> partsOf(XmlNode link, String tag) {
        Map<String, XmlNode> named = new LinkedHashMap<>();
        link.children(tag).forEach(part -> named.put(tag + (named.isEmpty() ? "" : named.size() + 1), part));
        return named;
    }

    private static Solid inertial(XmlNode inertial) {
        SymmetricMatrix tensor = inertial.child("inertia")
                .map(stated -> new SymmetricMatrix(
                        stated.number("ixx", 0),
                        stated.number("iyy", 0),
                        stated.number("izz", 0),
                        stated.number("ixy", 0),
                        stated.number("ixz", 0),
                        stated.number("iyz", 0)))
                .orElse(SymmetricMatrix.diagonal(Vec3.ZERO));
        return new Solid(
                        inertial.child("mass")
                                .map(mass -> mass.numbers("value", 1)[0])
                                .orElse(0.0),
                        Vec3.ZERO,
                        tensor)
                .transformed(UrdfFile.originOf(inertial));
    }

    /** PyBullet's extension. */
    private static Material material(XmlNode contact) {
        Material.Builder material = Material.builder();
        contact.child("lateral_friction").ifPresent(stated -> material.friction(stated.number("value", 0)));
        contact.child("restitution").ifPresent(stated -> material.restitution(Math.min(1, stated.number("value", 0))));
        contact.child("rolling_friction").ifPresent(stated -> material.rollingResistanceM(stated.number("value", 0)));
        return material.build();
    }

    private Optional<Color> colorOf(XmlNode visual) {
        return visual.child("material")
                .flatMap(own -> own.child("color").or(() -> robot.children("material").stream()
                        .filter(shared -> shared.find("name").equals(own.find("name")))
                        .flatMap(shared -> shared.child("color").stream())
                        .findFirst()))
                .flatMap(color -> color.find("rgba"))
                .map(text -> Stream.of(text.split("\\s+", -1))
                        .flatMap(word -> Numbers.plain(word).stream())
                        .map(value -> Math.max(0, Math.min(1, value)))
                        .toList())
                .filter(rgb -> rgb.size() >= 3)
                .map(rgb -> new Color(rgb.get(0), rgb.get(1), rgb.get(2)));
    }
}
