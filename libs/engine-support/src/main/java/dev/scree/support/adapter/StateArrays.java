package dev.scree.support.adapter;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;

/** Writes into the flat arrays of {@link BodyStates}. */
public final class StateArrays {
    private StateArrays() {}

    public static void put(double[] flat, int body, Vec3 value) {
        flat[3 * body] = value.x();
        flat[3 * body + 1] = value.y();
        flat[3 * body + 2] = value.z();
    }

    public static void put(double[] flat, int body, Quat value) {
        flat[4 * body] = value.x();
        flat[4 * body + 1] = value.y();
        flat[4 * body + 2] = value.z();
        flat[4 * body + 3] = value.w();
    }

    public static void copy(BodyStates from, BodyStates to) {
        int count = from.count();
        System.arraycopy(from.centersM(), 0, to.centersM(), 0, 3 * count);
        System.arraycopy(from.rotations(), 0, to.rotations(), 0, 4 * count);
        System.arraycopy(from.linearVelocitiesMps(), 0, to.linearVelocitiesMps(), 0, 3 * count);
        System.arraycopy(from.angularVelocitiesRadps(), 0, to.angularVelocitiesRadps(), 0, 3 * count);
        System.arraycopy(from.awake(), 0, to.awake(), 0, count);
    }
}
