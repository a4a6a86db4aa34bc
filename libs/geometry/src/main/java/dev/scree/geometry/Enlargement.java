package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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
        // What is welded to a heavier body turns with that one's inertia.
        ToDoubleFunction<Integer> massKg = side -> side == Joint.WORLD
                ? Double.POSITIVE_INFINITY
                : scene.bodies().get(side).mass().map(MassProperties::massKg).orElse(Double.POSITIVE_INFINITY);
        Set<Integer> carried = scene.joints().stream()
                .filter(joint -> joint.type() == Joint.Type.FIXED)
                .map(joint -> massKg.applyAsDouble(joint.bodyA()) < massKg.applyAsDouble(joint.bodyB())
                        ? joint.bodyA()
                        : joint.bodyB())
                .collect(Collectors.toSet());
        double least = IntStream.range(0, scene.bodies().size())
                .filter(index -> !carried.contains(index))
                .mapToObj(scene.bodies()::get)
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
