package dev.scree.engine.bullet;

import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Joint;
import java.util.Collection;
import org.bytedeco.bullet.BulletDynamics.btConeTwistConstraint;
import org.bytedeco.bullet.BulletDynamics.btGeneric6DofSpring2Constraint;
import org.bytedeco.bullet.BulletDynamics.btPoint2PointConstraint;
import org.bytedeco.bullet.BulletDynamics.btTypedConstraint;
import org.bytedeco.bullet.LinearMath.btTransform;

/** Makes Bullet's constraints. */
final class Joints {
    private static final int TRAVEL_ALONG_X = 0;
    private static final int TURN_ABOUT_X = 3;
    private static final int FREEDOMS = 6;
    private static final double LONGEST_TRAVEL = 1e12;
    /** Bullet's angles wrap at a half turn either way, so a limit needs a little room before it. */
    private static final double WIDEST_RANGE = 2 * Math.PI - 0.1;

    private static final double WIDEST_SWING = Math.PI - 0.01;
    /** A cone-twist constraint takes a negative span for no limit. */
    private static final double FREE_TWIST = -1;

    private final Values values;
    private final Collection<String> substitutions;

    Joints(Values values, Collection<String> substitutions) {
        this.values = values;
        this.substitutions = substitutions;
    }

    /** The caller frees the result. */
    btTypedConstraint create(Joint joint, Part partA, Part partB) {
        Pose frameA = partA.frame().inverse().times(joint.frameA());
        Pose frameB = partB.frame().inverse().times(joint.frameB());
        return switch (joint.type()) {
            case FIXED -> locked(partA, partB, frameA, frameB);
            case REVOLUTE -> revolute(joint, partA, partB, frameA, frameB);
            case PRISMATIC -> prismatic(joint, locked(partA, partB, frameA, frameB));
            case SPHERICAL -> spherical(joint, partA, partB, frameA, frameB);
            case OTHER ->
                throw new EngineException(EngineException.Kind.REFUSED, "Bullet has no joint like " + joint.path());
        };
    }

    private btGeneric6DofSpring2Constraint locked(Part partA, Part partB, Pose frameA, Pose frameB) {
        btGeneric6DofSpring2Constraint made = new btGeneric6DofSpring2Constraint(
                partA.rigid(), partB.rigid(), values.transform(frameA), values.otherTransform(frameB));
        for (int freedom = 0; freedom < FREEDOMS; freedom++) {
            made.setLimit(freedom, 0, 0);
        }
        return made;
    }

    /** Turns frame A to the middle of the range, so that the limits lie evenly about zero and clear of the wrap. */
    private btTypedConstraint revolute(Joint joint, Part partA, Part partB, Pose frameA, Pose frameB) {
        double range = joint.upperLimit() - joint.lowerLimit();
        if (range <= WIDEST_RANGE) {
            Pose middle = new Pose(Vec3.ZERO, Quat.about(Vec3.UNIT_X, joint.lowerLimit() + range / 2));
            btGeneric6DofSpring2Constraint made = locked(partA, partB, frameA.times(middle), frameB);
            made.setLimit(TURN_ABOUT_X, -range / 2, range / 2);
            return made;
        }
        if (isLimited(joint)) {
            substitutions.add(
                    "The joint " + joint.path() + " turns freely: Bullet cannot limit a range of a full turn or more.");
        }
        return freed(locked(partA, partB, frameA, frameB), TURN_ABOUT_X);
    }

    private static btTypedConstraint prismatic(Joint joint, btGeneric6DofSpring2Constraint made) {
        if (!isLimited(joint)) {
            return freed(made, TRAVEL_ALONG_X);
        }
        made.setLimit(
                TRAVEL_ALONG_X,
                Math.max(-LONGEST_TRAVEL, joint.lowerLimit()),
                Math.min(LONGEST_TRAVEL, joint.upperLimit()));
        return made;
    }

    private btTypedConstraint spherical(Joint joint, Part partA, Part partB, Pose frameA, Pose frameB) {
        btTransform inA = values.transform(frameA);
        btTransform inB = values.otherTransform(frameB);
        if (Math.min(joint.swingLimitYRad(), joint.swingLimitZRad()) >= WIDEST_SWING) {
            return new btPoint2PointConstraint(partA.rigid(), partB.rigid(), inA.getOrigin(), inB.getOrigin());
        }
        btConeTwistConstraint made = new btConeTwistConstraint(partA.rigid(), partB.rigid(), inA, inB);
        made.setLimit(
                Math.min(WIDEST_SWING, joint.swingLimitZRad()),
                Math.min(WIDEST_SWING, joint.swingLimitYRad()),
                FREE_TWIST);
        return made;
    }

    /** Bullet takes a lower limit above the upper one for no limit. */
    private static btTypedConstraint freed(btGeneric6DofSpring2Constraint made, int freedom) {
        made.setLimit(freedom, 1, -1);
        return made;
    }

    private static boolean isLimited(Joint joint) {
        return Double.isFinite(joint.lowerLimit()) || Double.isFinite(joint.upperLimit());
    }
}
