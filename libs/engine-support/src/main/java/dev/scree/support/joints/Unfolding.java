package dev.scree.support.joints;

import dev.scree.api.engine.Capability;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Axis;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import dev.scree.geometry.Solid;
import dev.scree.support.scene.Substitutions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A scene whose joints are hinges, slides, balls and fixed ones, at most one above each body, and constraints beside those. The given bodies keep their
 * indices, and those that were added follow them.
 */
public final class Unfolding {
    /** How far a joint's frames may be apart at the start without remark, in rad and as a share of the child's reach. */
    private static final double MISFIT = 0.01;

    /** A kinematic body's stand-in outweighs all that it could carry by this much, so that its weld converges. */
    private static final double STAND_IN_MASS = 10;

    private final Scene given;
    private final Set<Capability> capabilities;
    private final Substitutions substitutions;
    private final List<Body> bodies;
    private final List<Joint> joints = new ArrayList<>();
    private final Set<BodyPair> filtered;
    private final Map<Integer, Integer> standIns = new HashMap<>();
    private final Map<Integer, List<Integer>> twins = new HashMap<>();
    private final Scene scene;

    /** @param stillIsFixed whether a kinematic body that starts still will stay so, as in a file */
    public Unfolding(Scene given, Set<Capability> capabilities, boolean stillIsFixed, Substitutions substitutions) {
        this.given = given;
        this.capabilities = capabilities;
        this.substitutions = substitutions;
        bodies = new ArrayList<>(given.bodies());
        filtered = new LinkedHashSet<>(given.filteredPairs());
        List<Joint> all = withLocks();
        if (all.isEmpty() || !capabilities.contains(Capability.ARTICULATION)) {
            scene = given;
            return;
        }
        all.forEach(this::keepApart);
        List<List<Joint>> stacks = JointChain.stacksOf(all.stream()
                .filter(joint -> isDynamic(joint.bodyA()) || isDynamic(joint.bodyB()))
                .filter(joint -> !holdsNothing(joint))
                .map(joint -> joint.toBuilder()
                        .bodyA(holder(joint.bodyA(), stillIsFixed))
                        .bodyB(holder(joint.bodyB(), stillIsFixed))
                        .build())
                .toList());
        Forest forest =
                new Forest(bodies, stacks.stream().map(stack -> stack.get(0)).toList());
        Set<Joint> loops = Set.copyOf(forest.loops());
        Set<Integer> ropes = forest.jointed().stream()
                .filter(forest::isRope)
                .filter(this::canBeCut)
                .map(JointTree::root)
                .collect(Collectors.toSet());
        for (List<Joint> stack : stacks) {
            Joint first = stack.get(0);
            if (ropes.contains(forest.treeOf(first.bodyA()).root())) {
                substitutions.add(
                        "A loose chain of ball joints runs as free bodies with constraints, since a tree of them blows up when it spins.");
                joints.add(first.toBuilder().closesLoop(true).build());
            } else {
                joints.addAll(JointChain.unfold(
                        loops.contains(first) ? toTwin(stack) : stack, bodies, capabilities, substitutions));
            }
        }
        shareMasses();
        new Forest(bodies, joints).jointed().forEach(this::snap);
        scene = JointLosses.fitted(
                given.toBuilder()
                        .bodies(bodies)
                        .joints(joints)
                        .filteredPairs(filtered)
                        .build(),
                capabilities,
                substitutions);
    }

    /** For an engine that lacks nothing. */
    public static Unfolding whole(Scene scene) {
        return new Unfolding(scene, EnumSet.allOf(Capability.class), true, new Substitutions());
    }

    public Scene given() {
        return given;
    }

    public Scene scene() {
        return scene;
    }

    /** For each coordinate of the given scene, its index in this one; -1 for one between bodies that cannot move. */
    public int[] coordinates() {
        Map<String, Deque<Integer>> places = new HashMap<>();
        List<Coordinate> unfolded = scene.coordinates();
        for (int at = 0; at < unfolded.size(); at++) {
            places.computeIfAbsent(unfolded.get(at).name(), name -> new ArrayDeque<>())
                    .add(at);
        }
        return given.coordinates().stream()
                .map(each ->
                        places.getOrDefault(each.name(), new ArrayDeque<>()).poll())
                .mapToInt(place -> place == null ? -1 : place)
                .toArray();
    }

    /** Among how many bodies the mass of a given one is shared. */
    public int shares(int body) {
        return 1 + twins.getOrDefault(body, List.of()).size();
    }

    /** A body with locked axes hangs from the world by the others. */
    private List<Joint> withLocks() {
        List<Joint> all = new ArrayList<>(given.joints());
        for (int index = 0; index < bodies.size(); index++) {
            Body body = bodies.get(index);
            int own = index;
            if (!isDynamic(index) || body.lockedAxes().isEmpty()) {
                continue;
            }
            if (given.joints().stream().anyMatch(joint -> joint.bodyA() == own || joint.bodyB() == own)) {
                substitutions.add("a link of an articulation has no locked axes, as in PhysX.", body.path());
                continue;
            }
            boolean swivels = body.lockedAxes().stream().noneMatch(Axis::turns);
            Pose center = new Pose(body.pose().transform(body.centerOfMassM()), Quat.IDENTITY);
            all.add(Joint.builder(body.path(), Joint.Type.D6, Joint.WORLD, index)
                    .frameA(center)
                    .frameB(body.pose().inverse().times(center))
                    .swivels(swivels)
                    .coordinates(Stream.of(Axis.values())
                            .filter(axis -> !body.lockedAxes().contains(axis) && !(swivels && axis.turns()))
                            .map(axis -> Coordinate.builder("", axis).build())
                            .toList())
                    .build());
        }
        return all;
    }

    private boolean canBeCut(JointTree rope) {
        return capabilities.contains(Capability.SWING_LIMIT)
                || rope.branches().stream()
                        .map(JointTree.Node::inbound)
                        .allMatch(ball -> Math.min(ball.swingLimitYRad(), ball.swingLimitZRad()) >= Math.PI);
    }

    private static boolean holdsNothing(Joint joint) {
        return (joint.type() == Joint.Type.DISTANCE
                        || (joint.swivels() && joint.coordinates().size() == 3))
                && joint.coordinates().stream().allMatch(each -> each.isPlain() && !each.isLimited());
    }

    /** Engines keep only a parent and its child apart, and bodies may come between those of a joint. */
    private void keepApart(Joint joint) {
        if (!joint.collides()
                && IntStream.of(joint.bodyA(), joint.bodyB())
                        .allMatch(side -> side != Joint.WORLD
                                && !bodies.get(side).colliders().isEmpty())) {
            filtered.add(new BodyPair(joint.bodyA(), joint.bodyB()));
        }
    }

    /** No engine has a tree with a root that moves by itself, so a heavy body is welded to one and holds its joints. */
    private int holder(int body, boolean stillIsFixed) {
        if (body == Joint.WORLD
                || bodies.get(body).motion() != Body.Motion.KINEMATIC
                || (stillIsFixed && Kinematics.isStill(bodies.get(body)))) {
            return body;
        }
        return standIns.computeIfAbsent(body, index -> {
            Body driven = bodies.get(index);
            Solid carried = given.bodies().stream()
                    .filter(each -> each.motion() == Body.Motion.DYNAMIC)
                    .map(each -> Solid.of(each.mass().orElseThrow())
                            .transformed(driven.pose().inverse().times(each.pose())))
                    .reduce(Solid::plus)
                    .orElseThrow();
            Vec3 moments = carried.inertiaAbout(driven.centerOfMassM()).eigen().values();
            double moment = STAND_IN_MASS * (moments.x() + moments.y() + moments.z());
            return welded(
                    index,
                    ":holder",
                    new MassProperties(
                            STAND_IN_MASS * carried.mass(),
                            driven.centerOfMassM(),
                            new Vec3(moment, moment, moment),
                            Quat.IDENTITY));
        });
    }

    /** Joints that close a loop hold a twin of one of their bodies. */
    private List<Joint> toTwin(List<Joint> stack) {
        Joint first = stack.get(0);
        int body = isDynamic(first.bodyB()) ? first.bodyB() : first.bodyA();
        List<Integer> own = twins.computeIfAbsent(body, index -> new ArrayList<>());
        int twin =
                welded(body, ":twin" + (own.size() + 1), bodies.get(body).mass().orElseThrow());
        own.add(twin);
        return stack.stream()
                .map(joint -> (joint.bodyA() == body
                                ? joint.toBuilder().bodyA(twin)
                                : joint.toBuilder().bodyB(twin))
                        .closesLoop(false)
                        .build())
                .toList();
    }

    private int welded(int to, String suffix, MassProperties mass) {
        Body body = bodies.get(to);
        bodies.add(body.toBuilder()
                .path(body.path() + suffix)
                .motion(Body.Motion.DYNAMIC)
                .mass(mass)
                .colliders(List.of())
                .visuals(List.of())
                .build());
        Pose center = new Pose(body.centerOfMassM(), Quat.IDENTITY);
        joints.add(Joint.builder(body.path() + suffix, Joint.Type.FIXED, to, bodies.size() - 1)
                .frameA(center)
                .frameB(center)
                .closesLoop(true)
                .build());
        return bodies.size() - 1;
    }

    private void shareMasses() {
        twins.forEach((body, own) -> {
            MassProperties share = bodies.get(body).mass().orElseThrow().scaled(1, 1.0 / shares(body));
            Stream.concat(Stream.of(body), own.stream())
                    .forEach(index -> bodies.set(
                            index, bodies.get(index).toBuilder().mass(share).build()));
        });
    }

    /** Reduced coordinates cannot hold a gap. */
    private void snap(JointTree tree) {
        List<Body> authored = List.copyOf(bodies);
        for (JointTree.Node node : tree.branches()) {
            Joint joint = node.inbound();
            Body body = bodies.get(node.body());
            Pose offset = Kinematics.offset(authored, joint);
            Pose allowed = Kinematics.allowed(joint, offset);
            Pose misfit = offset.inverse().times(allowed);
            double reachM = Math.sqrt(body.mass().orElseThrow().inertiaKgM2().length()
                    / body.mass().orElseThrow().massKg());
            if (misfit.position().length() > MISFIT * reachM
                    || misfit.rotation().toRotationVector().length() > MISFIT) {
                substitutions.add(
                        "A joint's frames are apart at the start, so its bodies start where the joint holds them.");
            }
            Pose pose = Kinematics.poseOf(bodies, joint.bodyA())
                    .times(joint.frameA())
                    .times(allowed)
                    .times(joint.frameB().inverse());
            bodies.set(
                    node.body(),
                    body.toBuilder()
                            .pose(new Pose(pose.position(), pose.rotation().normalized()))
                            .build());
        }
    }

    private boolean isDynamic(int body) {
        return Kinematics.isDynamic(bodies, body);
    }
}
