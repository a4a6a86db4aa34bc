package dev.scree.support.mjcf;

import static dev.scree.support.mjcf.MujocoSettings.CONE;
import static dev.scree.support.mjcf.MujocoSettings.IMPRATIO;
import static dev.scree.support.mjcf.MujocoSettings.INTEGRATOR;
import static dev.scree.support.mjcf.MujocoSettings.ITERATIONS;
import static dev.scree.support.mjcf.MujocoSettings.MEMORY;
import static dev.scree.support.mjcf.MujocoSettings.NOSLIP;
import static dev.scree.support.mjcf.MujocoSettings.SOLVER;
import static dev.scree.support.mjcf.MujocoSettings.STEP;
import static dev.scree.support.mjcf.MujocoSettings.TOLERANCE;

import dev.scree.api.Setting;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import dev.scree.files.XmlElement;
import dev.scree.support.joints.Forest;
import dev.scree.support.joints.JointLosses;
import dev.scree.support.joints.JointTree;
import dev.scree.support.scene.Requirements;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A scene as an MJCF document, with the way from the scene's bodies and colliders to the model's. */
public final class MjcfModel {
    /** What a model can hold. Static friction and restitution also need the binding. */
    public static final Set<Capability> CAPABILITIES = Collections.unmodifiableSet(EnumSet.of(
            Capability.SPHERE,
            Capability.BOX,
            Capability.CAPSULE,
            Capability.CYLINDER,
            Capability.PLANE,
            Capability.HULL,
            Capability.COMPOUND,
            Capability.TRIANGLE_MESH,
            Capability.KINEMATIC,
            Capability.FIXED_JOINT,
            Capability.REVOLUTE_JOINT,
            Capability.PRISMATIC_JOINT,
            Capability.SPHERICAL_JOINT,
            Capability.COLLISION_FILTER,
            Capability.STATIC_FRICTION,
            Capability.RESTITUTION,
            Capability.ROLLING_RESISTANCE,
            Capability.DEFORMABLE,
            Capability.ARTICULATION,
            Capability.SWING_LIMIT,
            Capability.ARMATURE,
            Capability.BODY_DAMPING));

    /** A kinematic body is a free one so heavy that nothing moves it, which lets contacts and joints see its velocity. */
    private static final double KINEMATIC_MASS_RATIO = 1e6;

    /** MuJoCo's XML parser nests 500 elements at most. */
    private static final int DEEPEST = 400;

    private static final double INERTIA_ROUNDING = 1e-4;
    private static final Pattern BODY_NAME = Pattern.compile("(?<=')body(\\d+)(?=')");
    private static final Map<String, String> SPELLINGS =
            Map.of("auto", "Newton", "newton", "Newton", "cg", "CG", "pgs", "PGS", "euler", "Euler");

    private final Scene scene;
    private final MjcfEdition edition;
    private final Map<Integer, List<JointTree.Node>> children = new HashMap<>();
    private final Map<Integer, MjcfElement> elements = new HashMap<>();
    private final MjcfElement root = new MjcfElement(new XmlElement("mujoco"));
    private final Set<String> substitutions = new LinkedHashSet<>();
    private final List<JointTree.Node> links = new ArrayList<>();
    private final MjcfElement assets;
    private final GeomWriter geoms;
    private final JointWriter joints;

    private final double totalMassKg;

    /** For a scene whose joints are unfolded. */
    public MjcfModel(Scene given, MujocoParameters parameters, MjcfEdition edition) {
        this.edition = edition;
        scene = JointLosses.withoutAccelerations(given, substitutions::add);
        Forest forest = new Forest(scene);
        totalMassKg = MjcfLink.dynamicMassesKg(scene).reduce(Double::sum).orElse(1);
        writeOptions(parameters);
        assets = root.add("asset");
        geoms = new GeomWriter(edition, assets, parameters.thicknessM(), substitutions);
        MjcfElement world = root.add("worldbody");
        MjcfElement tendons = root.add("tendon");
        MjcfElement equalities = root.add("equality");
        DriveWriter drives = new DriveWriter(scene, root.add("actuator"), parameters, substitutions);
        joints = new JointWriter(scene, edition.standsAlone(), tendons, drives, parameters, substitutions);
        for (JointTree tree : forest.trees()) {
            tree.branches()
                    .forEach(node -> children.computeIfAbsent(node.inbound().bodyA(), body -> new ArrayList<>())
                            .add(node));
            (tree.root() == Joint.WORLD ? childrenOf(Joint.WORLD) : tree.nodes().subList(0, 1))
                    .forEach(node -> writeLink(node, world, 0));
        }
        joints.writeMimics(equalities);
        for (Joint joint : forest.constraints()) {
            if (joint.swivels()) {
                joints.connect(joint, elementOf(joint.bodyA()), elementOf(joint.bodyB()), equalities);
            } else {
                writeWeld(joint, equalities);
            }
        }
        links.stream()
                .map(JointTree.Node::body)
                .filter(body -> Requirements.isDamped(scene.bodies().get(body)))
                .forEach(body -> drives.damp(scene.bodies().get(body), nameOf(body), elementOf(body)));
        Flexes.write(scene, root, world, substitutions);
        writeExclusions(root.add("contact"));
        edition.finish(root, world, links);
    }

    public XmlElement document() {
        return root.xml();
    }

    /** In MuJoCo's order; the first is its body 1. */
    public List<JointTree.Node> links() {
        return links;
    }

    /** In the scene's order. */
    public List<MjcfCoordinate> coordinates() {
        return joints.coordinates();
    }

    public GeomWriter geoms() {
        return geoms;
    }

    public Set<String> substitutions() {
        return substitutions;
    }

    /** One of MuJoCo's messages, with the bodies that it names called by their paths. */
    public String withPaths(String message) {
        return BODY_NAME
                .matcher(message)
                .replaceAll(name -> Matcher.quoteReplacement(
                        scene.bodies().get(Integer.parseInt(name.group(1))).path()));
    }

    private void writeOptions(MujocoParameters parameters) {
        root.add("size").set("memory", parameters.value(MEMORY) + "K");

        MjcfElement option = root.add("option")
                .set("timestep", parameters.value(STEP))
                .vector("gravity", scene.gravityMps2())
                .set("ccd_tolerance", parameters.collisionToleranceM());
        for (Setting setting : List.of(INTEGRATOR, CONE, IMPRATIO, SOLVER, ITERATIONS)) {
            String value = parameters.value(setting).toString();
            option.set(setting.key(), SPELLINGS.getOrDefault(value, value));
        }
        option.set("noslip_iterations", parameters.value(NOSLIP));
        // The tolerance is relative to the inertia of what touches, which a kinematic body would swamp.
        double kinematic = scene.bodies().stream()
                .filter(body -> body.motion() == Body.Motion.KINEMATIC)
                .mapToDouble(this::kinematicMomentKgM2)
                .sum();
        option.numbers("tolerance", parameters.number(TOLERANCE) * totalMassKg / (totalMassKg + kinematic));
        edition.configure(root.add("compiler"), option.add("flag"));
        MjcfElement defaults = root.add("default");
        for (String kind : List.of("geom", "equality")) {
            defaults.add(kind).numbers("solref", parameters.solref()).numbers("solimp", parameters.solimp());
        }
        for (String kind : List.of("joint", "tendon")) {
            defaults.add(kind).numbers("solreflimit", parameters.solref()).numbers("solimplimit", parameters.solimp());
        }
    }

    private MjcfElement elementOf(int body) {
        return Objects.requireNonNull(elements.get(body));
    }

    private List<JointTree.Node> childrenOf(int body) {
        return children.getOrDefault(body, List.of());
    }

    private void writeLink(JointTree.Node link, MjcfElement parent, int depth) {
        if (depth > DEEPEST) {
            throw new EngineException(
                    EngineException.Kind.REFUSED,
                    "MuJoCo cannot load a chain of more than " + DEEPEST + " joints; merge some of its links");
        }
        Body body = scene.bodies().get(link.body());
        links.add(link);
        MjcfElement element = parent.add("body").set("name", nameOf(link.body()));
        elements.put(link.body(), element);
        if (link.joint() != null) {
            joints.write(link, parent, element);
        } else {
            element.place(body.pose().times(MjcfLink.frameOf(body)));
            if (body.motion() != Body.Motion.STATIC) {
                joints.free(element);
            }
        }
        writeMass(body, element);
        geoms.write(body, element);
        edition.complete(body, element, assets);
        childrenOf(link.body()).forEach(child -> writeLink(child, element, depth + 1));
    }

    private void writeWeld(Joint weld, MjcfElement equalities) {
        Pose apart = MjcfLink.inLink(scene, weld.bodyA(), weld.frameA())
                .times(MjcfLink.inLink(scene, weld.bodyB(), weld.frameB()).inverse());
        Vec3 at = apart.position();
        Quat turn = apart.rotation();
        equalities
                .add("weld")
                .set("body1", nameOf(weld.bodyA()))
                .set("body2", nameOf(weld.bodyB()))
                .numbers("relpose", at.x(), at.y(), at.z(), turn.w(), turn.x(), turn.y(), turn.z());
    }

    private void writeMass(Body body, MjcfElement element) {
        if (body.motion() == Body.Motion.DYNAMIC) {
            MassProperties mass = body.mass().orElseThrow();
            writeInertial(element, mass.massKg(), possibleInertia(mass.inertiaKgM2()));
        } else if (body.motion() == Body.Motion.KINEMATIC) {
            double moment = kinematicMomentKgM2(body);
            writeInertial(
                    element.set("gravcomp", 1), KINEMATIC_MASS_RATIO * totalMassKg, new Vec3(moment, moment, moment));
        }
    }

    /** As if the mass lay beyond every body that could push on it. */
    private double kinematicMomentKgM2(Body from) {
        double armM = 1
                + scene.bodies().stream()
                        .mapToDouble(body -> body.pose()
                                .position()
                                .minus(from.pose().position())
                                .length())
                        .max()
                        .orElse(0);
        return KINEMATIC_MASS_RATIO * totalMassKg * armM * armM;
    }

    private static void writeInertial(MjcfElement body, double massKg, Vec3 momentsKgM2) {
        body.add("inertial").vector("pos", Vec3.ZERO).numbers("mass", massKg).vector("diaginertia", momentsKgM2);
    }

    /** No solid has one principal moment above the sum of the other two, and MuJoCo refuses a body that does. */
    private Vec3 possibleInertia(Vec3 moments) {
        double sum = moments.x() + moments.y() + moments.z();
        double largest = Math.max(moments.x(), Math.max(moments.y(), moments.z()));
        double limit = (sum - largest) * (1 - 1e-9);
        if (largest > limit * (1 + INERTIA_ROUNDING)) {
            substitutions.add("A moment of inertia above the sum of the other two is lowered to that sum.");
        }
        return new Vec3(Math.min(moments.x(), limit), Math.min(moments.y(), limit), Math.min(moments.z(), limit));
    }

    private void writeExclusions(MjcfElement contact) {
        scene.filteredPairs().forEach(pair -> contact.add("exclude")
                .set("body1", nameOf(pair.first()))
                .set("body2", nameOf(pair.second())));
    }

    private String nameOf(int body) {
        return edition.nameOf(body);
    }
}
