package dev.scree.api.math;

/** A rigid placement: a point is rotated, then moved by {@code position}. */
public record Pose(Vec3 position, Quat rotation) {
    public static final Pose IDENTITY = new Pose(Vec3.ZERO, Quat.IDENTITY);

    /** A placement with no rotation. */
    public static Pose at(double x, double y, double z) {
        return new Pose(new Vec3(x, y, z), Quat.IDENTITY);
    }

    public Vec3 transform(Vec3 point) {
        return rotation.rotate(point).plus(position);
    }

    /** The placement, in this pose's parent frame, of something placed at {@code local} in this one. */
    public Pose times(Pose local) {
        return new Pose(transform(local.position), rotation.times(local.rotation));
    }

    public Pose inverse() {
        Quat back = rotation.inverse();
        return new Pose(back.rotate(position).times(-1), back);
    }

    /** The same placement with lengths multiplied by {@code factor}. */
    public Pose scaled(double factor) {
        return new Pose(position.times(factor), rotation);
    }
}
