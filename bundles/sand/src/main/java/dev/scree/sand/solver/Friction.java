package dev.scree.sand.solver;

import static dev.scree.sand.solver.Lanes.FRICTION;
import static dev.scree.sand.solver.Lanes.FX;
import static dev.scree.sand.solver.Lanes.FY;
import static dev.scree.sand.solver.Lanes.FZ;
import static dev.scree.sand.solver.Lanes.LAG;
import static dev.scree.sand.solver.Lanes.NORMAL;
import static dev.scree.sand.solver.Lanes.NX;
import static dev.scree.sand.solver.Lanes.NY;
import static dev.scree.sand.solver.Lanes.NZ;
import static dev.scree.sand.solver.Lanes.SCRATCH;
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
 * is -shear x U, so one factor scales both to the limit and no branch is needed.
 */
final class Friction {
    private Friction() {}

    /** Sets the lanes of the friction force, and brings those of the stretch up to date. */
    static void apply(double[] lane, int count, double seconds) {
        intoTangentPlane(lane, count);
        stretch(lane, count, seconds);
        demands(lane, count);
        shares(lane, count);
        forces(lane, count);
        relax(lane, count);
    }

    private static void intoTangentPlane(double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            double nx = lane[NX + k];
            double ny = lane[NY + k];
            double nz = lane[NZ + k];
            double sx = lane[SX + k];
            double sy = lane[SY + k];
            double sz = lane[SZ + k];
            double along = sx * nx + sy * ny + sz * nz;
            lane[SX + k] = sx - along * nx;
            lane[SY + k] = sy - along * ny;
            lane[SZ + k] = sz - along * nz;
        }
    }

    private static void stretch(double[] lane, int count, double seconds) {
        for (int k = 0; k < count; k++) {
            double time = seconds + lane[LAG + k];
            lane[SX + k] += time * lane[VX + k];
            lane[SY + k] += time * lane[VY + k];
            lane[SZ + k] += time * lane[VZ + k];
        }
    }

    private static void demands(double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            double x = lane[SX + k];
            double y = lane[SY + k];
            double z = lane[SZ + k];
            lane[SCRATCH + k] = lane[SHEAR + k] * Math.sqrt(x * x + y * y + z * z) + TINY;
        }
    }

    private static void shares(double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            lane[SCRATCH + k] = Math.min(1, lane[FRICTION + k] * Math.abs(lane[NORMAL + k]) / lane[SCRATCH + k]);
        }
    }

    private static void forces(double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            double factor = -lane[SHEAR + k] * lane[SCRATCH + k];
            lane[FX + k] = factor * lane[SX + k];
            lane[FY + k] = factor * lane[SY + k];
            lane[FZ + k] = factor * lane[SZ + k];
        }
    }

    private static void relax(double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            double share = lane[SCRATCH + k];
            double lag = lane[LAG + k];
            lane[SX + k] = share * lane[SX + k] - lag * lane[VX + k];
            lane[SY + k] = share * lane[SY + k] - lag * lane[VY + k];
            lane[SZ + k] = share * lane[SZ + k] - lag * lane[VZ + k];
        }
    }
}
