package dev.scree.sand.solver;

import static dev.scree.sand.solver.Lanes.NORMAL;
import static dev.scree.sand.solver.Lanes.NX;
import static dev.scree.sand.solver.Lanes.NY;
import static dev.scree.sand.solver.Lanes.NZ;
import static dev.scree.sand.solver.Lanes.OVERLAP;
import static dev.scree.sand.solver.Lanes.SCRATCH;
import static dev.scree.sand.solver.Lanes.TINY;
import static dev.scree.sand.solver.Lanes.VX;
import static dev.scree.sand.solver.Lanes.VY;
import static dev.scree.sand.solver.Lanes.VZ;
import static dev.scree.sand.solver.Lanes.WX;
import static dev.scree.sand.solver.Lanes.WY;
import static dev.scree.sand.solver.Lanes.WZ;

/** Finds each contact's normal, overlap and relative velocity. */
final class Kinematics {
    private Kinematics() {}

    static void resolve(double[] lane, int count) {
        distances(lane, count);
        normals(lane, count);
        addSpins(lane, count);
        splitVelocities(lane, count);
    }

    private static void distances(double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            double x = lane[NX + k];
            double y = lane[NY + k];
            double z = lane[NZ + k];
            double distance = Math.sqrt(x * x + y * y + z * z);
            lane[SCRATCH + k] = distance;
            lane[OVERLAP + k] -= distance;
        }
    }

    private static void normals(double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            double inverse = 1 / (lane[SCRATCH + k] + TINY);
            lane[NX + k] *= inverse;
            lane[NY + k] *= inverse;
            lane[NZ + k] *= inverse;
        }
    }

    private static void addSpins(double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            double nx = lane[NX + k];
            double ny = lane[NY + k];
            double nz = lane[NZ + k];
            double wx = lane[WX + k];
            double wy = lane[WY + k];
            double wz = lane[WZ + k];
            lane[VX + k] -= wy * nz - wz * ny;
            lane[VY + k] -= wz * nx - wx * nz;
            lane[VZ + k] -= wx * ny - wy * nx;
        }
    }

    private static void splitVelocities(double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            double nx = lane[NX + k];
            double ny = lane[NY + k];
            double nz = lane[NZ + k];
            double vx = lane[VX + k];
            double vy = lane[VY + k];
            double vz = lane[VZ + k];
            double parting = vx * nx + vy * ny + vz * nz;
            lane[VX + k] = vx - parting * nx;
            lane[VY + k] = vy - parting * ny;
            lane[VZ + k] = vz - parting * nz;
            lane[NORMAL + k] = parting;
        }
    }
}
