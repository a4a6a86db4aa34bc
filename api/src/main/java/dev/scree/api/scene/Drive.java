package dev.scree.api.scene;

import dev.scree.api.internal.Require;

/**
 * A motor whose effort is {@code stiffness * (position - q) + damping * (velocity - v)}, up to a limit. Units are N and m
 * for a slide, and N m and rad for a turn. Negative gains are kept, so that a check can name them, and run as none.
 *
 * @param mostEffort infinite for no limit
 * @param accelerates whether the gains give an acceleration, whatever is moved
 */
public record Drive(
        double stiffness, double damping, double mostEffort, boolean accelerates, Curve position, Curve velocity) {
    public Drive {
        Require.that(Double.isFinite(stiffness + damping), "a drive's gains must be finite");
        Require.that(mostEffort >= 0, "a drive's force limit must be 0 or more");
    }

    /** A spring and a damper towards a fixed position, without a limit. */
    public static Drive toPosition(double position, double stiffness, double damping) {
        return new Drive(
                stiffness, damping, Double.POSITIVE_INFINITY, false, Curve.constant(position), Curve.constant(0));
    }

    /** A damper towards a fixed velocity, without a limit. */
    public static Drive toVelocity(double velocity, double damping) {
        return new Drive(0, damping, Double.POSITIVE_INFINITY, false, Curve.constant(0), Curve.constant(velocity));
    }

    public Drive limitedTo(double effort) {
        return new Drive(stiffness, damping, effort, accelerates, position, velocity);
    }

    /** With these gains, which give an effort. */
    public Drive withGains(double newStiffness, double newDamping) {
        return new Drive(newStiffness, newDamping, mostEffort, false, position, velocity);
    }

    public Drive withTargets(Curve newPosition, Curve newVelocity) {
        return new Drive(stiffness, damping, mostEffort, accelerates, newPosition, newVelocity);
    }

    public boolean isAnimated() {
        return !position.isConstant() || !velocity.isConstant();
    }
}
