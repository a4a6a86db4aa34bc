package dev.scree.sand.solver;

import static dev.scree.sand.solver.Lanes.BATCH;
import static dev.scree.sand.solver.Lanes.CURVATURE;
import static dev.scree.sand.solver.Lanes.DAMPING;
import static dev.scree.sand.solver.Lanes.FRICTION;
import static dev.scree.sand.solver.Lanes.FX;
import static dev.scree.sand.solver.Lanes.FY;
import static dev.scree.sand.solver.Lanes.FZ;
import static dev.scree.sand.solver.Lanes.INVERSE_MASS;
import static dev.scree.sand.solver.Lanes.LAG;
import static dev.scree.sand.solver.Lanes.LENGTH;
import static dev.scree.sand.solver.Lanes.NORMAL;
import static dev.scree.sand.solver.Lanes.NX;
import static dev.scree.sand.solver.Lanes.NY;
import static dev.scree.sand.solver.Lanes.NZ;
import static dev.scree.sand.solver.Lanes.OVERLAP;
import static dev.scree.sand.solver.Lanes.SHEAR;
import static dev.scree.sand.solver.Lanes.SHEAR_DAMPING;
import static dev.scree.sand.solver.Lanes.SHEAR_STIFFNESS;
import static dev.scree.sand.solver.Lanes.STIFFNESS;
import static dev.scree.sand.solver.Lanes.SX;
import static dev.scree.sand.solver.Lanes.SY;
import static dev.scree.sand.solver.Lanes.SZ;
import static dev.scree.sand.solver.Lanes.TINY;
import static dev.scree.sand.solver.Lanes.VX;
import static dev.scree.sand.solver.Lanes.VY;
import static dev.scree.sand.solver.Lanes.VZ;
import static dev.scree.sand.solver.Lanes.WX;
import static dev.scree.sand.solver.Lanes.WY;
import static dev.scree.sand.solver.Lanes.WZ;

/** One thread's way from candidate pairs to loads: pick those that touch, gather them into lanes, solve, scatter. */
final class ContactKernel {
    private final Grains grains;
    private final ContactTable table;
    private final double[] lane = new double[LENGTH];
    // For each contact of the batch: its pair, its two slots, and its coefficients.
    private final int[] pairs = new int[BATCH];
    private final int[] firsts = new int[BATCH];
    private final int[] seconds = new int[BATCH];
    private final Pairing[] pairings = new Pairing[BATCH];
    /** Where in the table each place of the batch last took its coefficients from. */
    private final int[] cells = new int[BATCH];

    private final double[] pulls = new double[BATCH];
    private final boolean[] held = new boolean[BATCH];
    private int count;

    ContactKernel(Grains grains, ContactTable table) {
        this.grains = grains;
        this.table = table;
        for (int k = 0; k < BATCH; k++) {
            setPairing(k, table.between(0, 0));
        }
    }

    /** Adds the contacts' forces and torques to the loads of their grains and ghosts. */
    void apply(Contacts contacts, double stepSeconds, long sweep) {
        int next = 0;
        while (next < contacts.count) {
            count = 0;
            // Never looks at more pairs than the batch has room for, which spares the inner loop a test.
            while (next < contacts.count && count < BATCH - BATCH / 16) {
                int end = Math.min(contacts.count, next + BATCH - count);
                pick(contacts, next, end);
                next = end;
            }
            solve(contacts, stepSeconds, (double) sweep);
        }
    }

    private void solve(Contacts contacts, double stepSeconds, double sweep) {
        gather(contacts);
        recall(contacts, sweep);
        if (!table.uniform()) {
            lookUpPairings();
        }
        Kinematics.resolve(lane, count);
        table.law().apply(lane, pairings, count);
        boolean wet = table.rupture() > 0;
        if (wet) {
            findBridges(contacts, sweep);
        }
        Friction.apply(lane, count, stepSeconds);
        if (table.rolls()) {
            resistRolling(contacts, stepSeconds, sweep);
        }
        remember(contacts, sweep);
        if (wet) {
            pullBridges(contacts);
        }
        scatter();
    }

    /** Whether a pair touches is a coin toss to the branch predictor, so the count grows by a sign bit. */
    private void pick(Contacts contacts, int from, int to) {
        double[] place = grains.place;
        int[] first = contacts.first;
        int[] second = contacts.second;
        int[] picked = pairs;
        double stretch = 1 + table.rupture();
        int found = count;
        for (int pair = from; pair < to; pair++) {
            int one = Grains.PLACE * first[pair];
            int other = Grains.PLACE * second[pair];
            double reach = (place[one + Grains.RADIUS] + place[other + Grains.RADIUS]) * stretch;
            double dx = place[one] - place[other];
            double dy = place[one + 1] - place[other + 1];
            double dz = place[one + 2] - place[other + 2];
            picked[found] = pair;
            found += (int) (Double.doubleToRawLongBits(dx * dx + dy * dy + dz * dz - reach * reach) >>> 63);
        }
        count = found;
    }

    private void gather(Contacts contacts) {
        double[] place = grains.place;
        double[] motion = grains.motion;
        double[] lane = this.lane;
        for (int k = 0; k < count; k++) {
            int first = contacts.first[pairs[k]];
            int second = contacts.second[pairs[k]];
            firsts[k] = first;
            seconds[k] = second;
            int one = Grains.PLACE * first;
            int other = Grains.PLACE * second;
            double radius = place[one + Grains.RADIUS];
            double otherRadius = place[other + Grains.RADIUS];
            lane[NX + k] = place[one] - place[other];
            lane[NY + k] = place[one + 1] - place[other + 1];
            lane[NZ + k] = place[one + 2] - place[other + 2];
            lane[OVERLAP + k] = radius + otherRadius;
            one = Grains.MOTION * first;
            other = Grains.MOTION * second;
            lane[CURVATURE + k] = motion[one + Grains.CURVATURE] + motion[other + Grains.CURVATURE];
            lane[VX + k] = motion[one] - motion[other];
            lane[VY + k] = motion[one + 1] - motion[other + 1];
            lane[VZ + k] = motion[one + 2] - motion[other + 2];
            lane[WX + k] = radius * motion[one + Grains.SPIN] + otherRadius * motion[other + Grains.SPIN];
            lane[WY + k] = radius * motion[one + Grains.SPIN + 1] + otherRadius * motion[other + Grains.SPIN + 1];
            lane[WZ + k] = radius * motion[one + Grains.SPIN + 2] + otherRadius * motion[other + Grains.SPIN + 2];
            lane[INVERSE_MASS + k] = motion[one + Grains.INVERSE_MASS] + motion[other + Grains.INVERSE_MASS];
        }
    }

    /** A pair that did not hold in the last sweep starts afresh, so parting needs no work. */
    private void recall(Contacts contacts, double sweep) {
        double[] history = contacts.history;
        for (int k = 0; k < count; k++) {
            int at = contacts.width * pairs[k];
            double kept = history[at + Contacts.STAMP] == sweep - 1 ? 1 : 0;
            lane[SZ + k] = kept * history[at + Contacts.SLIP + 2];
            lane[SY + k] = kept * history[at + Contacts.SLIP + 1];
            lane[SX + k] = kept * history[at + Contacts.SLIP];
        }
    }

    private void remember(Contacts contacts, double sweep) {
        double[] history = contacts.history;
        for (int k = 0; k < count; k++) {
            int at = contacts.width * pairs[k];
            history[at + Contacts.STAMP] = sweep;
            history[at + Contacts.SLIP + 2] = lane[SZ + k];
            history[at + Contacts.SLIP + 1] = lane[SY + k];
            history[at + Contacts.SLIP] = lane[SX + k];
        }
    }

    private void lookUpPairings() {
        for (int k = 0; k < count; k++) {
            int one = grains.kinds[firsts[k]];
            int other = grains.kinds[seconds[k]];
            if (cells[k] != one * table.kinds() + other) {
                cells[k] = one * table.kinds() + other;
                setPairing(k, table.between(one, other));
            }
        }
    }

    private void setPairing(int k, Pairing pairing) {
        pairings[k] = pairing;
        lane[STIFFNESS + k] = pairing.spring().stiffness();
        lane[DAMPING + k] = pairing.spring().damping();
        lane[SHEAR_STIFFNESS + k] = pairing.spring().shearStiffness();
        lane[SHEAR_DAMPING + k] = pairing.spring().shearDamping();
        lane[FRICTION + k] = pairing.friction();
    }

    /** A bridge forms on touch and lasts until it is too long. Across a gap, nothing else acts. */
    private void findBridges(Contacts contacts, double sweep) {
        for (int k = 0; k < count; k++) {
            Pairing.Bridge bridge = pairings[k].bridge();
            double gap = Math.max(0, -lane[OVERLAP + k]);
            double radius = 2 / lane[CURVATURE + k];
            held[k] = gap == 0
                    || (bridge != null
                            && gap < bridge.rupture() * radius
                            && contacts.history[contacts.width * pairs[k] + Contacts.STAMP] == sweep - 1);
            pulls[k] = held[k] && bridge != null ? bridge.pull(radius, gap) : 0;
            if (gap > 0) {
                lane[NORMAL + k] = 0;
                lane[SHEAR + k] = 0;
                lane[LAG + k] = 0;
            }
        }
    }

    /** Comes after friction, whose limit is set by the elastic force that the pull adds to. */
    private void pullBridges(Contacts contacts) {
        for (int k = 0; k < count; k++) {
            lane[NORMAL + k] -= pulls[k];
            if (!held[k]) {
                contacts.history[contacts.width * pairs[k] + Contacts.STAMP] = 0;
            }
        }
    }

    /** The spring of {@link Friction} again, on the relative spin times R*. It rests without jitter. */
    private void resistRolling(Contacts contacts, double stepSeconds, double sweep) {
        double[] motion = grains.motion;
        double[] history = contacts.history;
        for (int k = 0; k < count; k++) {
            int one = Grains.MOTION * firsts[k] + Grains.SPIN;
            int other = Grains.MOTION * seconds[k] + Grains.SPIN;
            int at = contacts.width * pairs[k];
            double kept = history[at + Contacts.STAMP] == sweep - 1 ? 1 : 0;
            double wx = motion[one] - motion[other];
            double wy = motion[one + 1] - motion[other + 1];
            double wz = motion[one + 2] - motion[other + 2];
            double lag = lane[LAG + k];
            double x = kept * history[at + Contacts.ROLL] + (stepSeconds + lag) * wx;
            double y = kept * history[at + Contacts.ROLL + 1] + (stepSeconds + lag) * wy;
            double z = kept * history[at + Contacts.ROLL + 2] + (stepSeconds + lag) * wz;
            double radius = 1 / lane[CURVATURE + k];
            double stiffness = lane[SHEAR + k] * radius * radius;
            Pairing.Rolling rolling = pairings[k].rolling();
            double limit = (rolling.lengthM() + rolling.coefficient() * radius) * Math.abs(lane[NORMAL + k]);
            double share = Math.min(1, limit / (stiffness * Math.sqrt(x * x + y * y + z * z) + TINY));
            history[at + Contacts.ROLL] = share * x - lag * wx;
            history[at + Contacts.ROLL + 1] = share * y - lag * wy;
            history[at + Contacts.ROLL + 2] = share * z - lag * wz;
            add(grains.load, Grains.LOAD * firsts[k] + Grains.TORQUE, -stiffness * share, x, y, z);
            add(grains.load, Grains.LOAD * seconds[k] + Grains.TORQUE, stiffness * share, x, y, z);
        }
    }

    /** Friction acts in the middle of the overlap, which conserves angular momentum. */
    private void scatter() {
        double[] place = grains.place;
        double[] load = grains.load;
        double[] lane = this.lane;
        for (int k = 0; k < count; k++) {
            double nx = lane[NX + k];
            double ny = lane[NY + k];
            double nz = lane[NZ + k];
            double fx = lane[FX + k];
            double fy = lane[FY + k];
            double fz = lane[FZ + k];
            double tx = ny * fz - nz * fy;
            double ty = nz * fx - nx * fz;
            double tz = nx * fy - ny * fx;
            double normal = lane[NORMAL + k];
            fx += normal * nx;
            fy += normal * ny;
            fz += normal * nz;
            double half = 0.5 * lane[OVERLAP + k];
            int first = firsts[k];
            int second = seconds[k];
            double arm = half - place[Grains.PLACE * first + Grains.RADIUS];
            double otherArm = half - place[Grains.PLACE * second + Grains.RADIUS];
            int one = Grains.LOAD * first;
            load[one] += fx;
            load[one + 5] += arm * tz;
            load[one + 1] += fy;
            load[one + 2] += fz;
            load[one + 3] += arm * tx;
            load[one + 4] += arm * ty;
            int other = Grains.LOAD * second;
            load[other] -= fx;
            load[other + 5] += otherArm * tz;
            load[other + 1] -= fy;
            load[other + 2] -= fz;
            load[other + 3] += otherArm * tx;
            load[other + 4] += otherArm * ty;
        }
    }

    private static void add(double[] load, int at, double factor, double x, double y, double z) {
        load[at] += factor * x;
        load[at + 1] += factor * y;
        load[at + 2] += factor * z;
    }
}
