package dev.scree.api.grain;

import dev.scree.api.internal.Require;
import java.util.List;

/**
 * The share of the mass that passes each square opening. Between sieves it is linear in the opening's logarithm. Mass
 * beyond the finest or the coarsest sieve reaches to the next of the standard series, a factor of the root of 2 away.
 *
 * @param sieves at least two, finest first
 */
public record SieveCurve(List<Sieve> sieves) implements SizeLaw {
    private static final double SERIES_STEP = Math.sqrt(2);

    public SieveCurve {
        sieves = List.copyOf(sieves);
        Require.that(sieves.size() >= 2, "a sieve curve needs at least 2 sieves");
        for (int i = 1; i < sieves.size(); i++) {
            Sieve finer = sieves.get(i - 1);
            Sieve coarser = sieves.get(i);
            Require.that(
                    finer.openingM < coarser.openingM && finer.passing <= coarser.passing,
                    "a sieve curve must rise from its finest sieve to its coarsest");
        }
    }

    /** The sieve size that a share of the mass, from 0 to 1, is finer than. */
    public double openingM(double passing) {
        Sieve finer = new Sieve(sieves.get(0).openingM / SERIES_STEP, 0);
        for (Sieve coarser : sieves) {
            if (coarser.passing >= passing && coarser.passing > 0) {
                return between(finer, coarser, passing);
            }
            finer = coarser;
        }
        return between(finer, new Sieve(finer.openingM * SERIES_STEP, 1), passing);
    }

    private static double between(Sieve finer, Sieve coarser, double passing) {
        double part = (passing - finer.passing) / (coarser.passing - finer.passing);
        return finer.openingM * StrictMath.pow(coarser.openingM / finer.openingM, part);
    }

    /** One point of the curve; {@code passing} is a share of the mass, from 0 to 1. */
    public record Sieve(double openingM, double passing) {
        public Sieve {
            if (!(openingM > 0 && passing >= 0 && passing <= 1)) {
                throw new IllegalArgumentException("a sieve needs an opening above 0 and a share from 0 to 1, but had "
                        + openingM + " and " + passing);
            }
        }
    }
}
