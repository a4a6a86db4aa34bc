package dev.scree.sand.wind;

import dev.scree.api.math.Vec3;
import dev.scree.sand.solver.SphereArray;
import org.jspecify.annotations.Nullable;

/**
 * A steady wind. With a ground, it slows to nothing at the sand's surface by the logarithmic law.
 *
 * @param velocityMps at the layer's reference height
 */
public record Breeze(Region region, Vec3 velocityMps, Gusts gusts, @Nullable Layer layer) implements Wind {
    /** A boundary layer over a ground. */
    public record Layer(SandSurface ground, double referenceHeightM, double roughnessM) {
        double share(Vec3 position, double radius) {
            double height = Math.max(0, ground.heightAbove(position) + radius);
            return Math.log1p(height / roughnessM) / Math.log1p(referenceHeightM / roughnessM);
        }
    }

    @Override
    public double topSpeed() {
        return velocityMps.length();
    }

    @Override
    public double gustSpeed() {
        return topSpeed() * (1 + gusts.peak());
    }

    @Override
    public void survey(SphereArray grains) {
        if (layer != null) {
            layer.ground().survey(grains, velocityMps);
        }
    }

    @Override
    public Vec3 velocity(Vec3 position, double radius, double seconds) {
        Vec3 free = velocityMps.plus(gusts.velocity(position, topSpeed(), seconds));
        return layer == null ? free : free.times(layer.share(position, radius));
    }
}
