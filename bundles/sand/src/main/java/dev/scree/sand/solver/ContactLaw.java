package dev.scree.sand.solver;

import static dev.scree.sand.solver.Lanes.CURVATURE;
import static dev.scree.sand.solver.Lanes.DAMPING;
import static dev.scree.sand.solver.Lanes.INVERSE_MASS;
import static dev.scree.sand.solver.Lanes.LAG;
import static dev.scree.sand.solver.Lanes.NORMAL;
import static dev.scree.sand.solver.Lanes.OVERLAP;
import static dev.scree.sand.solver.Lanes.SHARE;
import static dev.scree.sand.solver.Lanes.SHEAR;
import static dev.scree.sand.solver.Lanes.SHEAR_DAMPING;
import static dev.scree.sand.solver.Lanes.SHEAR_STIFFNESS;
import static dev.scree.sand.solver.Lanes.STIFFNESS;
import static dev.scree.sand.solver.Lanes.TINY;

/** Turns each contact's overlap and speed of parting into its normal force and its friction spring. */
public enum ContactLaw {
    /** Elastic spheres, damped so that restitution does not depend on speed. */
    HERTZ_MINDLIN {
        @Override
        void apply(double[] lane, Pairing[] pairings, int count) {
            contactRadii(lane, count);
            responseTimes(lane, count);
            hertzForces(lane, count);
            mindlinSprings(lane, count);
        }
    },
    /** The force k_d o^alpha o' + k_r o^beta of Bell, Yu and Mucha, with an undamped friction spring. */
    POWER {
        @Override
        void apply(double[] lane, Pairing[] pairings, int count) {
            for (int k = 0; k < count; k++) {
                Pairing.Spring spring = pairings[k].spring();
                double overlap = Math.abs(lane[OVERLAP + k]);
                lane[NORMAL + k] = spring.stiffness() * power(overlap, spring.stiffnessExponent())
                        - spring.damping() * power(overlap, spring.dampingExponent()) * lane[NORMAL + k];
                lane[SHEAR + k] = spring.shearStiffness();
                lane[LAG + k] = 0;
            }
        }
    };

    /** Sets the lanes NORMAL, SHEAR and LAG. */
    abstract void apply(double[] lane, Pairing[] pairings, int count);

    private static double power(double base, double exponent) {
        if (exponent == 0.5) {
            return Math.sqrt(base);
        }
        return exponent == 1.5 ? base * Math.sqrt(base) : Math.pow(base, exponent);
    }

    /** a = sqrt(R* o). Bridges give a negative overlap, whose results are replaced later. */
    private static void contactRadii(double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            lane[SHARE + k] = Math.sqrt(Math.abs(lane[OVERLAP + k]) / lane[CURVATURE + k]);
        }
    }

    /** sqrt(m* / kn), of which both dampers are multiples. */
    private static void responseTimes(double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            lane[LAG + k] = Math.sqrt(1 / (lane[INVERSE_MASS + k] * lane[STIFFNESS + k] * lane[SHARE + k] + TINY));
        }
    }

    private static void hertzForces(double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            lane[NORMAL + k] = lane[STIFFNESS + k]
                    * lane[SHARE + k]
                    * (lane[OVERLAP + k] - lane[DAMPING + k] * lane[LAG + k] * lane[NORMAL + k]);
        }
    }

    private static void mindlinSprings(double[] lane, int count) {
        for (int k = 0; k < count; k++) {
            lane[SHEAR + k] = lane[SHEAR_STIFFNESS + k] * lane[SHARE + k];
            lane[LAG + k] *= lane[SHEAR_DAMPING + k];
        }
    }
}
