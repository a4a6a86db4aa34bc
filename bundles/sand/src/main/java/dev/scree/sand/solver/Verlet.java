package dev.scree.sand.solver;

import static dev.scree.sand.solver.SphereArray.FORCE;
import static dev.scree.sand.solver.SphereArray.INVERSE_INERTIA;
import static dev.scree.sand.solver.SphereArray.INVERSE_MASS;
import static dev.scree.sand.solver.SphereArray.SPIN;
import static dev.scree.sand.solver.SphereArray.TORQUE;
import static dev.scree.sand.solver.SphereArray.VELOCITY;
import static dev.scree.sand.solver.SphereArray.WIDTH;

import dev.scree.api.math.Vec3;
import dev.scree.particles.NeighborSearch;

/** The two halves of a velocity Verlet step, for a run of slots. */
final class Verlet {
    private Verlet() {}

    /** Turns the loads into accelerations, and kicks with them for half a step. */
    static void close(double[] state, int from, int to, Vec3 gravity, double stepSeconds) {
        for (int slot = from; slot < to; slot++) {
            closeOne(state, WIDTH * slot, gravity, stepSeconds / 2);
        }
    }

    /**
     * Kicks for half a step, drifts for a whole one and clears the loads.
     *
     * @return whether a grain is now further than {@code slack} from its anchor, or not finite
     */
    static boolean open(double[] state, int from, int to, double[] anchors, double slack, double stepSeconds) {
        boolean strayed = false;
        for (int slot = from; slot < to; slot++) {
            strayed |= !(openOne(state, slot, anchors, stepSeconds) <= slack * slack);
        }
        return strayed;
    }

    /** Both in one pass, in which the accelerations never leave the registers. */
    static boolean closeAndOpen(
            double[] state, int from, int to, Vec3 gravity, double[] anchors, double slack, double stepSeconds) {
        boolean strayed = false;
        for (int slot = from; slot < to; slot++) {
            closeOne(state, WIDTH * slot, gravity, stepSeconds / 2);
            strayed |= !(openOne(state, slot, anchors, stepSeconds) <= slack * slack);
        }
        return strayed;
    }

    private static void closeOne(double[] state, int at, Vec3 gravity, double half) {
        double linear = state[at + INVERSE_MASS];
        double angular = state[at + INVERSE_INERTIA];
        double weight = linear > 0 ? 1 : 0;
        accelerate(state, at + VELOCITY, at + FORCE, linear * state[at + FORCE] + weight * gravity.x(), half);
        accelerate(
                state, at + VELOCITY + 1, at + FORCE + 1, linear * state[at + FORCE + 1] + weight * gravity.y(), half);
        accelerate(
                state, at + VELOCITY + 2, at + FORCE + 2, linear * state[at + FORCE + 2] + weight * gravity.z(), half);
        accelerate(state, at + SPIN, at + TORQUE, angular * state[at + TORQUE], half);
        accelerate(state, at + SPIN + 1, at + TORQUE + 1, angular * state[at + TORQUE + 1], half);
        accelerate(state, at + SPIN + 2, at + TORQUE + 2, angular * state[at + TORQUE + 2], half);
    }

    /** Returns the square of the grain's distance from its anchor. */
    private static double openOne(double[] state, int slot, double[] anchors, double stepSeconds) {
        int at = WIDTH * slot;
        double half = stepSeconds / 2;
        kick(state, at + SPIN, at + TORQUE, half);
        kick(state, at + SPIN + 1, at + TORQUE + 1, half);
        kick(state, at + SPIN + 2, at + TORQUE + 2, half);
        double x = state[at] + stepSeconds * kick(state, at + VELOCITY, at + FORCE, half);
        double y = state[at + 1] + stepSeconds * kick(state, at + VELOCITY + 1, at + FORCE + 1, half);
        double z = state[at + 2] + stepSeconds * kick(state, at + VELOCITY + 2, at + FORCE + 2, half);
        state[at] = x;
        state[at + 1] = y;
        state[at + 2] = z;
        int anchor = NeighborSearch.WIDTH * slot;
        x -= anchors[anchor];
        y -= anchors[anchor + 1];
        z -= anchors[anchor + 2];
        return x * x + y * y + z * z;
    }

    private static void accelerate(double[] state, int speed, int load, double acceleration, double seconds) {
        state[load] = acceleration;
        state[speed] += seconds * acceleration;
    }

    private static double kick(double[] state, int speed, int load, double seconds) {
        double kicked = state[speed] + seconds * state[load];
        state[speed] = kicked;
        state[load] = 0;
        return kicked;
    }
}
