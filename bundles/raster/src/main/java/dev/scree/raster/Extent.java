package dev.scree.raster;

import dev.scree.api.math.Vec3;
import java.util.stream.Stream;

/** The box around some points, along the axes. */
public record Extent(Vec3 low, Vec3 high) {
    /** Leaves out points that are not finite. With none left, it is the origin. */
    public static Extent of(Stream<Vec3> points) {
        return points.filter(Vec3::isFinite)
                .map(point -> new Extent(point, point))
                .reduce(Extent::union)
                .orElse(new Extent(Vec3.ZERO, Vec3.ZERO));
    }

    public Vec3 center() {
        return low.plus(high).times(0.5);
    }

    public Vec3 size() {
        return high.minus(low);
    }

    private Extent union(Extent other) {
        return new Extent(
                new Vec3(
                        Math.min(low.x(), other.low.x()),
                        Math.min(low.y(), other.low.y()),
                        Math.min(low.z(), other.low.z())),
                new Vec3(
                        Math.max(high.x(), other.high.x()),
                        Math.max(high.y(), other.high.y()),
                        Math.max(high.z(), other.high.z())));
    }
}
