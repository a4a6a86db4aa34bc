package dev.scree.geometry;

import java.util.Arrays;

/** The value below which a share of some weighted measurements lies. */
public final class Percentiles {
    private Percentiles() {}

    /** Each of at least one value stands at the middle of its own weight, and those between are interpolated. */
    public static double of(double[] ascending, double[] weights, double percent) {
        double target = Arrays.stream(weights).sum() * percent / 100;
        double middle = weights[0] / 2;
        for (int i = 1; i < ascending.length; i++) {
            double step = (weights[i - 1] + weights[i]) / 2;
            if (target <= middle + step) {
                return ascending[i - 1] + (ascending[i] - ascending[i - 1]) * Math.max(0, target - middle) / step;
            }
            middle += step;
        }
        return ascending[ascending.length - 1];
    }
}
