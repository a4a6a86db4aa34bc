package dev.scree.sand.solver;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that grains meet. It is driven along its legs, but for the axes that its body leaves free.
 *
 * @param kind its row in the {@link ContactTable}
 * @param origin where it is when it is first given to a solver
 * @param tool whether it may turn, and so has more to save
 */
public record Obstacle(
        ObstacleSurface surface, int kind, Pose origin, List<Leg> legs, @Nullable FreeBody body, boolean tool) {
    /** A steady motion between two times. The spin is about the obstacle's position. */
    public record Leg(double startSeconds, double stopSeconds, Vec3 velocity, Vec3 spin) {}

    public static Obstacle fixed(ObstacleSurface surface, int kind, Pose origin) {
        return new Obstacle(surface, kind, origin, List.of(), null, false);
    }

    /** The greatest speed at which any point of it is driven. */
    public double topSpeed() {
        return legs.stream()
                .mapToDouble(leg -> leg.velocity.length() + leg.spin.length() * surface.reach())
                .max()
                .orElse(0);
    }

    /** The mean velocity and spin over a step, with which each leg ends exactly where it should. */
    double[] drive(double now, double stepSeconds) {
        double[] motion = new double[6];
        for (Leg leg : legs) {
            double share = Math.min(1, (leg.stopSeconds - now) / stepSeconds)
                    - Math.max(0, (leg.startSeconds - now) / stepSeconds);
            for (int axis = 0; axis < 3 && share > 0; axis++) {
                motion[axis] += share * leg.velocity.get(axis);
                motion[3 + axis] += share * leg.spin.get(axis);
            }
        }
        return motion;
    }
}
