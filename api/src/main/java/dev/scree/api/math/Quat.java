package dev.scree.api.math;

/** A rotation as a unit quaternion, with the real part last. */
public record Quat(double x, double y, double z, double w) {
    public static final Quat IDENTITY = new Quat(0, 0, 0, 1);

    /** A right-handed turn about an axis of any length. */
    public static Quat about(Vec3 axis, double radians) {
        Vec3 part = axis.normalized().times(StrictMath.sin(radians / 2));
        return new Quat(part.x(), part.y(), part.z(), StrictMath.cos(radians / 2));
    }

    /** The rotation that takes the X, Y and Z axes to three orthonormal, right-handed directions. */
    public static Quat fromAxes(Vec3 toX, Vec3 toY, Vec3 toZ) {
        // Each branch builds on the largest component, which keeps the result accurate at half turns.
        double trace = toX.x() + toY.y() + toZ.z();
        Quat scaled;
        if (trace > 0) {
            scaled = new Quat(toY.z() - toZ.y(), toZ.x() - toX.z(), toX.y() - toY.x(), 1 + trace);
        } else if (toX.x() >= toY.y() && toX.x() >= toZ.z()) {
            scaled = new Quat(1 + 2 * toX.x() - trace, toY.x() + toX.y(), toZ.x() + toX.z(), toY.z() - toZ.y());
        } else if (toY.y() >= toZ.z()) {
            scaled = new Quat(toY.x() + toX.y(), 1 + 2 * toY.y() - trace, toZ.y() + toY.z(), toZ.x() - toX.z());
        } else {
            scaled = new Quat(toZ.x() + toX.z(), toZ.y() + toY.z(), 1 + 2 * toZ.z() - trace, toX.y() - toY.x());
        }
        return scaled.normalized();
    }

    /** The rotation that applies {@code first}, then this one. */
    public Quat times(Quat first) {
        return new Quat(
                w * first.x + x * first.w + y * first.z - z * first.y,
                w * first.y - x * first.z + y * first.w + z * first.x,
                w * first.z + x * first.y - y * first.x + z * first.w,
                w * first.w - x * first.x - y * first.y - z * first.z);
    }

    public Quat inverse() {
        return new Quat(-x, -y, -z, w);
    }

    public Vec3 rotate(Vec3 vector) {
        double tx = 2 * (y * vector.z() - z * vector.y());
        double ty = 2 * (z * vector.x() - x * vector.z());
        double tz = 2 * (x * vector.y() - y * vector.x());
        return new Vec3(
                vector.x() + w * tx + y * tz - z * ty,
                vector.y() + w * ty + z * tx - x * tz,
                vector.z() + w * tz + x * ty - y * tx);
    }

    /** The axis times the angle in rad, the short way round. */
    public Vec3 toRotationVector() {
        Vec3 axis = new Vec3(x, y, z);
        double sine = axis.length();
        return sine == 0 ? Vec3.ZERO : axis.times(Math.copySign(2 * StrictMath.atan2(sine, Math.abs(w)) / sine, w));
    }

    public double length() {
        return Math.sqrt(x * x + y * y + z * z + w * w);
    }

    public Quat normalized() {
        double length = length();
        return new Quat(x / length, y / length, z / length, w / length);
    }

    /** Whether this is a rotation, allowing for single-precision rounding. */
    public boolean isUnit() {
        return Math.abs(length() - 1) < 1e-5;
    }
}
