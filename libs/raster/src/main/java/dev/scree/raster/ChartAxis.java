package dev.scree.raster;

import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The range of a chart's axis, widened to round ticks. */
public record ChartAxis(String label, boolean logarithmic, List<Double> ticks) {
    private static final int LINEAR_TICKS = 5;
    private static final double FINE_DECADES = 1;
    private static final double MEDIUM_DECADES = 3;

    public ChartAxis {
        ticks = List.copyOf(ticks);
    }

    public static ChartAxis linear(String label, double low, double high) {
        double span = high > low ? high - low : Math.max(Math.abs(low), 1);
        double step = ScaleBar.roundDown(span / LINEAR_TICKS);
        double first = Math.floor(low / step);
        int steps = Math.max(1, (int) (Math.ceil(high / step) - first));
        return new ChartAxis(
                label,
                false,
                IntStream.rangeClosed(0, steps)
                        .mapToObj(index -> (first + index) * step)
                        .toList());
    }

    /** Both bounds must be above 0. */
    public static ChartAxis logarithmic(String label, double low, double high) {
        double decades = Math.log10(high / low);
        List<Double> multiples = decades < FINE_DECADES
                ? List.of(1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0)
                : decades < MEDIUM_DECADES ? List.of(1.0, 2.0, 5.0) : List.of(1.0);
        TreeSet<Double> marks = new TreeSet<>();
        for (int power = (int) Math.floor(Math.log10(low)) - 1; power <= Math.ceil(Math.log10(high)) + 1; power++) {
            for (double multiple : multiples) {
                marks.add(multiple * Math.pow(10, power));
            }
        }
        return new ChartAxis(
                label,
                true,
                List.copyOf(marks.subSet(
                        Objects.requireNonNull(marks.lower(low)),
                        true,
                        Objects.requireNonNull(marks.higher(high)),
                        true)));
    }

    /** 0 at the first tick and 1 at the last. */
    double fraction(double value) {
        double low = ticks.get(0);
        double high = ticks.get(ticks.size() - 1);
        return logarithmic ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low);
    }
}
