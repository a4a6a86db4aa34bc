package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;

/** Round factors for the units of a file, which people have to read and undo. */
public final class Enlargement {
    /** Keeps rounding from taking a factor that is just enough to the next one. */
    private static final double ROUNDING = 1e-3;

    private Enlargement() {}

    /** The least of 1, 2, 5, 10, 20 and so on that is at least {@code needed}. */
    public static double ofLength(double needed) {
        double decade = 1;
        while (true) {
            for (double factor : new double[] {decade, 2 * decade, 5 * decade}) {
                if (!(factor < needed * (1 - ROUNDING))) {
                    return factor;
                }
            }
            decade *= 10;
        }
    }

    /** The least power of 1,000 that lifts every moment of inertia to a floor, once lengths have their own factor. */
    public static double ofMass(Scene scene, double lengthFactor, double leastInertia) {
        double least = scene.bodies().stream()
                .filter(body -> body.motion() == Body.Motion.DYNAMIC)
                .mapToDouble(body -> leastOf(body.mass().orElseThrow().inertiaKgM2()))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        double factor = 1;
        while (factor * lengthFactor * lengthFactor * least < leastInertia) {
            factor *= 1000;
        }
        return factor;
    }

    private static double leastOf(Vec3 moments) {
        return Math.min(moments.x(), Math.min(moments.y(), moments.z()));
    }
}
