package dev.scree.shapes.draw;

import dev.scree.api.grain.Law;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** Inverse distribution functions, which turn stratified uniform draws into stratified draws of any law. */
public final class Quantiles {
    private static final int BETA_BINS = 1024;

    // Acklam's rational approximation of the normal quantile, good to 1.2e-9. Highest power first.
    private static final double TAIL = 0.02425;
    private static final double[] CENTRE_ABOVE = {
        -3.969683028665376e1,
        2.209460984245205e2,
        -2.759285104469687e2,
        1.38357751867269e2,
        -3.066479806614716e1,
        2.506628277459239
    };
    private static final double[] CENTRE_BELOW = {
        -5.447609879822406e1, 1.615858368580409e2, -1.556989798598866e2, 6.680131188771972e1, -1.328068155288572e1, 1
    };
    private static final double[] TAIL_ABOVE = {
        -7.784894002430293e-3,
        -3.223964580411365e-1,
        -2.400758277161838,
        -2.549732539343734,
        4.374664141464968,
        2.938163982698783
    };
    private static final double[] TAIL_BELOW = {
        7.784695709041462e-3, 3.224671290700398e-1, 2.445134137142996, 3.754408661907416, 1
    };

    private Quantiles() {}

    /** The quantile function of a law; of whole numbers, if asked. */
    public static DoubleUnaryOperator of(Law law, boolean whole) {
        double low = law.minimum();
        double high = law.maximum();
        if (law instanceof Law.Uniform) {
            return whole
                    ? share -> Math.min(high, Math.floor(low + share * (high - low + 1)))
                    : share -> low + share * (high - low);
        }
        DoubleUnaryOperator smooth =
                law instanceof Law.Beta beta ? beta(beta) : share -> low * StrictMath.pow(high / low, share);
        return whole ? smooth.andThen(Math::rint) : smooth;
    }

    /** Of the standard normal law, for a share strictly between 0 and 1. */
    public static double normal(double share) {
        double tail = Math.min(share, 1 - share);
        if (tail < TAIL) {
            double root = Math.sqrt(-2 * StrictMath.log(tail));
            return Math.copySign(polynomial(TAIL_ABOVE, root) / polynomial(TAIL_BELOW, root), share - 0.5);
        }
        double offset = share - 0.5;
        return offset * polynomial(CENTRE_ABOVE, offset * offset) / polynomial(CENTRE_BELOW, offset * offset);
    }

    /** The index of the weight that a share from 0 to 1 falls in, when the weights are laid end to end. */
    public static int pick(double[] weights, double share) {
        double left = share * Arrays.stream(weights).sum();
        int picked = 0;
        for (int i = 0; i < weights.length && left >= 0; i++) {
            picked = weights[i] > 0 ? i : picked;
            left -= weights[i];
        }
        return picked;
    }

    private static DoubleUnaryOperator beta(Law.Beta law) {
        double[] below = new double[BETA_BINS + 1];
        for (int bin = 0; bin < BETA_BINS; bin++) {
            double x = (bin + 0.5) / BETA_BINS;
            below[bin + 1] = below[bin] + StrictMath.pow(x, law.alpha() - 1) * StrictMath.pow(1 - x, law.beta() - 1);
        }
        return share -> {
            double target = share * below[BETA_BINS];
            int found = Arrays.binarySearch(below, target);
            int bin = -found - 2;
            double position = found >= 0 ? found : bin + (target - below[bin]) / (below[bin + 1] - below[bin]);
            return Math.max(law.floor(), law.from() + (law.maximum() - law.from()) * position / BETA_BINS);
        };
    }

    private static double polynomial(double[] coefficients, double x) {
        double value = 0;
        for (double coefficient : coefficients) {
            value = value * x + coefficient;
        }
        return value;
    }
}
