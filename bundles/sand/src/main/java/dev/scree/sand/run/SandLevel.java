package dev.scree.sand.run;

import dev.scree.sand.solver.SphereArray;
import dev.scree.sand.wind.Up;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.IntToLongFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The height that the sand's surface would have if it were levelled. Ruts and the heaps beside them leave it as it was. */
final class SandLevel {
    /** In mean radii. A narrower column would look down into the pores. */
    private static final double COLUMN_WIDTH = 3;

    /** In the largest radii. What lies above such a gap is in flight, or is carried. */
    private static final double WIDEST_GAP = 5;

    private SandLevel() {}

    /** The mean top of the stacks that stand in the columns of a grid. Empty when there are no grains. */
    static OptionalDouble of(SphereArray grains, Up up) {
        DoubleSummaryStatistics radii =
                IntStream.range(0, grains.count()).mapToDouble(grains::radius).summaryStatistics();
        IntToLongFunction x = columns(grains, 0, COLUMN_WIDTH * radii.getAverage());
        IntToLongFunction across = columns(grains, up.across(), COLUMN_WIDTH * radii.getAverage());
        Map<Long, DoubleStream.Builder> tops = new LinkedHashMap<>();
        for (int slot = 0; slot < grains.count(); slot++) {
            tops.computeIfAbsent(
                            1_000_003 * x.applyAsLong(slot) + across.applyAsLong(slot),
                            column -> DoubleStream.builder())
                    .add(grains.coordinate(slot, up.axis()) + grains.radius(slot));
        }
        return tops.values().stream()
                .mapToDouble(column -> topOfStack(column.build().sorted().toArray(), WIDEST_GAP * radii.getMax()))
                .sorted()
                .average();
    }

    /** A whole number of columns spans the grains, so that none at a wall is a sliver. */
    private static IntToLongFunction columns(SphereArray grains, int axis, double width) {
        DoubleSummaryStatistics span = IntStream.range(0, grains.count())
                .mapToDouble(slot -> grains.coordinate(slot, axis))
                .summaryStatistics();
        double length = span.getMax() - span.getMin() + 1e-3 * width;
        double perMeter = Math.max(1, Math.floor(length / width)) / length;
        return slot -> (long) ((grains.coordinate(slot, axis) - span.getMin()) * perMeter);
    }

    private static double topOfStack(double[] tops, double gap) {
        int last = 0;
        while (last + 1 < tops.length && tops[last + 1] - tops[last] < gap) {
            last++;
        }
        return tops[last];
    }
}
