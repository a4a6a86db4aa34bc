package dev.scree.shapes.family;

/** A maximum with rounded corners: the p-norm of the terms that are positive. For one thread. */
final class PNorm {
    private static final int POWER_STEPS = 128;
    private static final int ROOT_STEPS = 16;
    /** A power below this changes no sum that matters. */
    private static final double NEGLIGIBLE = 1e-4;

    private final PowerTable powers;
    private final PowerTable roots;
    /** A term below this share of the largest has a negligible power. */
    private final double smallestShare;

    private final double[] few = new double[3];

    /** For at most so many terms. */
    PNorm(double exponent, int terms) {
        powers = new PowerTable(exponent, POWER_STEPS, 1);
        roots = new PowerTable(1 / exponent, ROOT_STEPS, terms);
        smallestShare = Math.pow(NEGLIGIBLE, 1 / exponent);
    }

    /** The norm of a vector. */
    double of(double x, double y, double z) {
        few[0] = Math.abs(x);
        few[1] = Math.abs(y);
        few[2] = Math.abs(z);
        return of(few, Math.max(few[0], Math.max(few[1], few[2])));
    }

    double of(double[] terms, double largest) {
        if (largest <= 0) {
            return 0;
        }
        double smallest = smallestShare * largest;
        double perLargest = 1 / largest;
        double sum = 0;
        for (double term : terms) {
            if (term > smallest) {
                sum += powers.at(term * perLargest);
            }
        }
        return largest * roots.at(sum);
    }

    /** A power from 0 up to a limit, as straight pieces that are worked out when first needed. */
    private static final class PowerTable {
        private final double exponent;
        private final double stepsPerUnit;
        /** The slope and the intercept of each piece. */
        private final double[] pieces;

        PowerTable(double exponent, int stepsPerUnit, int limit) {
            this.exponent = exponent;
            this.stepsPerUnit = stepsPerUnit;
            pieces = new double[2 * (stepsPerUnit * limit + 1)];
        }

        double at(double x) {
            int piece = 2 * (int) (x * stepsPerUnit);
            if (pieces[piece] == 0) {
                fill(piece);
            }
            return pieces[piece] * x + pieces[piece + 1];
        }

        private void fill(int piece) {
            double from = piece / (2 * stepsPerUnit);
            double start = Math.pow(from, exponent);
            pieces[piece] = (Math.pow(from + 1 / stepsPerUnit, exponent) - start) * stepsPerUnit;
            pieces[piece + 1] = start - pieces[piece] * from;
        }
    }
}
