package dev.scree.sand.wind;

import dev.scree.api.math.Vec3;
import java.util.function.DoubleBinaryOperator;

/** A box along the axes, which may be endless. */
public record Region(Vec3 min, Vec3 max) {
    public static final Region EVERYWHERE = around(Vec3.ZERO, Double.POSITIVE_INFINITY);

    /** From two opposite corners, in any order. */
    public static Region between(Vec3 one, Vec3 other) {
        return new Region(each(one, other, Math::min), each(one, other, Math::max));
    }

    public static Region around(Vec3 center, double reach) {
        Vec3 half = new Vec3(reach, reach, reach);
        return new Region(center.minus(half), center.plus(half));
    }

    public Vec3 size() {
        return max.minus(min);
    }

    public Vec3 center() {
        return min.plus(max).times(0.5);
    }

    public Region union(Region other) {
        return new Region(each(min, other.min, Math::min), each(max, other.max, Math::max));
    }

    /** Whether a point is strictly inside. */
    public boolean contains(Vec3 point) {
        return point.x() > min.x()
                && point.x() < max.x()
                && point.y() > min.y()
                && point.y() < max.y()
                && point.z() > min.z()
                && point.z() < max.z();
    }

    private static Vec3 each(Vec3 one, Vec3 other, DoubleBinaryOperator choice) {
        return new Vec3(
                choice.applyAsDouble(one.x(), other.x()),
                choice.applyAsDouble(one.y(), other.y()),
                choice.applyAsDouble(one.z(), other.z()));
    }
}
