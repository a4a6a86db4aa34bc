package dev.scree.render;

import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.SieveCurve;
import dev.scree.api.grain.SizeLaw;
import dev.scree.geometry.Percentiles;
import dev.scree.raster.ChartAxis;
import dev.scree.raster.LineChart;
import dev.scree.raster.Picture;
import dev.scree.raster.ScaleBar;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The share of a pack that passes each sieve opening, by some weight: its mass, or its count. */
final class GradingCurve {
    private static final String SIEVE_SIZE = "sieve_size_m";
    private static final double MM_PER_M = 1e3;
    private static final List<Integer> MARKED_PERCENTS = List.of(10, 50, 90);
    private static final int MOST_CURVE_POINTS = 1000;

    private final double[] sizesM;
    private final double[] weights;
    private final double[] percents;

    private GradingCurve(GrainPack pack, ToDoubleFunction<Grain> weight) {
        List<Grain> sorted = pack.grains().stream()
                .sorted(Comparator.comparingDouble(GradingCurve::sieveSizeM))
                .toList();
        sizesM = sorted.stream().mapToDouble(GradingCurve::sieveSizeM).toArray();
        weights = sorted.stream().mapToDouble(weight).toArray();
        double total = Arrays.stream(weights).sum();
        percents = new double[sizesM.length];
        double passed = 0;
        for (int index = 0; index < percents.length; index++) {
            passed += weights[index];
            percents[index] = 100 * passed / total;
        }
    }

    static GradingCurve byMass(GrainPack pack) {
        return new GradingCurve(pack, grain -> grain.massesKg().getOrDefault(Moisture.DRY, 0.0));
    }

    /** The grading curve by mass and by count, over the sieve curve that was asked for, if any. */
    static Picture chart(GrainPack pack, SizeLaw asked) {
        GradingCurve mass = byMass(pack);
        List<SieveCurve.Sieve> sieves = asked instanceof SieveCurve curve ? curve.sieves() : List.of();
        double[] openings = sieves.stream()
                .mapToDouble(sieve -> sieve.openingM() * MM_PER_M)
                .toArray();
        DoubleSummaryStatistics range = DoubleStream.concat(
                        Arrays.stream(mass.sizesM).map(size -> size * MM_PER_M), Arrays.stream(openings))
                .summaryStatistics();
        LineChart chart = new LineChart(
                pack.name() + ": grading of " + pack.grains().size() + " grains",
                ChartAxis.logarithmic("Sieve opening (mm)", range.getMin(), range.getMax()),
                ChartAxis.linear("Percent passing", 0, 100));
        mass.draw(chart, "by mass");
        new GradingCurve(pack, grain -> 1).draw(chart, "by count");
        if (!sieves.isEmpty()) {
            chart.curve(
                    "asked for, by mass",
                    openings,
                    sieves.stream().mapToDouble(sieve -> 100 * sieve.passing()).toArray());
        }
        for (int percent : MARKED_PERCENTS) {
            chart.mark(
                    "d" + percent + " " + ScaleBar.length(mass.sizeM(percent)),
                    mass.sizeM(percent) * MM_PER_M,
                    percent);
        }
        return chart.picture();
    }

    /** The opening that this percentage passes, as the manifest gives it. */
    double sizeM(double percent) {
        return Percentiles.of(sizesM, weights, percent);
    }

    /** A staircase, since each grain passes whole or not at all. */
    private void draw(LineChart chart, String name) {
        int stride = 1 + sizesM.length / MOST_CURVE_POINTS;
        int[] steps = IntStream.range(0, sizesM.length)
                .filter(index -> index % stride == 0 || index == sizesM.length - 1)
                .toArray();
        double[] across = new double[2 * steps.length];
        double[] up = new double[across.length];
        Arrays.setAll(across, point -> sizesM[steps[point / 2]] * MM_PER_M);
        Arrays.setAll(up, point -> point == 0 ? 0 : percents[steps[(point - 1) / 2]]);
        chart.curve(name, across, up);
    }

    private static double sieveSizeM(Grain grain) {
        return grain.groundTruth().get(SIEVE_SIZE) instanceof Number size ? size.doubleValue() : grain.diameterM();
    }
}
