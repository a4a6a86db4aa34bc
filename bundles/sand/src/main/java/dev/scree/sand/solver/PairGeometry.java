package dev.scree.sand.solver;

import static dev.scree.sand.solver.Lanes.CURVATURE;
import static dev.scree.sand.solver.Lanes.INVERSE_MASS;
import static dev.scree.sand.solver.Lanes.NORMAL;
import static dev.scree.sand.solver.Lanes.NX;
import static dev.scree.sand.solver.Lanes.NY;
import static dev.scree.sand.solver.Lanes.NZ;
import static dev.scree.sand.solver.Lanes.OVERLAP;
import static dev.scree.sand.solver.Lanes.TINY;
import static dev.scree.sand.solver.Lanes.VX;
import static dev.scree.sand.solver.Lanes.VY;
import static dev.scree.sand.solver.Lanes.VZ;

/** The way from grains to lanes: which pairs touch, and how they move. These loops take most of a step. */
final class PairGeometry {
    private PairGeometry() {}

    /**
     * Of at most 64 pairs, a bit for each that is nearer than its radii times {@code stretch}. The loop neither branches,
     * since touching is a coin toss to the predictor, nor writes, since a write to an unknown place stalls the next read.
     */
    static long touching(double[] state, long[] ends, int from, int to, double stretch) {
        long bits = 0;
        for (int pair = to - 1; pair >= from; pair--) {
            int one = BlockContacts.first(ends[pair]);
            int other = BlockContacts.second(ends[pair]);
            double dx = state[one] - state[other];
            double reach = (state[one + SphereArray.RADIUS] + state[other + SphereArray.RADIUS]) * stretch;
            double dy = state[one + 1] - state[other + 1];
            double dz = state[one + 2] - state[other + 2];
            bits = (bits << 1) + (Double.doubleToRawLongBits(dx * dx + dy * dy + dz * dz - reach * reach) >>> 63);
        }
        return bits;
    }

    /** Sets the lanes up to NORMAL. The two ends of a record are read first, which settles its bounds checks. */
    static void gather(double[] state, long[] ends, double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            int one = BlockContacts.first(ends[k]);
            int other = BlockContacts.second(ends[k]);
            double dx = state[one] - state[other];
            lane[CURVATURE + k] = state[one + SphereArray.CURVATURE] + state[other + SphereArray.CURVATURE];
            lane[INVERSE_MASS + k] = state[one + SphereArray.INVERSE_MASS] + state[other + SphereArray.INVERSE_MASS];
            double dy = state[one + 1] - state[other + 1];
            double dz = state[one + 2] - state[other + 2];
            double distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
            double inverse = 1 / (distance + TINY);
            double radius = state[one + SphereArray.RADIUS];
            double otherRadius = state[other + SphereArray.RADIUS];
            lane[OVERLAP + k] = radius + otherRadius - distance;
            double wx = radius * state[one + SphereArray.SPIN] + otherRadius * state[other + SphereArray.SPIN];
            double wy = radius * state[one + SphereArray.SPIN + 1] + otherRadius * state[other + SphereArray.SPIN + 1];
            double wz = radius * state[one + SphereArray.SPIN + 2] + otherRadius * state[other + SphereArray.SPIN + 2];
            double vx = state[one + SphereArray.VELOCITY] - state[other + SphereArray.VELOCITY];
            double vy = state[one + SphereArray.VELOCITY + 1] - state[other + SphereArray.VELOCITY + 1];
            double vz = state[one + SphereArray.VELOCITY + 2] - state[other + SphereArray.VELOCITY + 2];
            double nx = dx * inverse;
            double ny = dy * inverse;
            double nz = dz * inverse;
            double parting = vx * nx + vy * ny + vz * nz;
            lane[NX + k] = nx;
            lane[NY + k] = ny;
            lane[NZ + k] = nz;
            lane[NORMAL + k] = parting;
            lane[VX + k] = vx - parting * nx - (wy * nz - wz * ny);
            lane[VY + k] = vy - parting * ny - (wz * nx - wx * nz);
            lane[VZ + k] = vz - parting * nz - (wx * ny - wy * nx);
        }
    }
}
