package dev.scree.support.adapter;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Joint;
import java.util.Collection;

/**
 * A revolute joint's limits, laid evenly about zero. Engines wrap a hinge's angle at a half turn, and limits that are
 * centred stay clear of that.
 *
 * @param frameA the joint's frame on its first body, turned to the middle of the range
 * @param halfRad how far it may turn either way; infinite when free
 */
public record HingeRange(Pose frameA, double halfRad) {
    /** A limit needs a little room before the wrap. */
    private static final double WIDEST = 2 * Math.PI - 0.1;

    /** Leaves a range that is too wide free, and says so in {@code substitutions}. */
    public static HingeRange of(Joint joint, Collection<String> substitutions) {
        double range = joint.upperLimit() - joint.lowerLimit();
        if (range <= WIDEST) {
            Quat middle = Quat.about(Vec3.UNIT_X, joint.lowerLimit() + range / 2);
            return new HingeRange(joint.frameA().times(new Pose(Vec3.ZERO, middle)), range / 2);
        }
        if (Double.isFinite(joint.lowerLimit()) || Double.isFinite(joint.upperLimit())) {
            substitutions.add(
                    "The joint " + joint.path() + " turns freely: this engine cannot limit a range above 354 degrees.");
        }
        return new HingeRange(joint.frameA(), Double.POSITIVE_INFINITY);
    }

    public boolean isLimited() {
        return Double.isFinite(halfRad);
    }
}
