package dev.scree.sand.solver;

import static dev.scree.sand.solver.Lanes.CURVATURE;
import static dev.scree.sand.solver.Lanes.FRICTION;
import static dev.scree.sand.solver.Lanes.LAG;
import static dev.scree.sand.solver.Lanes.NORMAL;
import static dev.scree.sand.solver.Lanes.NX;
import static dev.scree.sand.solver.Lanes.NY;
import static dev.scree.sand.solver.Lanes.NZ;
import static dev.scree.sand.solver.Lanes.OVERLAP;
import static dev.scree.sand.solver.Lanes.RX;
import static dev.scree.sand.solver.Lanes.RY;
import static dev.scree.sand.solver.Lanes.RZ;
import static dev.scree.sand.solver.Lanes.SHARE;
import static dev.scree.sand.solver.Lanes.SHEAR;
import static dev.scree.sand.solver.Lanes.SX;
import static dev.scree.sand.solver.Lanes.SY;
import static dev.scree.sand.solver.Lanes.SZ;
import static dev.scree.sand.solver.Lanes.TINY;
import static dev.scree.sand.solver.Lanes.VX;
import static dev.scree.sand.solver.Lanes.VY;
import static dev.scree.sand.solver.Lanes.VZ;

/**
 * A spring and a damper in the tangent plane, which slip at Coulomb's limit. With U = stretch + lag x velocity, the force
 * is -shear x U, so one share scales both to the limit and no branch is needed.
 */
final class TangentialSpring {
    private TangentialSpring() {}

    /** Replaces each stretch with U, and finds the share of it that the contact bears. */
    static void load(double[] lane, int count, double seconds) {
        stretch(lane, count, seconds);
        limit(lane, count);
    }

    private static void stretch(double[] lane, int count, double seconds) {
        for (int k = 0; k < count; k++) {
            double nx = lane[NX + k];
            double ny = lane[NY + k];
            double nz = lane[NZ + k];
            double x = lane[SX + k];
            double y = lane[SY + k];
            double z = lane[SZ + k];
            double along = x * nx + y * ny + z * nz;
            double time = seconds + lane[LAG + k];
            x += time * lane[VX + k] - along * nx;
            y += time * lane[VY + k] - along * ny;
            z += time * lane[VZ + k] - along * nz;
            lane[SX + k] = x;
            lane[SY + k] = y;
            lane[SZ + k] = z;
            lane[SHARE + k] = x * x + y * y + z * z;
        }
    }

    private static void limit(double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            lane[SHARE + k] = Math.min(
                    1,
                    lane[FRICTION + k]
                            * Math.abs(lane[NORMAL + k])
                            / (lane[SHEAR + k] * Math.sqrt(lane[SHARE + k]) + TINY));
        }
    }

    /**
     * Adds each contact's forces and torques to its two records, and turns U back into the stretch. Friction acts in the
     * middle of the overlap, which conserves angular momentum.
     */
    static void exert(double[] state, long[] ends, double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            double share = lane[SHARE + k];
            double fx = share * lane[SX + k];
            double fy = share * lane[SY + k];
            double fz = share * lane[SZ + k];
            double lag = lane[LAG + k];
            lane[SX + k] = fx - lag * lane[VX + k];
            lane[SY + k] = fy - lag * lane[VY + k];
            lane[SZ + k] = fz - lag * lane[VZ + k];
            double shear = lane[SHEAR + k];
            fx *= shear;
            fy *= shear;
            fz *= shear;
            double nx = lane[NX + k];
            double ny = lane[NY + k];
            double nz = lane[NZ + k];
            double tx = ny * fz - nz * fy;
            double ty = nz * fx - nx * fz;
            double tz = nx * fy - ny * fx;
            double normal = lane[NORMAL + k];
            fx = normal * nx - fx;
            fy = normal * ny - fy;
            fz = normal * nz - fz;
            double half = 0.5 * lane[OVERLAP + k];
            int one = BlockContacts.first(ends[k]);
            int other = BlockContacts.second(ends[k]);
            double arm = state[one + SphereArray.RADIUS] - half;
            double otherArm = state[other + SphereArray.RADIUS] - half;
            state[one + SphereArray.TORQUE + 2] += arm * tz;
            state[one + SphereArray.TORQUE + 1] += arm * ty;
            state[one + SphereArray.TORQUE] += arm * tx;
            state[one + SphereArray.FORCE + 2] += fz;
            state[one + SphereArray.FORCE + 1] += fy;
            state[one + SphereArray.FORCE] += fx;
            state[other + SphereArray.TORQUE + 2] += otherArm * tz;
            state[other + SphereArray.TORQUE + 1] += otherArm * ty;
            state[other + SphereArray.TORQUE] += otherArm * tx;
            state[other + SphereArray.FORCE + 2] -= fz;
            state[other + SphereArray.FORCE + 1] -= fy;
            state[other + SphereArray.FORCE] -= fx;
        }
    }

    /** The same spring on the relative spin, as a torque of shear x R*^2 for each radian. It rests without jitter. */
    static void resistRolling(
            double[] state, long[] ends, double[] lane, Pairing[] pairings, int count, double seconds) {
        for (int k = 0; k < count; k++) {
            int one = BlockContacts.first(ends[k]);
            int other = BlockContacts.second(ends[k]);
            double wx = state[one + SphereArray.SPIN] - state[other + SphereArray.SPIN];
            double wy = state[one + SphereArray.SPIN + 1] - state[other + SphereArray.SPIN + 1];
            double wz = state[one + SphereArray.SPIN + 2] - state[other + SphereArray.SPIN + 2];
            double lag = lane[LAG + k];
            double x = lane[RX + k] + (seconds + lag) * wx;
            double y = lane[RY + k] + (seconds + lag) * wy;
            double z = lane[RZ + k] + (seconds + lag) * wz;
            double radius = 1 / lane[CURVATURE + k];
            double stiffness = lane[SHEAR + k] * radius * radius;
            Pairing.Rolling rolling = pairings[k].rolling();
            double limit = (rolling.lengthM() + rolling.coefficient() * radius) * Math.abs(lane[NORMAL + k]);
            double share = Math.min(1, limit / (stiffness * Math.sqrt(x * x + y * y + z * z) + TINY));
            x *= share;
            y *= share;
            z *= share;
            lane[RX + k] = x - lag * wx;
            lane[RY + k] = y - lag * wy;
            lane[RZ + k] = z - lag * wz;
            state[one + SphereArray.TORQUE + 2] -= stiffness * z;
            state[one + SphereArray.TORQUE + 1] -= stiffness * y;
            state[one + SphereArray.TORQUE] -= stiffness * x;
            state[other + SphereArray.TORQUE + 2] += stiffness * z;
            state[other + SphereArray.TORQUE + 1] += stiffness * y;
            state[other + SphereArray.TORQUE] += stiffness * x;
        }
    }
}
