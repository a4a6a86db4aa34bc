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
import dev.scree.support.scene.Substitutions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The freedoms between two bodies as a chain of simple joints, with a light carrier between each and the next. */
public final class JointChain {
    /** Of the lighter body's mass and least moment. Less is lost to PhysX's single precision. */
    private static final double CARRIER_SHARE = 1e-3;

    /** Three hinges lock when the middle one is at a right angle. */
    private static final double WIDEST_MIDDLE_RAD = Math.toRadians(85);

    private static final double ALIGNED = 1e-3;
    private static final int FITTING_PASSES = 50;
    private static final Quat X_TO_Y = new Quat(0.5, 0.5, 0.5, 0.5);

    private final Joint first;
    private final List<Body> bodies;
    private final List<Stage> stages = new ArrayList<>();

    /**
     * One simple joint.
     *
     * @param frame within the chain's last body
     * @param coordinate none for a ball
     */
    private record Stage(Pose frame, @Nullable Coordinate coordinate) {
        /** The nearest motion of the last body, in its own frame, that this stage allows. */
        Pose nearest(Pose motion) {
            Pose wanted = frame.inverse().times(motion).times(frame);
            Pose allowed = coordinate == null
                    ? new Pose(Vec3.ZERO, wanted.rotation().normalized())
                    : Kinematics.moved(coordinate.turns(), Kinematics.along(coordinate, wanted));
            return frame.times(allowed).times(frame.inverse());
        }
    }

    private JointChain(Joint first, List<Body> bodies) {
        this.first = first;
        this.bodies = bodies;
    }

    /**
     * Groups the hinges and slides that one pair of bodies has, as a converted hip does. One that repeats a freedom, as a
     * door's second hinge does, stays apart, like any other joint.
     */
    public static List<List<Joint>> stacksOf(List<Joint> joints) {
        List<List<Joint>> stacks = new ArrayList<>();
        Map<Set<Integer>, List<Joint>> open = new HashMap<>();
        for (Joint joint : joints) {
            Set<Integer> pair = Set.of(joint.bodyA(), joint.bodyB());
            boolean simple = joint.type() == Joint.Type.REVOLUTE || joint.type() == Joint.Type.PRISMATIC;
            List<Joint> stack = simple ? open.get(pair) : null;
            if (stack == null || stack.stream().anyMatch(other -> repeats(other, joint))) {
                stack = new ArrayList<>();
                stacks.add(stack);
                if (simple) {
                    open.putIfAbsent(pair, stack);
                }
            }
            stack.add(joint);
        }
        return stacks;
    }

    /** Adds the carriers to the bodies, and returns the simple joints. */
    static List<Joint> unfold(
            List<Joint> stack, List<Body> bodies, Set<Capability> capabilities, Substitutions substitutions) {
        Joint first = stack.get(0);
        JointChain chain = new JointChain(first, bodies);
        double narrowest = Math.min(first.swingLimitYRad(), first.swingLimitZRad());
        if (first.type() == Joint.Type.DISTANCE) {
            return chain.rod();
        }
        if (first.type() == Joint.Type.SPHERICAL
                && narrowest < Math.PI
                && !capabilities.contains(Capability.SWING_LIMIT)) {
            if (narrowest >= WIDEST_MIDDLE_RAD) {
                substitutions.add("a cone of 85 degrees or more is left out.", first.path());
                return stack;
            }
            substitutions.add("three hinges stand in for a ball with limits, so its cone is a pyramid.", first.path());
            chain.addAxes(hinged(first, Double.POSITIVE_INFINITY));
        } else if (first.type() == Joint.Type.D6) {
            chain.addAxes(first);
        } else if (stack.size() > 1) {
            stack.forEach(joint -> chain.stages.add(
                    new Stage(frameOn(first.bodyB(), joint), joint.coordinates().get(0))));
        } else {
            return stack;
        }
        return chain.build();
    }

    /** The scene with a carrier between each two joints of a stack, whose mass comes from the body beyond it. */
    public static Scene unstacked(Scene scene, Consumer<String> notes) {
        List<Body> bodies = new ArrayList<>(scene.bodies());
        List<Joint> joints = new ArrayList<>();
        Set<BodyPair> apart = new LinkedHashSet<>(scene.filteredPairs());
        for (List<Joint> stack : stacksOf(scene.joints())) {
            Joint first = stack.get(0);
            if (stack.size() == 1 || !Kinematics.isDynamic(bodies, first.bodyB())) {
                joints.addAll(stack);
                continue;
            }
            notes.accept(
                    "Several joints between two bodies get light links between them, since PhysX would lock them.");
            int before = bodies.size();
            joints.addAll(unfold(stack, bodies, Set.of(), new Substitutions()));
            double lentKg = bodies.subList(before, bodies.size()).stream()
                    .mapToDouble(carrier -> carrier.mass().orElseThrow().massKg())
                    .sum();
            MassProperties own = bodies.get(first.bodyB()).mass().orElseThrow();
            bodies.set(
                    first.bodyB(),
                    bodies.get(first.bodyB()).toBuilder()
                            .mass(own.scaled(1, 1 - lentKg / own.massKg()))
                            .build());
            if (!first.collides() && first.bodyA() != Joint.WORLD) {
                apart.add(new BodyPair(first.bodyA(), first.bodyB()));
            }
        }
        return scene.toBuilder()
                .bodies(bodies)
                .joints(joints)
                .filteredPairs(apart)
                .build();
    }

    /** A spherical joint as a D6 joint that twists by at most this much, and swings within its limits. */
    public static Joint hinged(Joint ball, double twistRad) {
        double[] limits = {twistRad, ball.swingLimitYRad(), ball.swingLimitZRad()};
        return Joint.builder(ball.path(), Joint.Type.D6, ball.bodyA(), ball.bodyB())
                .frameA(ball.frameA())
                .frameB(ball.frameB())
                .collides(ball.collides())
                .coordinates(IntStream.range(0, limits.length)
                        .filter(axis -> limits[axis] > 0)
                        .mapToObj(axis -> Coordinate.builder("", Axis.of(true, axis))
                                .limits(-limits[axis], limits[axis])
                                .build())
                        .toList())
                .build();
    }

    private static boolean repeats(Joint one, Joint other) {
        Pose apart = frameOn(one.bodyB(), one).inverse().times(frameOn(one.bodyB(), other));
        Vec3 gap = apart.position();
        return one.type() == other.type()
                && apart.rotation().rotate(Vec3.UNIT_X).cross(Vec3.UNIT_X).length() < ALIGNED
                && (one.type() == Joint.Type.PRISMATIC || Math.hypot(gap.y(), gap.z()) <= ALIGNED * gap.length());
    }

    /** With its axis reversed if the body is side A, so that the coordinate counts as the body moves. */
    private static Pose frameOn(int body, Joint joint) {
        return joint.bodyB() == body ? joint.frameB() : joint.frameA().times(JointTree.REVERSED);
    }

    /** Twist comes last, as in PhysX, unless it must be in the middle to keep that clear of a right angle. */
    private void addAxes(Joint joint) {
        List<Coordinate> turns = new ArrayList<>(joint.coordinates().stream()
                .filter(Coordinate::turns)
                .sorted(Comparator.comparingInt(each -> (each.axis().direction() + 2) % 3))
                .toList());
        if (turns.size() == 3 && reach(turns.get(1)) > WIDEST_MIDDLE_RAD) {
            Collections.swap(
                    turns, 1, turns.indexOf(Collections.min(turns, Comparator.comparingDouble(JointChain::reach))));
        }
        Stream.concat(joint.coordinates().stream().filter(each -> !each.turns()), turns.stream())
                .forEach(each -> {
                    int direction = each.axis().direction();
                    Quat turn = direction == 0 ? Quat.IDENTITY : direction == 1 ? X_TO_Y : X_TO_Y.inverse();
                    stages.add(new Stage(joint.frameB().times(new Pose(Vec3.ZERO, turn)), each));
                });
        if (joint.swivels()) {
            stages.add(new Stage(joint.frameB(), null));
        }
    }

    private static double reach(Coordinate coordinate) {
        return Math.max(-coordinate.lower(), coordinate.upper());
    }

    private List<Joint> build() {
        if (stages.isEmpty()) {
            return List.of(
                    link(first.path(), Joint.Type.FIXED, first.bodyA(), first.frameA(), first.bodyB(), first.frameB())
                            .build());
        }
        Pose zero = first.frameA().times(first.frameB().inverse());
        Pose placed = Kinematics.poseOf(bodies, first.bodyA()).times(zero);
        List<Pose> motions = fitted(placed.inverse().times(Kinematics.poseOf(bodies, first.bodyB())));
        List<Joint> chain = new ArrayList<>();
        int parent = first.bodyA();
        for (int at = 0; at < stages.size(); at++) {
            Stage stage = stages.get(at);
            Coordinate coordinate = stage.coordinate;
            String name = coordinate == null ? first.path() + ":ball" : coordinate.name();
            placed = placed.times(motions.get(at));
            int child = at == stages.size() - 1 ? first.bodyB() : carrier(name, placed, stage.frame.position());
            Joint.Type type = coordinate == null
                    ? Joint.Type.SPHERICAL
                    : coordinate.turns() ? Joint.Type.REVOLUTE : Joint.Type.PRISMATIC;
            chain.add(link(name, type, parent, at == 0 ? zero.times(stage.frame) : stage.frame, child, stage.frame)
                    .coordinates(coordinate == null ? List.of() : List.of(coordinate))
                    .build());
            parent = child;
        }
        return chain;
    }

    /** Splits a motion among the stages, by letting each in turn take what the others leave. */
    private List<Pose> fitted(Pose whole) {
        List<Pose> motions = new ArrayList<>(Collections.nCopies(stages.size(), Pose.IDENTITY));
        for (int turn = 0; turn < FITTING_PASSES * stages.size(); turn++) {
            int at = turn % stages.size();
            Pose before = motions.subList(0, at).stream().reduce(Pose.IDENTITY, Pose::times);
            Pose after = motions.subList(at + 1, motions.size()).stream().reduce(Pose.IDENTITY, Pose::times);
            Pose motion = stages.get(at).nearest(before.inverse().times(whole).times(after.inverse()));
            motions.set(at, new Pose(motion.position(), motion.rotation().normalized()));
        }
        return motions;
    }

    /** A slide between two balls. */
    private List<Joint> rod() {
        Pose poseA = Kinematics.poseOf(bodies, first.bodyA());
        Pose poseB = Kinematics.poseOf(bodies, first.bodyB());
        Vec3 from = poseA.transform(first.frameA().position());
        Vec3 to = poseB.transform(first.frameB().position());
        Quat along = Kinematics.pointing(to.minus(from));
        Pose near = new Pose(from, along);
        Pose far = new Pose(to, along);
        int tube = carrier(first.path() + ":tube", near, Vec3.ZERO);
        int piston = carrier(first.path() + ":piston", far, Vec3.ZERO);
        return List.of(
                link(
                                first.path() + ":ball0",
                                Joint.Type.SPHERICAL,
                                first.bodyA(),
                                poseA.inverse().times(near),
                                tube,
                                Pose.IDENTITY)
                        .build(),
                link(first.path(), Joint.Type.PRISMATIC, tube, Pose.IDENTITY, piston, Pose.IDENTITY)
                        .coordinates(first.coordinates())
                        .build(),
                link(
                                first.path() + ":ball1",
                                Joint.Type.SPHERICAL,
                                piston,
                                Pose.IDENTITY,
                                first.bodyB(),
                                poseB.inverse().times(far))
                        .build());
    }

    private Joint.Builder link(String path, Joint.Type type, int bodyA, Pose frameA, int bodyB, Pose frameB) {
        return Joint.builder(path, type, bodyA, bodyB)
                .frameA(frameA)
                .frameB(frameB)
                .collides(first.collides());
    }

    private int carrier(String name, Pose pose, Vec3 centerM) {
        List<Body> sides = IntStream.of(first.bodyB(), first.bodyA())
                .filter(side -> Kinematics.isDynamic(bodies, side))
                .mapToObj(bodies::get)
                .toList();
        MassProperties lighter = sides.stream()
                .map(side -> side.mass().orElseThrow())
                .min(Comparator.comparingDouble(MassProperties::massKg))
                .orElseThrow();
        Vec3 moments = lighter.inertiaKgM2();
        double moment = CARRIER_SHARE * Math.min(moments.x(), Math.min(moments.y(), moments.z()));
        Body moving = sides.get(0);
        Vec3 arm = pose.transform(centerM).minus(moving.pose().transform(moving.centerOfMassM()));
        bodies.add(Body.builder(name + ":carrier", Body.Motion.DYNAMIC)
                .pose(new Pose(pose.position(), pose.rotation().normalized()))
                .mass(new MassProperties(
                        CARRIER_SHARE * lighter.massKg(), centerM, new Vec3(moment, moment, moment), Quat.IDENTITY))
                .linearVelocityMps(moving.linearVelocityMps()
                        .plus(moving.angularVelocityRadps().cross(arm)))
                .angularVelocityRadps(moving.angularVelocityRadps())
                .build());
        return bodies.size() - 1;
    }
}
