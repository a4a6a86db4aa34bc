package dev.scree.support.adapter;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;

/**
 * One step of a kinematic body, in world axes.
 *
 * @param from the body's frame before the step
 * @param to the body's frame after it
 * @param centerM the point that it turns about, before the step
 */
public record KinematicStep(Pose from, Pose to, Vec3 centerM, Vec3 linearMps, Vec3 angularRadps) {
    /** Moves a kinematic body on in {@code states}, at the velocities that they hold. */
    static KinematicStep take(BodyStates states, int index, Body body, double seconds) {
        Pose from = states.pose(index, body);
        Vec3 center = states.center(index);
        Vec3 linear = states.linearVelocity(index);
        Vec3 angular = states.angularVelocity(index);
        double turn = angular.length() * seconds;
        if (turn > 0) {
            StateArrays.put(
                    states.rotations(),
                    index,
                    Quat.about(angular, turn).times(from.rotation()).normalized());
        }
        StateArrays.put(states.centersM(), index, center.plus(linear.times(seconds)));
        return new KinematicStep(from, states.pose(index, body), center, linear, angular);
    }

    /** The velocity of the body's material at a point of the world. */
    public Vec3 velocityAt(Vec3 pointM) {
        return linearMps.plus(angularRadps.cross(pointM.minus(centerM)));
    }
}
