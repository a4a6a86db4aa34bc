package dev.scree.engine.physx;

import dev.scree.api.UncheckableException;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Mimic;
import dev.scree.api.scene.Scene;
import dev.scree.physx.sdk.Sdk;
import dev.scree.support.adapter.Releases;
import dev.scree.support.joints.JointInertias;
import dev.scree.support.joints.JointTree;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import physx.PxTopLevelFunctions;
import physx.extensions.PxD6AxisEnum;
import physx.extensions.PxD6DriveEnum;
import physx.extensions.PxD6Joint;
import physx.extensions.PxD6JointDrive;
import physx.extensions.PxD6MotionEnum;
import physx.extensions.PxJoint;
import physx.extensions.PxJointLimitCone;
import physx.physics.PxArticulationAxisEnum;
import physx.physics.PxArticulationFixedTendon;
import physx.physics.PxArticulationTendonJoint;
import physx.physics.PxConstraintFlagEnum;
import physx.physics.PxRigidActor;

/** The constraints beside an articulation: welds, and what the binding's articulations lack. */
final class PhysxJoints {
    /** PhysX's cones lie strictly between nothing and a half turn. */
    private static final double WIDEST_SWING = Math.PI - 0.01;

    private static final double NARROWEST_SWING = 1e-3;

    /** Per second. Friction is a brake of this much damping for each unit of inertia, limited to its effort. */
    private static final float STICKING = 1e9f;

    /** In rad/s, for the whole inertia of the heavier side. */
    private static final double MIMIC_FREQUENCY = 3000;

    private final Scene scene;
    private final Releases releases;
    private final PhysxVectors values;
    private final Collection<String> substitutions;
    private final Set<Integer> pulled = new HashSet<>();

    PhysxJoints(Scene scene, Releases releases, PhysxVectors values, Collection<String> substitutions) {
        this.scene = scene;
        this.releases = releases;
        this.values = values;
        this.substitutions = substitutions;
    }

    /** The bodies on which these constraints may exert a force. */
    Set<Integer> pulled() {
        return pulled;
    }

    /** A weld, or a ball between free bodies. */
    void close(Joint joint, PxRigidActor actorA, PxRigidActor actorB) {
        pulled.addAll(List.of(joint.bodyA(), joint.bodyB()));
        PxD6Joint made = loose(joint, actorA, actorB);
        Stream.of(PxD6AxisEnum.values())
                .limit(joint.swivels() ? 3 : 6)
                .forEach(axis -> made.setMotion(axis, PxD6MotionEnum.eLOCKED));
        if (hasCone(joint)) {
            addCone(made, joint);
        }
    }

    private static boolean hasCone(Joint joint) {
        return joint.swivels() && Math.min(joint.swingLimitYRad(), joint.swingLimitZRad()) < WIDEST_SWING;
    }

    private static void addCone(PxD6Joint made, Joint joint) {
        PxJointLimitCone cone = new PxJointLimitCone(swing(joint.swingLimitYRad()), swing(joint.swingLimitZRad()));
        made.setMotion(PxD6AxisEnum.eSWING1, PxD6MotionEnum.eLIMITED);
        made.setMotion(PxD6AxisEnum.eSWING2, PxD6MotionEnum.eLIMITED);
        made.setSwingLimit(cone);
        cone.destroy();
    }

    /** For an articulation that is in the scene. */
    void complete(Articulation tree) {
        for (JointTree.Node node : tree.tree().branches()) {
            Joint joint = node.inbound();
            if (hasCone(joint)) {
                addCone(loose(tree, joint), joint);
            }
            node.freedom().ifPresent(only -> {
                if (only.damping() > 0) {
                    brake(
                            tree,
                            joint,
                            only,
                            new PxD6JointDrive(0, PhysxVectors.single(only.damping()), Float.MAX_VALUE, false));
                }
                if (only.friction() > 0) {
                    brake(
                            tree,
                            joint,
                            only,
                            new PxD6JointDrive(0, STICKING, PhysxVectors.single(only.friction()), true));
                }
            });
        }
    }

    /** For an articulation that is not yet in the scene. */
    void addMimics(Articulation tree, Supplier<JointInertias> inertias) {
        Map<String, JointTree.Node> byName = new HashMap<>();
        tree.tree().branches().forEach(node -> node.freedom().ifPresent(only -> byName.put(only.name(), node)));
        for (JointTree.Node follower : tree.tree().branches()) {
            follower.freedom().flatMap(Coordinate::mimic).ifPresent(mimic -> {
                JointTree.Node leader = byName.get(mimic.leader());
                if (leader == null) {
                    throw new UncheckableException(
                            follower.inbound().path()
                                    + " mimics a joint of another articulation, which PhysX cannot. Join the two, or use another engine.");
                }
                substitutions.add("The binding of PhysX has no mimic joints, so a stiff tendon stands in.");
                tendon(tree, follower, leader, mimic, inertias.get());
            });
        }
    }

    /**
     * A tendon runs through every link from where the two branches part. A stiff one pulls each joint in proportion to that
     * joint's inertia, so the leader's pull is weighted to make both feel one force.
     */
    private void tendon(
            Articulation tree, JointTree.Node follower, JointTree.Node leader, Mimic mimic, JointInertias inertias) {
        double inertia = Math.max(inertias.most(follower.coordinate()), inertias.most(leader.coordinate()));
        double weight = inertias.least(follower.coordinate()) / inertias.least(leader.coordinate());
        // Together the two must not correct more than the whole error in one iteration.
        double restraint = 1 / Math.max(1, mimic.ratio() * mimic.ratio() * weight);
        Map<Integer, JointTree.Node> nodes = new HashMap<>();
        tree.tree().branches().forEach(node -> nodes.put(node.body(), node));
        Deque<Integer> toFollower = pathTo(follower, nodes);
        Deque<Integer> toLeader = pathTo(leader, nodes);
        int top = tree.tree().root();
        while (toFollower.size() > 1
                && toLeader.size() > 1
                && toFollower.getFirst().equals(toLeader.getFirst())) {
            top = toFollower.removeFirst();
            toLeader.removeFirst();
        }
        PxArticulationFixedTendon tendon = tree.physx().createFixedTendon();
        Map<Integer, PxArticulationTendonJoint> made = new HashMap<>();
        made.put(top, tendon.createTendonJoint(new NoParent(), PxArticulationAxisEnum.eTWIST, 0, 0, tree.link(top)));
        for (int body :
                Stream.concat(toFollower.stream(), toLeader.stream()).distinct().toList()) {
            JointTree.Node node = Objects.requireNonNull(nodes.get(body));
            PxArticulationTendonJoint above =
                    Objects.requireNonNull(made.get(node.inbound().bodyA()));
            PxArticulationTendonJoint parent = tree.spacerAbove(body)
                    .map(spacer -> tendon.createTendonJoint(above, PxArticulationAxisEnum.eTWIST, 0, 0, spacer))
                    .orElse(above);
            float share = node.equals(follower) ? 1 : node.equals(leader) ? PhysxVectors.single(-mimic.ratio()) : 0;
            made.put(
                    body,
                    tendon.createTendonJoint(
                            parent,
                            node.freedom().map(Articulation::axisOf).orElse(PxArticulationAxisEnum.eTWIST),
                            share,
                            PhysxVectors.single(share * restraint * (node.equals(leader) ? weight : 1)),
                            tree.link(body)));
            pulled.addAll(List.of(body, top));
        }
        tendon.setRestLength(PhysxVectors.single(
                mimic.offset() + mimic.ratio() * leader.start(scene.bodies()) - follower.start(scene.bodies())));
        tendon.setStiffness(PhysxVectors.single(inertia * MIMIC_FREQUENCY * MIMIC_FREQUENCY));
        tendon.setDamping(PhysxVectors.single(2 * inertia * MIMIC_FREQUENCY));
    }

    private static Deque<Integer> pathTo(JointTree.Node last, Map<Integer, JointTree.Node> nodes) {
        Deque<Integer> path = new ArrayDeque<>();
        for (JointTree.Node node = last;
                node != null;
                node = nodes.get(node.inbound().bodyA())) {
            path.addFirst(node.body());
        }
        return path;
    }

    private void brake(Articulation tree, Joint joint, Coordinate coordinate, PxD6JointDrive drive) {
        PxD6Joint made = loose(tree, joint);
        made.setConstraintFlag(PxConstraintFlagEnum.eDRIVE_LIMITS_ARE_FORCES, true);
        made.setDrive(coordinate.turns() ? PxD6DriveEnum.eTWIST : PxD6DriveEnum.eX, drive);
        drive.destroy();
        if (!coordinate.turns()) {
            pulled.addAll(List.of(joint.bodyA(), joint.bodyB()));
        }
    }

    /** A second joint across the same frames, which holds nothing yet. */
    private PxD6Joint loose(Articulation tree, Joint joint) {
        return loose(joint, tree.link(joint.bodyA()), tree.link(joint.bodyB()));
    }

    private PxD6Joint loose(Joint joint, PxRigidActor actorA, PxRigidActor actorB) {
        PxD6Joint made = PxTopLevelFunctions.D6JointCreate(
                Sdk.physics(), actorA, values.transform(joint.frameA()), actorB, values.otherTransform(joint.frameB()));
        Stream.of(PxD6AxisEnum.values()).forEach(axis -> made.setMotion(axis, PxD6MotionEnum.eFREE));
        made.setConstraintFlag(PxConstraintFlagEnum.eCOLLISION_ENABLED, true);
        return releases.own(made, PxJoint::release);
    }

    /** The binding takes no null for a tendon's first joint. */
    private static final class NoParent extends PxArticulationTendonJoint {
        NoParent() {
            super(0);
        }
    }

    private static float swing(double limit) {
        return (float) Math.min(WIDEST_SWING, Math.max(NARROWEST_SWING, limit));
    }
}
