package dev.scree.shapes.pack;

import dev.scree.api.grain.SieveCurve;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Gives grains sieve sizes so that sieving them returns a curve. The grains are stacked along the curve's mass axis,
 * coarsest first, each centred on the curve and as tall as its own mass. So the curve is missed by at most half a grain.
 */
final class SieveFit {
    /** The share of the mass by which a curve may be missed without a warning. */
    static final double TOLERANCE = 0.03;

    private static final int TOTAL_HALVINGS = 32;
    private static final int GRAIN_HALVINGS = 24;
    /** A grain's place is found to this share of its own mass. */
    private static final double GRAIN_PRECISION = 1e-3;

    private static final int CURVE_SAMPLES = 4096;

    private final SieveCurve curve;
    /** For each grain, its nominal diameter over its sieve size, cubed. Times a sieve size cubed, it stands for mass. */
    private final double[] bulks;

    private final double[] sizes;

    SieveFit(SieveCurve curve, double[] bulks) {
        this.curve = curve;
        this.bulks = bulks;
        sizes = new double[bulks.length];
        double bulk = Arrays.stream(bulks).sum();
        double low = bulk * cube(curve.openingM(0));
        double high = bulk * cube(curve.openingM(1));
        for (int halving = 0; halving < TOTAL_HALVINGS; halving++) {
            double total = Math.sqrt(low * high);
            if (stack(total) < 0) {
                low = total;
            } else {
                high = total;
            }
        }
        stack(high);
    }

    double sieveSizeM(int grain) {
        return sizes[grain];
    }

    /** The largest miss over the curve's own sieves, as a share of the mass. */
    double error() {
        double total = massPassing(Double.POSITIVE_INFINITY);
        return curve.sieves().stream()
                .mapToDouble(sieve -> Math.abs(massPassing(sieve.openingM()) / total - sieve.passing()))
                .max()
                .orElse(0);
    }

    /** A count at which half of the heaviest possible grain is within the tolerance, rounded up to two digits. */
    double grainsNeeded() {
        double grainsPerMass = IntStream.range(0, CURVE_SAMPLES)
                        .mapToDouble(i -> 1 / cube(curve.openingM((i + 0.5) / CURVE_SAMPLES)))
                        .average()
                        .orElseThrow()
                / Arrays.stream(bulks).average().orElseThrow();
        double heaviest = Arrays.stream(bulks).max().orElseThrow() * cube(curve.openingM(1));
        double needed = Math.max(grainsPerMass * heaviest / (2 * TOLERANCE), bulks.length + 1);
        return BigDecimal.valueOf(Math.ceil(needed))
                .round(new MathContext(2, RoundingMode.UP))
                .doubleValue();
    }

    private double massPassing(double openingM) {
        return IntStream.range(0, sizes.length)
                .filter(i -> sizes[i] <= openingM)
                .mapToDouble(i -> bulks[i] * cube(sizes[i]))
                .sum();
    }

    /** Sizes the grains for a guess at their total mass, and returns the share of it that they leave unfilled. */
    private double stack(double total) {
        double top = 1;
        for (int grain = 0; grain < sizes.length; grain++) {
            sizes[grain] = sizeUnder(top, bulks[grain] / total);
            top -= bulks[grain] / total * cube(sizes[grain]);
        }
        return top;
    }

    /** The size on the curve whose grain, centred there, just reaches {@code top}. */
    private double sizeUnder(double top, double sharePerCube) {
        double high = Math.max(top, 0);
        double low = Math.max(top - sharePerCube * cube(curve.openingM(high)) / 2, 0);
        // For all but the heaviest grains, the lower bound is near enough.
        double place = low;
        double size = curve.openingM(place);
        for (int halving = 0; halving < GRAIN_HALVINGS && low < high; halving++) {
            double share = sharePerCube * cube(size);
            double excess = place + share / 2 - top;
            if (Math.abs(excess) <= GRAIN_PRECISION * share) {
                break;
            }
            if (excess > 0) {
                high = place;
            } else {
                low = place;
            }
            place = (low + high) / 2;
            size = curve.openingM(place);
        }
        return size;
    }

    private static double cube(double length) {
        return length * length * length;
    }
}
