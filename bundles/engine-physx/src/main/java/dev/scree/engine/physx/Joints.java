package dev.scree.engine.physx;

import dev.scree.adapter.Releases;
import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.scene.Joint;
import dev.scree.physx.sdk.Sdk;
import java.util.Collection;
import physx.PxTopLevelFunctions;
import physx.common.PxTransform;
import physx.extensions.PxJoint;
import physx.extensions.PxJointAngularLimitPair;
import physx.extensions.PxJointLimitCone;
import physx.extensions.PxJointLinearLimitPair;
import physx.extensions.PxPrismaticJoint;
import physx.extensions.PxPrismaticJointFlagEnum;
import physx.extensions.PxRevoluteJoint;
import physx.extensions.PxRevoluteJointFlagEnum;
import physx.extensions.PxSphericalJoint;
import physx.extensions.PxSphericalJointFlagEnum;
import physx.extensions.PxSpring;
import physx.physics.PxConstraintFlagEnum;
import physx.physics.PxPhysics;
import physx.physics.PxRigidActor;

/** Ties actors together. */
final class Joints {
    /** PhysX's angular limits lie strictly within two half turns either way, and its cones within one. */
    private static final double WIDEST_TURN = 2 * Math.PI - 0.01;

    private static final double WIDEST_SWING = Math.PI - 0.01;
    private static final double NARROWEST_SWING = 1e-3;
    private static final double LONGEST_TRAVEL = 1e12;

    private final Releases releases;
    private final Values values;
    private final Collection<String> substitutions;

    Joints(Releases releases, Values values, Collection<String> substitutions) {
        this.releases = releases;
        this.values = values;
        this.substitutions = substitutions;
    }

    void add(Joint joint, PxRigidActor actorA, PxRigidActor actorB) {
        PxPhysics physics = Sdk.physics();
        Pose signedB = signedFrameB(joint, actorA, actorB);
        PxTransform frameA = values.transform(joint.frameA());
        PxTransform frameB = values.otherTransform(signedB);
        PxJoint made =
                switch (joint.type()) {
                    case FIXED -> PxTopLevelFunctions.FixedJointCreate(physics, actorA, frameA, actorB, frameB);
                    case REVOLUTE ->
                        limit(PxTopLevelFunctions.RevoluteJointCreate(physics, actorA, frameA, actorB, frameB), joint);
                    case PRISMATIC ->
                        limit(PxTopLevelFunctions.PrismaticJointCreate(physics, actorA, frameA, actorB, frameB), joint);
                    case SPHERICAL ->
                        limit(PxTopLevelFunctions.SphericalJointCreate(physics, actorA, frameA, actorB, frameB), joint);
                    case OTHER ->
                        throw new EngineException(
                                EngineException.Kind.REFUSED, "PhysX has no joint like " + joint.path());
                };
        releases.own(made, PxJoint::release)
                .setConstraintFlag(PxConstraintFlagEnum.eCOLLISION_ENABLED, joint.collides());
    }

    /**
     * A quaternion and its negative are one rotation, but PhysX reads them as turns a full circle apart. This picks the
     * sign with which the joint starts nearest to its limits.
     */
    private static Pose signedFrameB(Joint joint, PxRigidActor actorA, PxRigidActor actorB) {
        Quat inA = Values.read(actorA.getGlobalPose()).times(joint.frameA()).rotation();
        Quat inB = Values.read(actorB.getGlobalPose()).times(joint.frameB()).rotation();
        Quat between = inA.inverse().times(inB);
        double turn = 2 * Math.atan2(between.x(), between.w());
        double negated = 2 * Math.atan2(-between.x(), -between.w());
        int better =
                joint.type() == Joint.Type.REVOLUTE ? Double.compare(excess(turn, joint), excess(negated, joint)) : 0;
        if (better < 0 || (better == 0 && between.w() >= 0)) {
            return joint.frameB();
        }
        Quat own = joint.frameB().rotation();
        return new Pose(joint.frameB().position(), new Quat(-own.x(), -own.y(), -own.z(), -own.w()));
    }

    private static double excess(double turn, Joint joint) {
        return Math.max(0, Math.max(joint.lowerLimit() - turn, turn - joint.upperLimit()));
    }

    private PxJoint limit(PxRevoluteJoint made, Joint joint) {
        if (Math.min(Math.abs(joint.lowerLimit()), Math.abs(joint.upperLimit())) < WIDEST_TURN) {
            PxJointAngularLimitPair limit = new PxJointAngularLimitPair(
                    clamp(joint.lowerLimit(), WIDEST_TURN), clamp(joint.upperLimit(), WIDEST_TURN));
            made.setLimit(limit);
            made.setRevoluteJointFlag(PxRevoluteJointFlagEnum.eLIMIT_ENABLED, true);
            limit.destroy();
            if (Math.max(-joint.lowerLimit(), joint.upperLimit()) > 2 * Math.PI) {
                substitutions.add(
                        "The joint " + joint.path() + " stops after one full turn, the most that PhysX can limit.");
            }
        } else if (isLimited(joint)) {
            substitutions.add(
                    "The joint " + joint.path() + " turns freely: PhysX has no limits at a full turn or beyond.");
        }
        return made;
    }

    private static PxJoint limit(PxPrismaticJoint made, Joint joint) {
        if (isLimited(joint)) {
            PxSpring hard = new PxSpring(0, 0);
            PxJointLinearLimitPair limit = new PxJointLinearLimitPair(
                    clamp(joint.lowerLimit(), LONGEST_TRAVEL), clamp(joint.upperLimit(), LONGEST_TRAVEL), hard);
            made.setLimit(limit);
            made.setPrismaticJointFlag(PxPrismaticJointFlagEnum.eLIMIT_ENABLED, true);
            limit.destroy();
            hard.destroy();
        }
        return made;
    }

    private static PxJoint limit(PxSphericalJoint made, Joint joint) {
        if (Math.min(joint.swingLimitYRad(), joint.swingLimitZRad()) < WIDEST_SWING) {
            PxJointLimitCone cone = new PxJointLimitCone(swing(joint.swingLimitYRad()), swing(joint.swingLimitZRad()));
            made.setLimitCone(cone);
            made.setSphericalJointFlag(PxSphericalJointFlagEnum.eLIMIT_ENABLED, true);
            cone.destroy();
        }
        return made;
    }

    private static boolean isLimited(Joint joint) {
        return Double.isFinite(joint.lowerLimit()) || Double.isFinite(joint.upperLimit());
    }

    private static float swing(double limit) {
        return clamp(Math.max(NARROWEST_SWING, limit), WIDEST_SWING);
    }

    private static float clamp(double value, double bound) {
        return (float) Math.max(-bound, Math.min(bound, value));
    }
}
