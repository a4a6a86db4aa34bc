package dev.scree.sand.wind;

import dev.scree.api.math.Vec3;

/**
 * Air that circles an upright axis, anticlockwise from above, and is drawn in and up. The core turns like a solid, and
 * outside it the speed falls as one over the distance. It widens with height, and the updraught dies away.
 *
 * @param center a point of the axis
 * @param radiusM of the core at half the region's height, where the air circles at {@code speedMps}
 * @param inflow the speed towards the axis, over the circling speed
 * @param updraft the upward speed at the foot of the axis, over {@code speedMps}
 */
public record Vortex(
        Region region, Up up, Vec3 center, double radiusM, double speedMps, double inflow, double updraft, Gusts gusts)
        implements Wind {
    /** The share of the height at which the updraught ends. Above it, air sinks and keeps grains in the region. */
    private static final double CEILING = 0.8;

    @Override
    public double topSpeed() {
        return Math.abs(speedMps) * Math.hypot(1, inflow);
    }

    @Override
    public double gustSpeed() {
        return Math.hypot(topSpeed(), speedMps * updraft) + Math.abs(speedMps) * gusts.peak();
    }

    @Override
    public Vec3 velocity(Vec3 position, double radius, double seconds) {
        Vec3 axis = up.vector();
        double rise =
                position.minus(region.min()).get(up.axis()) / region.size().get(up.axis());
        Vec3 offset = position.minus(center);
        Vec3 outward = offset.minus(axis.times(offset.dot(axis))).times(1 / (radiusM * (0.5 + rise)));
        double core = 1 / (1 + outward.dot(outward));
        double nearness = Math.sqrt(core);
        double strength = Math.abs(speedMps);
        return axis.cross(outward)
                .times(2 * core * speedMps)
                .minus(outward.times(2 * core * strength * inflow))
                .plus(axis.times(nearness * strength * updraft * (1 - rise / CEILING)))
                .plus(gusts.velocity(position, strength, seconds).times(nearness));
    }
}
