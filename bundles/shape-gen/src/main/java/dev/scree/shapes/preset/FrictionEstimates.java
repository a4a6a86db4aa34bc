package dev.scree.shapes.preset;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Derives one friction coefficient from another. */
public final class FrictionEstimates {
    private static final int FEWEST_DECIMALS = 2;

    private FrictionEstimates() {}

    /** The product, to the decimals that the coefficient was given with and at least two: 0.55 times 1.1 is 0.61. */
    public static double times(double coefficient, double factor) {
        BigDecimal given = BigDecimal.valueOf(coefficient);
        return given.multiply(BigDecimal.valueOf(factor))
                .setScale(Math.max(FEWEST_DECIMALS, given.scale()), RoundingMode.HALF_UP)
                .doubleValue();
    }
}
