package dev.scree.sand.run;

import dev.scree.geometry.Medians;
import dev.scree.sand.solver.SphereArray;
import dev.scree.sand.wind.Region;
import dev.scree.sand.wind.Up;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** The height of the sand's surface. */
final class SandLevel {
    /** In mean radii. A narrower column would look down into the pores. */
    private static final double COLUMN_WIDTH = 3;

    private SandLevel() {}

    /** The median top of the columns of grains beside a region, or of all if none are. With no grains, it is the region's bottom. */
    static double beside(Region tool, SphereArray grains, Up up) {
        double width = COLUMN_WIDTH
                * IntStream.range(0, grains.count())
                        .mapToDouble(grains::radius)
                        .average()
                        .orElse(0);
        Map<Long, Double> outside = new HashMap<>();
        Map<Long, Double> all = new HashMap<>();
        for (int slot = 0; slot < grains.count(); slot++) {
            long column = 0;
            boolean covered = true;
            for (int axis : new int[] {0, up.across()}) {
                double cell = Math.floor(grains.coordinate(slot, axis) / width);
                column = column * 1_000_003 + (long) cell;
                covered &= (cell + 1) * width > tool.min().get(axis)
                        && cell * width < tool.max().get(axis);
            }
            (covered ? all : outside)
                    .merge(column, grains.coordinate(slot, up.axis()) + grains.radius(slot), Math::max);
        }
        // A few strays are no surface.
        if (outside.size() < all.size() / 8 + 1) {
            outside.putAll(all);
        }
        return outside.isEmpty()
                ? tool.min().get(up.axis())
                : Medians.of(outside.values().stream().mapToDouble(Double::doubleValue));
    }
}
