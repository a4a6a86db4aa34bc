package dev.scree.bulk.survey;

import dev.scree.api.bulk.Repose;
import java.util.List;
import java.util.stream.DoubleStream;

/** The angle of several heaps together. */
public record Heaps(List<Repose.Heap> heaps) implements Repose {
    public Heaps {
        heaps = List.copyOf(heaps);
    }

    @Override
    public double meanDeg() {
        return slopesDeg().average().orElseThrow();
    }

    @Override
    public double stdDeg() {
        double mean = meanDeg();
        return Math.sqrt(
                slopesDeg().map(slope -> (slope - mean) * (slope - mean)).sum()
                        / (slopesDeg().count() - 1));
    }

    private DoubleStream slopesDeg() {
        return heaps.stream().flatMap(heap -> heap.sides().stream()).mapToDouble(Repose.Side::slopeDeg);
    }
}
