package dev.scree.engine.bullet;

import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Pose;
import dev.scree.api.scene.Joint;
import dev.scree.support.adapter.HingeRange;
import java.util.Collection;
import org.bytedeco.bullet.BulletDynamics.btConeTwistConstraint;
import org.bytedeco.bullet.BulletDynamics.btGeneric6DofSpring2Constraint;
import org.bytedeco.bullet.BulletDynamics.btPoint2PointConstraint;
import org.bytedeco.bullet.BulletDynamics.btTypedConstraint;
import org.bytedeco.bullet.LinearMath.btTransform;

/** Makes Bullet's constraints. */
final class BulletJoints {
    private static final int TRAVEL_ALONG_X = 0;
    private static final int TURN_ABOUT_X = 3;
    private static final int FREEDOMS = 6;
    private static final double LONGEST_TRAVEL = 1e12;
    private static final double WIDEST_SWING = Math.PI - 0.01;
    /** A cone-twist constraint takes a negative span for no limit. */
    private static final double FREE_TWIST = -1;

    private final BulletVectors values;
    private final Collection<String> substitutions;

    BulletJoints(BulletVectors values, Collection<String> substitutions) {
        this.values = values;
        this.substitutions = substitutions;
    }

    /** The caller frees the result. */
    btTypedConstraint create(Joint joint, Part partA, Part partB) {
        Pose frameA = partA.frame().inverse().times(joint.frameA());
        Pose frameB = partB.frame().inverse().times(joint.frameB());
        return switch (joint.type()) {
            case FIXED -> locked(partA, partB, frameA, frameB);
            case REVOLUTE -> revolute(HingeRange.of(joint, substitutions), partA, partB, frameB);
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

    private btTypedConstraint revolute(HingeRange range, Part partA, Part partB, Pose frameB) {
        btGeneric6DofSpring2Constraint made =
                locked(partA, partB, partA.frame().inverse().times(range.frameA()), frameB);
        if (!range.isLimited()) {
            return freed(made, TURN_ABOUT_X);
        }
        made.setLimit(TURN_ABOUT_X, -range.halfRad(), range.halfRad());
        return made;
    }

    private static btTypedConstraint prismatic(Joint joint, btGeneric6DofSpring2Constraint made) {
        if (Double.isInfinite(joint.lowerLimit()) && Double.isInfinite(joint.upperLimit())) {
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
}
