package dev.scree.geometry;

import java.util.stream.DoubleStream;

/** The middle of a set of measurements. */
public final class Medians {
    private Medians() {}

    /** The median of at least one value. */
    public static double of(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
    }
}
