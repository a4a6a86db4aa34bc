package dev.scree.shapes.family;

/** A maximum with rounded corners: the p-norm of the terms that are positive. Powers come from a table. */
final class PNorm {
    private static final int STEPS = 256;
    /** A power below this changes no sum that matters. */
    private static final double NEGLIGIBLE = 1e-4;

    private final double root;
    private final double firstStep;
    private final double[] powers = new double[STEPS + 2];
    private final double[] few = new double[3];

    PNorm(double exponent) {
        root = 1 / exponent;
        firstStep = Math.floor(STEPS * Math.pow(NEGLIGIBLE, root));
        for (int step = (int) firstStep + 1; step < powers.length; step++) {
            powers[step] = Math.pow((double) step / STEPS, exponent);
        }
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
        double toSteps = STEPS / largest;
        double sum = 0;
        for (double term : terms) {
            double position = term * toSteps;
            if (position > firstStep) {
                int step = (int) position;
                sum += powers[step] + (position - step) * (powers[step + 1] - powers[step]);
            }
        }
        return largest * Math.pow(sum, root);
    }
}
