package dev.scree.shapes.store;

import dev.scree.api.grain.Grain;
import dev.scree.api.grain.Moisture;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The sizes that 10, 50 and 90 % of the grains, or of their dry mass, are finer than. */
final class Grading {
    private static final List<Integer> PERCENTS = List.of(10, 50, 90);

    private Grading() {}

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
        double total = Arrays.stream(weights).sum();
        Map<String, Double> percentiles = new LinkedHashMap<>();
        PERCENTS.forEach(
                percent -> percentiles.put("d" + percent + "M", sizeAt(sizes, weights, total * percent / 100)));
        return percentiles;
    }

    /** Each grain stands at the middle of its own weight, and sizes are interpolated between grains. */
    private static double sizeAt(double[] sizes, double[] weights, double target) {
        double middle = weights[0] / 2;
        for (int i = 1; i < sizes.length; i++) {
            double step = (weights[i - 1] + weights[i]) / 2;
            if (target <= middle + step) {
                return sizes[i - 1] + (sizes[i] - sizes[i - 1]) * Math.max(0, target - middle) / step;
            }
            middle += step;
        }
        return sizes[sizes.length - 1];
    }
}
