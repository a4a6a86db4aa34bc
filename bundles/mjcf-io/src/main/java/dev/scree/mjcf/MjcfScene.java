package dev.scree.mjcf;

import dev.scree.api.asset.Asset;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.EngineModel;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.geometry.Solid;
import dev.scree.geometry.SymmetricMatrix;
import dev.scree.support.joints.JointChain;
import dev.scree.support.links.Link;
import dev.scree.support.links.LinkTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A compiled model as an asset, in the pose in which MuJoCo starts it. */
final class MjcfScene {
    private static final String COMPILES = "MJ.COMPILES";
    private static final int CONNECT = 0;
    private static final int WELD = 1;
    private static final int JOINT_EQUALITY = 2;
    private static final int SITE_OBJECT = 6;
    private static final int SITE_WRAP = 3;
    private static final int NO_GRAVITY = 1 << 7;

    /** What a body gets that has no mass, if the model compiles only so. */
    private static final double BOUND_KG = 2e-12;

    private final ModelArrays model;
    private final Losses losses = new Losses();
    private final MjcfGeoms geoms;
    private final MjcfJoints joints;
    private final List<Link> links = new ArrayList<>();
    private final List<Integer> bodyOfLink = new ArrayList<>();
    private final List<Integer> linkOfBody = new ArrayList<>();
    private final LinkTree tree;

    MjcfScene(ModelArrays model, boolean fixedBase, boolean withVisuals) {
        this.model = model;
        geoms = new MjcfGeoms(model, losses);
        joints = new MjcfJoints(model, losses);
        Set<Integer> bearers = new HashSet<>();
        model.each("jnt_bodyid")
                .forEach(joint -> bearers.add(model.whole("body_rootid", model.whole("jnt_bodyid", joint))));
        model.each("body_parentid")
                .forEach(body -> add(body, fixedBase, withVisuals, bearers.contains(model.whole("body_rootid", body))));
        tree = new LinkTree(links);
    }

    /** A body that is welded to the world and bears no joint is scenery, and has no use for its mass. */
    private void add(int body, boolean fixedBase, boolean withVisuals, boolean jointed) {
        String name = model.name("body", body);
        int parent = body == 0 || (joints.isFree(body) && !fixedBase)
                ? Link.FREE
                : linkOf(model.whole("body_parentid", body));
        Pose pose = body == 0
                ? Pose.IDENTITY
                : poseOf(model.whole("body_parentid", body)).times(model.pose("body_", body));
        List<Joint> inbound = joints.of(body);
        boolean stacked = JointChain.stacksOf(inbound).size() <= 1;
        for (Joint joint : stacked ? List.<Joint>of() : inbound.subList(0, inbound.size() - 1)) {
            bodyOfLink.add(body);
            links.add(new Link(
                    joint.path() + ":carrier", parent, pose, Optional.empty(), List.of(joint), List.of(), List.of()));
            parent = links.size() - 1;
        }
        if (model.flag("body_gravcomp", body)) {
            losses.add("gravity compensation", name);
        }
        linkOfBody.add(links.size());
        bodyOfLink.add(body);
        links.add(new Link(
                name,
                parent,
                new Pose(pose.position(), pose.rotation().normalized()),
                jointed ? inertialOf(body) : Optional.empty(),
                stacked ? inbound : inbound.subList(inbound.size() - 1, inbound.size()),
                geoms.of(body)
                        .mapToObj(geoms::collider)
                        .flatMap(Optional::stream)
                        .toList(),
                geoms.of(body)
                        .filter(geom -> withVisuals)
                        .mapToObj(geoms::visual)
                        .flatMap(Optional::stream)
                        .toList()));
    }

    private int linkOf(int body) {
        return linkOfBody.get(body);
    }

    private Pose poseOf(int body) {
        return links.get(linkOf(body)).pose();
    }

    private Optional<Solid> inertialOf(int body) {
        double stated = model.number("body_stated", 7 * body);
        Vec3 moments = Double.isNaN(stated)
                ? model.triple("body_inertia", 3 * body)
                : model.triple("body_stated", 7 * body + 1);
        Vec3 products = Double.isNaN(stated) ? Vec3.ZERO : model.triple("body_stated", 7 * body + 4);
        double massKg = Double.isNaN(stated) ? model.number("body_mass", body) : stated;
        return Optional.of(new Solid(
                                massKg,
                                Vec3.ZERO,
                                new SymmetricMatrix(
                                        moments.x(),
                                        moments.y(),
                                        moments.z(),
                                        products.x(),
                                        products.y(),
                                        products.z()))
                        .transformed(model.pose("body_i", body)))
                .filter(solid -> model.flag("body_explicit", body) || massKg > BOUND_KG);
    }

    /** The paths of the bodies, joints and geoms, each with its tag and its name. */
    Map<String, List<String>> elements() {
        Map<String, List<String>> elements = new HashMap<>();
        model.each("geom_bodyid")
                .forEach(geom -> elements.put(pathOf(geom), List.of("geom", model.name("geom", geom))));
        model.each("jnt_type")
                .forEach(joint -> elements.put(model.name("jnt", joint), List.of("joint", model.name("jnt", joint))));
        model.each("body_parentid")
                .forEach(body -> elements.put(model.name("body", body), List.of("body", model.name("body", body))));
        return elements;
    }

    private String pathOf(int geom) {
        return tree.partPath(linkOf(model.whole("geom_bodyid", geom)), model.name("geom", geom));
    }

    Asset.Builder asset(Path file) {
        Scene.Builder scene = tree.scene((a, b) -> geoms.touch(bodyOfLink.get(a), bodyOfLink.get(b)))
                .gravityMps2(model.lacks(NO_GRAVITY) ? Vec3.ZERO : model.triple("gravity", 0));
        model.each("eq_type")
                .filter(at -> model.flag("eq_active0", at) && !model.lacks(MjcfJoints.NO_EQUALITY))
                .forEach(at -> equality(at).ifPresent(scene::joint));
        model.each("tendon_adr").forEach(at -> rope(at).ifPresent(scene::joint));
        Map.of(
                        "medium",
                        "the drag of the air or water",
                        "nflex",
                        "flexes, but for the masses of their nodes",
                        "nplugin",
                        "plug-ins")
                .entrySet()
                .stream()
                .filter(kind -> model.flag(kind.getKey(), 0))
                .map(Map.Entry::getValue)
                .sorted()
                .forEach(kind -> losses.add(kind, ""));
        losses.add(
                "its step, its solver, the softness of its contacts and limits, and its rule of the larger friction",
                "");
        Map<String, String> hosts = new HashMap<>();
        IntStream.range(0, links.size())
                .forEach(link -> hosts.put(links.get(link).name(), tree.bodyPath(link)));
        Map<String, String> shapes = new HashMap<>();
        model.each("geom_bodyid").forEach(geom -> shapes.put(pathOf(geom), model.name("geom", geom)));
        scene.engineModel(
                new EngineModel("mujoco", file, model.number("timestep", 0), hosts, shapes, losses.sentences(), true));
        String refusal = model.text("refusal", 0).replaceAll("\\s+", " ");
        Asset.Builder asset = tree.asset(
                file,
                scene.build(),
                List.of(COMPILES),
                refusal.isEmpty()
                        ? List.of()
                        : List.of(LinkTree.finding(
                                        true,
                                        COMPILES,
                                        "",
                                        "MuJoCo refuses the model. " + refusal + ".",
                                        "Correct the masses and inertias that the other findings name.")
                                .build()));
        geoms.broken().forEach((geom, fault) -> asset.brokenCollider(pathOf(geom), fault));
        if (model.flag("nkey", 0)) {
            asset.warning("Keyframes are not applied: the model starts as MuJoCo loads it.");
        }
        Set<String> computed = new HashSet<>(asset.build().computedInertias());
        model.each("body_explicit")
                .filter(body -> !model.flag("body_explicit", body))
                .forEach(body -> computed.add(model.name("body", body)));
        return asset.computedInertias(computed);
    }

    private Optional<Joint> equality(int at) {
        int type = model.whole("eq_type", at);
        String name = "equality " + model.name("eq", at);
        if (type > JOINT_EQUALITY) {
            losses.add("equalities of tendons and flexes", model.name("eq", at));
        }
        if (type != CONNECT && type != WELD) {
            return Optional.empty();
        }
        int first = model.whole("eq_obj1id", at);
        int second = model.whole("eq_obj2id", at);
        Joint.Builder joint = Link.joint(name, type == WELD ? Joint.Type.FIXED : Joint.Type.SPHERICAL)
                .closesLoop(true)
                .collides(true);
        if (model.whole("eq_objtype", at) == SITE_OBJECT) {
            return betweenSites(first, second, joint);
        }
        int data = MjcfJoints.EQUALITY_DATA * at;
        Pose onFirst = new Pose(model.triple("eq_data", data + (type == WELD ? 3 : 0)), Quat.IDENTITY);
        Pose onSecond = new Pose(model.triple("eq_data", data + (type == WELD ? 0 : 3)), Quat.IDENTITY);
        if (type == WELD) {
            Vec3 axis = model.triple("eq_data", data + 7);
            onFirst = new Pose(
                    onFirst.position(),
                    new Quat(axis.x(), axis.y(), axis.z(), model.number("eq_data", data + 6)).normalized());
        }
        return tree.between(
                linkOf(first),
                linkOf(second),
                joint.frameA(poseOf(first).times(onFirst))
                        .frameB(poseOf(second).times(onSecond))
                        .build());
    }

    /** A straight tendon with nothing but a range is a distance joint. */
    private Optional<Joint> rope(int tendon) {
        int wrap = model.whole("tendon_adr", tendon);
        boolean straight = model.whole("tendon_num", tendon) == 2
                && model.whole("wrap_type", wrap) == SITE_WRAP
                && model.whole("wrap_type", wrap + 1) == SITE_WRAP;
        boolean limited = model.flag("tendon_limited", tendon);
        if ((limited && !straight)
                || Stream.of("stiffness", "damping", "frictionloss", "armature")
                        .anyMatch(what -> model.flag("tendon_" + what, tendon))) {
            losses.add("tendons, but for the range of a straight one", model.name("tendon", tendon));
        }
        return !straight || !limited
                ? Optional.empty()
                : betweenSites(
                        model.whole("wrap_objid", wrap),
                        model.whole("wrap_objid", wrap + 1),
                        Link.joint("tendon " + model.name("tendon", tendon), Joint.Type.DISTANCE)
                                .closesLoop(true)
                                .collides(true)
                                .lowerLimit(
                                        model.number("tendon_range", 2 * tendon) > 0
                                                ? model.number("tendon_range", 2 * tendon)
                                                : Double.NEGATIVE_INFINITY)
                                .upperLimit(model.number("tendon_range", 2 * tendon + 1)));
    }

    private Optional<Joint> betweenSites(int first, int second, Joint.Builder joint) {
        int a = model.whole("site_bodyid", first);
        int b = model.whole("site_bodyid", second);
        return tree.between(
                linkOf(a),
                linkOf(b),
                joint.frameA(poseOf(a).times(model.pose("site_", first)))
                        .frameB(poseOf(b).times(model.pose("site_", second)))
                        .build());
    }
}
