package dev.scree.terrain;

import dev.scree.files.Numbers;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** A measured value, and the standard deviation among its repeats or about its fit. */
record Spread(double mean, double deviation) {
    static Spread of(DoubleStream repeats) {
        DescriptiveStatistics all = new DescriptiveStatistics(repeats.toArray());
        return new Spread(all.getMean(), all.getStandardDeviation());
    }

    String describe(String unit) {
        return (Numbers.brief(mean) + " +- " + Numbers.significant(deviation, 2) + " " + unit).strip();
    }
}
