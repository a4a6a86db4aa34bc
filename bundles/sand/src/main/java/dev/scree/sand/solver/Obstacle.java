package dev.scree.sand.solver;

import dev.scree.api.math.Vec3;

/**
 * Something that grains cannot move. It travels at its velocity between two times.
 *
 * @param kind its row in the {@link ContactTable}
 * @param origin where it is when it is first given to a solver
 */
public record Obstacle(
        ObstacleSurface surface, int kind, Vec3 origin, Vec3 velocity, double startSeconds, double stopSeconds) {
    public static Obstacle fixed(ObstacleSurface surface, int kind, Vec3 origin) {
        return new Obstacle(surface, kind, origin, Vec3.ZERO, 0, 0);
    }

    Vec3 velocityAt(double seconds) {
        return seconds >= startSeconds && seconds < stopSeconds ? velocity : Vec3.ZERO;
    }
}
