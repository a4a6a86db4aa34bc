package dev.scree.sand.scene;

import dev.scree.api.grain.SieveCurve;
import dev.scree.api.grain.SizeLaw;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The radii of a material's grains, as classes with their shares by count. */
final class RadiusClasses {
    private static final int CLASSES = 1000;
    private static final double DEVIATIONS = 3;

    private final double[] radii;
    private final double[] cumulative;
    private final double leftOut;

    private RadiusClasses(double[] radii, double[] weights, double leftOut) {
        this.radii = radii;
        this.leftOut = leftOut;
        cumulative = weights.clone();
        for (int index = 1; index < weights.length; index++) {
            cumulative[index] += cumulative[index - 1];
        }
    }

    static RadiusClasses uniform(double smallestDiameter, double largestDiameter) {
        return new RadiusClasses(
                classes(share -> (smallestDiameter + share * (largestDiameter - smallestDiameter)) / 2),
                classes(share -> 1),
                0);
    }

    /** Keeps the sizes around the median whose largest is at most {@code ratio} times their smallest. */
    static RadiusClasses of(SizeLaw law, double scale, double ratio) {
        if (law instanceof SizeLaw.LogNormal normal) {
            DoubleUnaryOperator deviation = share -> DEVIATIONS * (2 * share - 1);
            double[] radii = classes(share -> scale
                    * normal.medianM()
                    / 2
                    * StrictMath.pow(2, normal.sigmaPhi() * deviation.applyAsDouble(share)));
            double[] counts = classes(share -> StrictMath.exp(-StrictMath.pow(deviation.applyAsDouble(share), 2) / 2));
            return clipped(radii, counts, counts, ratio);
        }
        if (law instanceof SieveCurve curve) {
            // Each class has the same mass.
            double[] radii = classes(share -> scale * curve.openingM(share) / 2);
            return clipped(
                    radii,
                    Arrays.stream(radii)
                            .map(radius -> 1 / (radius * radius * radius))
                            .toArray(),
                    classes(share -> 1),
                    ratio);
        }
        double width = scale * ((SizeLaw.Width) law).widthM();
        return uniform(width, width);
    }

    private static RadiusClasses clipped(double[] radii, double[] counts, double[] shares, double ratio) {
        double median = radii[CLASSES / 2];
        int[] kept = IntStream.range(0, CLASSES)
                .filter(index -> Math.max(radii[index] / median, median / radii[index]) <= Math.sqrt(ratio))
                .toArray();
        return new RadiusClasses(
                pick(radii, kept),
                pick(counts, kept),
                1
                        - Arrays.stream(pick(shares, kept)).sum()
                                / Arrays.stream(shares).sum());
    }

    private static double[] pick(double[] values, int[] indices) {
        return Arrays.stream(indices).mapToDouble(index -> values[index]).toArray();
    }

    private static double[] classes(DoubleUnaryOperator ofShare) {
        double[] values = new double[CLASSES];
        for (int index = 0; index < CLASSES; index++) {
            values[index] = ofShare.applyAsDouble((index + 0.5) / CLASSES);
        }
        return values;
    }

    double smallestRadius() {
        return radii[0];
    }

    double largestRadius() {
        return radii[radii.length - 1];
    }

    double medianRadius() {
        return radiusAt(0.5);
    }

    /** The share of the law that was too fine or too coarse to keep: by mass for a sieve curve, and else by count. */
    double leftOut() {
        return leftOut;
    }

    double draw(RandomGenerator random) {
        return radiusAt(random.nextDouble());
    }

    private double radiusAt(double share) {
        int found = Arrays.binarySearch(cumulative, share * cumulative[cumulative.length - 1]);
        return radii[found < 0 ? ~found : found];
    }
}
