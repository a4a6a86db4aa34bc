package dev.scree.sand.wind;

import dev.scree.api.math.Vec3;
import dev.scree.sand.solver.SphereArray;

/** Moves the air, or pushes grains directly, within a region. Winds add. */
public interface Wind {
    Region region();

    /** About the highest speed that it gives the air or a grain. */
    double topSpeed();

    /** The same, where updraught and gusts add to it. */
    default double gustSpeed() {
        return topSpeed();
    }

    /** Looks at the grains before it is asked about any. */
    default void survey(SphereArray grains) {}

    /** The air's velocity where a grain is. */
    default Vec3 velocity(Vec3 position, double radius, double seconds) {
        return Vec3.ZERO;
    }

    default Vec3 acceleration(Vec3 position) {
        return Vec3.ZERO;
    }
}
