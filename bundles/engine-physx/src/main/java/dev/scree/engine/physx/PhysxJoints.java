package dev.scree.engine.physx;

import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.scene.Joint;
import dev.scree.physx.sdk.Sdk;
import dev.scree.support.adapter.HingeRange;
import dev.scree.support.adapter.Releases;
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
final class PhysxJoints {
    /** PhysX's cones lie strictly between nothing and a half turn. */
    private static final double WIDEST_SWING = Math.PI - 0.01;

    private static final double NARROWEST_SWING = 1e-3;
    private static final double LONGEST_TRAVEL = 1e12;

    private final Releases releases;
    private final PhysxVectors values;
    private final Collection<String> substitutions;

    PhysxJoints(Releases releases, PhysxVectors values, Collection<String> substitutions) {
        this.releases = releases;
        this.values = values;
        this.substitutions = substitutions;
    }

    void add(Joint joint, PxRigidActor actorA, PxRigidActor actorB) {
        PxPhysics physics = Sdk.physics();
        HingeRange range = joint.type() == Joint.Type.REVOLUTE
                ? HingeRange.of(joint, substitutions)
                : new HingeRange(joint.frameA(), Double.POSITIVE_INFINITY);
        Quat inWorld = rotationOf(actorA).times(range.frameA().rotation());
        PxTransform frameA = values.transform(range.frameA());
        PxTransform frameB = values.otherTransform(signedLike(inWorld, actorB, joint.frameB()));
        PxJoint made =
                switch (joint.type()) {
                    case FIXED -> PxTopLevelFunctions.FixedJointCreate(physics, actorA, frameA, actorB, frameB);
                    case REVOLUTE ->
                        limit(PxTopLevelFunctions.RevoluteJointCreate(physics, actorA, frameA, actorB, frameB), range);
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

    /** A quaternion and its negative are one rotation, but PhysX's limits can read them as a full turn apart. */
    private static Pose signedLike(Quat inWorld, PxRigidActor actor, Pose frame) {
        Quat own = frame.rotation();
        if (inWorld.inverse().times(rotationOf(actor)).times(own).w() >= 0) {
            return frame;
        }
        return new Pose(frame.position(), new Quat(-own.x(), -own.y(), -own.z(), -own.w()));
    }

    private static Quat rotationOf(PxRigidActor actor) {
        return PhysxVectors.read(actor.getGlobalPose()).rotation();
    }

    private static PxJoint limit(PxRevoluteJoint made, HingeRange range) {
        if (range.isLimited()) {
            PxJointAngularLimitPair limit =
                    new PxJointAngularLimitPair((float) -range.halfRad(), (float) range.halfRad());
            made.setLimit(limit);
            made.setRevoluteJointFlag(PxRevoluteJointFlagEnum.eLIMIT_ENABLED, true);
            limit.destroy();
        }
        return made;
    }

    private static PxJoint limit(PxPrismaticJoint made, Joint joint) {
        if (Double.isFinite(joint.lowerLimit()) || Double.isFinite(joint.upperLimit())) {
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

    private static float swing(double limit) {
        return clamp(Math.max(NARROWEST_SWING, limit), WIDEST_SWING);
    }

    private static float clamp(double value, double bound) {
        return (float) Math.max(-bound, Math.min(bound, value));
    }
}
