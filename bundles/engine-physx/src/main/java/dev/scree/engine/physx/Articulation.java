package dev.scree.engine.physx;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.physx.sdk.Sdk;
import dev.scree.support.adapter.Releases;
import dev.scree.support.joints.JointSpeeds;
import dev.scree.support.joints.JointTree;
import dev.scree.support.joints.Kinematics;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import physx.physics.PxArticulationAxisEnum;
import physx.physics.PxArticulationCache;
import physx.physics.PxArticulationCacheFlagEnum;
import physx.physics.PxArticulationCacheFlags;
import physx.physics.PxArticulationDrive;
import physx.physics.PxArticulationDriveTypeEnum;
import physx.physics.PxArticulationFlagEnum;
import physx.physics.PxArticulationJointReducedCoordinate;
import physx.physics.PxArticulationJointTypeEnum;
import physx.physics.PxArticulationKinematicFlagEnum;
import physx.physics.PxArticulationKinematicFlags;
import physx.physics.PxArticulationLimit;
import physx.physics.PxArticulationLink;
import physx.physics.PxArticulationMotionEnum;
import physx.physics.PxArticulationReducedCoordinate;
import physx.physics.PxSpatialForce;

/** A tree of joints in reduced coordinates. Each of PhysX's joints is at 0 where the scene starts. */
final class Articulation {
    /** PxArticulationJointType::eREVOLUTE_UNWRAPPED, which the binding's enum leaves out. The other hinge wraps at two turns. */
    private static final int UNWRAPPED_HINGE = 3;

    private static final double FAR = 1e12;
    private static final double SPACER_SHARE = 1e-3;
    private static final List<PxArticulationAxisEnum> BALL_AXES =
            List.of(PxArticulationAxisEnum.eTWIST, PxArticulationAxisEnum.eSWING1, PxArticulationAxisEnum.eSWING2);

    private final List<Body> bodies;
    private final JointTree tree;
    private final PhysxVectors values;
    private final Actors actors;
    private final Releases releases;
    private final boolean floats;
    private final PxArticulationReducedCoordinate physx;
    private final Map<Integer, PxArticulationLink> links = new HashMap<>();
    private final Map<Integer, PxArticulationLink> spacers = new HashMap<>();
    private @Nullable PxArticulationCache cache;

    Articulation(
            Scene scene,
            JointTree tree,
            PhysxSettings settings,
            Actors actors,
            PhysxVectors values,
            Releases releases) {
        this.tree = tree;
        this.values = values;
        this.actors = actors;
        this.releases = releases;
        bodies = scene.bodies();
        floats = Kinematics.isDynamic(bodies, tree.root());
        physx = releases.own(
                Sdk.physics().createArticulationReducedCoordinate(), PxArticulationReducedCoordinate::release);
        physx.setArticulationFlag(PxArticulationFlagEnum.eFIX_BASE, !floats);
        physx.setArticulationFlag(PxArticulationFlagEnum.eDRIVE_LIMITS_ARE_FORCES, true);
        physx.setSolverIterationCounts(settings.iterations(), settings.velocityIterations());
        if (settings.tuned()) {
            physx.setSleepThreshold(0);
        }
        PxArticulationLink root = physx.createLink(null, values.transform(Kinematics.poseOf(bodies, tree.root())));
        if (floats) {
            actors.makeLink(root, bodies.get(tree.root()));
        }
        links.put(tree.root(), root);
        tree.branches().forEach(this::add);
    }

    PxArticulationReducedCoordinate physx() {
        return physx;
    }

    JointTree tree() {
        return tree;
    }

    /** A root that cannot move has a link too, without its colliders. */
    PxArticulationLink link(int body) {
        return Objects.requireNonNull(links.get(body));
    }

    /** The fixed link between a body and its parent, if there is one. */
    Optional<PxArticulationLink> spacerAbove(int body) {
        return Optional.ofNullable(spacers.get(body));
    }

    PxArticulationJointReducedCoordinate jointAbove(int body) {
        return link(body).getInboundJoint();
    }

    static PxArticulationAxisEnum axisOf(Coordinate coordinate) {
        return coordinate.turns() ? PxArticulationAxisEnum.eTWIST : PxArticulationAxisEnum.eX;
    }

    void setVelocities(BodyStates states) {
        if (floats) {
            physx.setRootLinearVelocity(values.vector(states.linearVelocity(tree.root())));
            physx.setRootAngularVelocity(values.vector(states.angularVelocity(tree.root())));
        }
        List<Vec3> speeds = JointSpeeds.of(tree, bodies, states);
        for (int at = 0; at < speeds.size(); at++) {
            JointTree.Node node = tree.branches().get(at);
            List<PxArticulationAxisEnum> axes = node.inbound().swivels()
                    ? BALL_AXES
                    : node.freedom().map(Articulation::axisOf).stream().toList();
            for (int axis = 0; axis < axes.size(); axis++) {
                jointAbove(node.body())
                        .setJointVelocity(
                                axes.get(axis),
                                PhysxVectors.single(speeds.get(at).get(axis)));
            }
        }
        update(PxArticulationKinematicFlagEnum.eVELOCITY);
    }

    void place(Pose pose) {
        physx.setRootGlobalPose(values.transform(pose));
        update(PxArticulationKinematicFlagEnum.ePOSITION);
    }

    /** Fetches what each joint passed to its child in the last step. */
    void fetchJointLoads() {
        if (cache == null) {
            cache = releases.own(physx.createCache(), PxArticulationCache::release);
        }
        PxArticulationCacheFlags flags =
                new PxArticulationCacheFlags(PxArticulationCacheFlagEnum.eLINK_INCOMING_JOINT_FORCE.value);
        physx.copyInternalStateToCache(cache, flags);
        flags.destroy();
    }

    /** As last fetched, in the axes of the joint's frame B. */
    Vec3 jointLoad(int body, boolean torque) {
        PxSpatialForce load = PxSpatialForce.arrayGet(
                Objects.requireNonNull(cache).getLinkIncomingJointForce().getAddress(),
                link(body).getLinkIndex());
        return PhysxVectors.read(torque ? load.getTorque() : load.getForce());
    }

    private void update(PxArticulationKinematicFlagEnum what) {
        PxArticulationKinematicFlags flags = new PxArticulationKinematicFlags((byte) what.value);
        physx.updateKinematic(flags);
        flags.destroy();
    }

    private void add(JointTree.Node node) {
        Joint joint = node.inbound();
        Body body = bodies.get(node.body());
        PxArticulationLink parent =
                joint.collides() && Kinematics.isDynamic(bodies, joint.bodyA()) ? spacer(joint) : link(joint.bodyA());
        PxArticulationLink link = physx.createLink(parent, values.transform(body.pose()));
        actors.makeLink(link, body);
        links.put(node.body(), link);
        PxArticulationJointReducedCoordinate made = link.getInboundJoint();
        made.setParentPose(values.transform(joint.frameA().times(Kinematics.offset(bodies, joint))));
        made.setChildPose(values.transform(joint.frameB()));
        made.setFrictionCoefficient(0);
        made.setMaxJointVelocity(
                (float) Math.min(FAR, node.freedom().map(Coordinate::mostSpeed).orElse(FAR)));
        switch (joint.type()) {
            case FIXED -> made.setJointType(PxArticulationJointTypeEnum.eFIX);
            case REVOLUTE -> makeUnwrappedHinge(made);
            case PRISMATIC -> made.setJointType(PxArticulationJointTypeEnum.ePRISMATIC);
            case SPHERICAL -> {
                made.setJointType(PxArticulationJointTypeEnum.eSPHERICAL);
                BALL_AXES.forEach(axis -> made.setMotion(axis, PxArticulationMotionEnum.eFREE));
            }
            case D6, DISTANCE, OTHER ->
                throw new EngineException(EngineException.Kind.REFUSED, "PhysX has no joint like " + joint.path());
        }
        node.freedom().ifPresent(only -> describe(made, only, node.start(bodies)));
    }

    /** PhysX never lets a link touch its own parent. */
    private PxArticulationLink spacer(Joint joint) {
        Body parent = bodies.get(joint.bodyA());
        PxArticulationLink spacer = physx.createLink(link(joint.bodyA()), values.transform(parent.pose()));
        actors.makeLink(
                spacer,
                parent.toBuilder()
                        .mass(parent.mass().orElseThrow().scaled(1, SPACER_SHARE))
                        .build());
        spacer.getInboundJoint().setJointType(PxArticulationJointTypeEnum.eFIX);
        spacer.getInboundJoint().setParentPose(values.transform(Pose.IDENTITY));
        spacer.getInboundJoint().setChildPose(values.transform(Pose.IDENTITY));
        spacers.put(joint.bodyB(), spacer);
        return spacer;
    }

    private static void describe(PxArticulationJointReducedCoordinate made, Coordinate coordinate, double start) {
        PxArticulationAxisEnum axis = axisOf(coordinate);
        made.setMotion(
                axis, coordinate.isLimited() ? PxArticulationMotionEnum.eLIMITED : PxArticulationMotionEnum.eFREE);
        if (coordinate.isLimited()) {
            float lower = (float) Math.max(-FAR, coordinate.lower() - start);
            PxArticulationLimit limit = new PxArticulationLimit(
                    lower, Math.max(Math.nextUp(lower), (float) Math.min(FAR, coordinate.upper() - start)));
            made.setLimitParams(axis, limit);
            limit.destroy();
        }
        made.setArmature(axis, PhysxVectors.single(coordinate.armature()));
        coordinate.drive().ifPresent(drive -> {
            PxArticulationDrive gains = new PxArticulationDrive(
                    PhysxVectors.single(drive.stiffness()),
                    PhysxVectors.single(drive.damping()),
                    (float) Math.min(Float.MAX_VALUE, drive.mostEffort()),
                    drive.accelerates()
                            ? PxArticulationDriveTypeEnum.eACCELERATION
                            : PxArticulationDriveTypeEnum.eFORCE);
            made.setDriveParams(axis, gains);
            gains.destroy();
        });
    }

    private static void makeUnwrappedHinge(PxArticulationJointReducedCoordinate made) {
        try {
            Method setter = PxArticulationJointReducedCoordinate.class.getDeclaredMethod(
                    "_setJointType", long.class, int.class);
            setter.setAccessible(true);
            setter.invoke(null, made.getAddress(), UNWRAPPED_HINGE);
        } catch (ReflectiveOperationException changed) {
            throw new LinkageError("this release of physx-jni sets a joint's type otherwise", changed);
        }
    }
}
