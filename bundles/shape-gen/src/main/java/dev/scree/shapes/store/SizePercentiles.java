package dev.scree.shapes.store;

import dev.scree.api.grain.Grain;
import dev.scree.api.grain.Moisture;
import dev.scree.geometry.Percentiles;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The sizes that 10, 50 and 90 % of the grains, or of their dry mass, are finer than. */
final class SizePercentiles {
    private static final List<Integer> PERCENTS = List.of(10, 50, 90);

    private SizePercentiles() {}

    /** By the keys of the manifest. */
    static Map<String, Object> of(List<Grain> grains, ToDoubleFunction<Grain> sizeM) {
        List<Grain> sorted =
                grains.stream().sorted(Comparator.comparingDouble(sizeM)).toList();
        double[] sizes = sorted.stream().mapToDouble(sizeM).toArray();
        Map<String, Object> grading = new LinkedHashMap<>();
        grading.put(
                "byCount",
                percentiles(sizes, sorted.stream().mapToDouble(grain -> 1).toArray()));
        grading.put(
                "byMass",
                percentiles(
                        sizes,
                        sorted.stream()
                                .mapToDouble(grain -> grain.massesKg().getOrDefault(Moisture.DRY, 0.0))
                                .toArray()));
        return grading;
    }

    private static Map<String, Double> percentiles(double[] sizes, double[] weights) {
        Map<String, Double> percentiles = new LinkedHashMap<>();
        PERCENTS.forEach(percent -> percentiles.put("d" + percent + "M", Percentiles.of(sizes, weights, percent)));
        return percentiles;
    }
}
