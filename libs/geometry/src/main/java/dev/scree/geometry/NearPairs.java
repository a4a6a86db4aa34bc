package dev.scree.geometry;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Finds the spheres that touch, by sweeping along X. The order is kept between calls, so small moves cost little. */
public final class NearPairs {
    private final double[] radii;
    private final int[] order;
    private final double[] starts;
    private boolean sorted;

    /** Hears of two spheres that touch, the lower index first. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int first, int second);
    }

    /** A sphere with a negative radius takes no part. */
    public NearPairs(double[] radii) {
        this.radii = radii.clone();
        this.order = IntStream.range(0, radii.length)
                .filter(index -> radii[index] >= 0)
                .toArray();
        this.starts = new double[radii.length];
    }

    /** Visits each touching pair once; {@code centers} holds x, y and z of every sphere. */
    public void forEach(double[] centers, Visitor visitor) {
        sort(centers);
        for (int rank = 0; rank < order.length; rank++) {
            int first = order[rank];
            double end = centers[3 * first] + radii[first];
            for (int next = rank + 1; next < order.length && starts[order[next]] <= end; next++) {
                int second = order[next];
                double dx = centers[3 * first] - centers[3 * second];
                double dy = centers[3 * first + 1] - centers[3 * second + 1];
                double dz = centers[3 * first + 2] - centers[3 * second + 2];
                double reach = radii[first] + radii[second];
                if (dx * dx + dy * dy + dz * dz <= reach * reach) {
                    visitor.visit(Math.min(first, second), Math.max(first, second));
                }
            }
        }
    }

    private void sort(double[] centers) {
        for (int index : order) {
            starts[index] = centers[3 * index] - radii[index];
        }
        if (!sorted) {
            sorted = true;
            int[] fresh = Arrays.stream(order)
                    .boxed()
                    .sorted(Comparator.comparingDouble(index -> starts[index]))
                    .mapToInt(Integer::intValue)
                    .toArray();
            System.arraycopy(fresh, 0, order, 0, order.length);
        }
        for (int rank = 1; rank < order.length; rank++) {
            int moving = order[rank];
            int slot = rank;
            while (slot > 0 && starts[order[slot - 1]] > starts[moving]) {
                order[slot] = order[slot - 1];
                slot--;
            }
            order[slot] = moving;
        }
    }
}
