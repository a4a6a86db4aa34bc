package dev.scree.sand.solver;

import dev.scree.api.math.Vec3;
import java.util.Arrays;

/** The two halves of a velocity Verlet step, for a block. The loads stay in place between them. */
final class Verlet {
    private Verlet() {}

    /** Adds weight to the loads, and kicks with them for half a step. */
    static void close(Grains grains, int from, int to, Vec3 gravity, double stepSeconds) {
        double[] motion = grains.motion;
        double[] load = grains.load;
        for (int slot = from; slot < to; slot++) {
            double inverseMass = motion[Grains.MOTION * slot + Grains.INVERSE_MASS];
            double mass = inverseMass > 0 ? 1 / inverseMass : 0;
            int at = Grains.LOAD * slot;
            load[at] += mass * gravity.x();
            load[at + 1] += mass * gravity.y();
            load[at + 2] += mass * gravity.z();
            kick(motion, load, slot, stepSeconds / 2 * inverseMass, stepSeconds / 2 * grains.inverseInertia[slot]);
        }
    }

    /**
     * Kicks for half a step, drifts for a whole one and clears the loads.
     *
     * @return whether a grain is now further than {@code slack} from its anchor, or not finite
     */
    static boolean open(Grains grains, int from, int to, double[] anchors, double slack, double stepSeconds) {
        double[] place = grains.place;
        double[] motion = grains.motion;
        double[] load = grains.load;
        boolean strayed = false;
        for (int slot = from; slot < to; slot++) {
            int moving = Grains.MOTION * slot;
            kick(
                    motion,
                    load,
                    slot,
                    stepSeconds / 2 * motion[moving + Grains.INVERSE_MASS],
                    stepSeconds / 2 * grains.inverseInertia[slot]);
            int at = Grains.PLACE * slot;
            double x = place[at] + stepSeconds * motion[moving];
            double y = place[at + 1] + stepSeconds * motion[moving + 1];
            double z = place[at + 2] + stepSeconds * motion[moving + 2];
            place[at] = x;
            place[at + 1] = y;
            place[at + 2] = z;
            x -= anchors[at];
            y -= anchors[at + 1];
            z -= anchors[at + 2];
            strayed |= !(x * x + y * y + z * z <= slack * slack);
        }
        Arrays.fill(load, Grains.LOAD * from, Grains.LOAD * to, 0);
        return strayed;
    }

    private static void kick(double[] motion, double[] load, int slot, double linear, double angular) {
        int to = Grains.MOTION * slot;
        int from = Grains.LOAD * slot;
        motion[to] += linear * load[from];
        motion[to + 1] += linear * load[from + 1];
        motion[to + 2] += linear * load[from + 2];
        motion[to + 3] += angular * load[from + 3];
        motion[to + 4] += angular * load[from + 4];
        motion[to + 5] += angular * load[from + 5];
    }
}
