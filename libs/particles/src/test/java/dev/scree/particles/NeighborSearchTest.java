package dev.scree.particles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeighborSearchTest {
    private static final double GAP = 0.1;

    @ParameterizedTest
    @CsvSource({
        // Periods, the side of the cloud, its depth, and how far off one sphere lies.
        "0, 0, 0, 8, 8, 0",
        "8, 8, 8, 8, 8, 0",
        "8, 0, 2.3, 8, 8, 0",
        "3.4, 8, 0, 8, 0, 0",
        "0, 0, 0, 8, 8, 1e9",
        "0, 8, 0, 8, 2, -1e15",
        "400, 400, 400, 8, 8, 0",
        "0, 0, 0, 0.5, 0.5, 0"
    })
    void findsExactlyThePairsThatComparingAllFinds(
            double x, double y, double z, double side, double depth, double stray) {
        PeriodicBox box = new PeriodicBox(new Vec3(-1, 0, 1), new Vec3(x, y, z));
        int count = 400;
        double[] spheres = cloud(count, side, depth);
        spheres[0] += stray;
        spheres[2] += stray;
        NeighborSearch search = new NeighborSearch(box);
        search.sort(spheres, 4, count, GAP);
        PairList found = new PairList();
        search.pairs(0, 150, found);
        search.pairs(150, count, found);

        List<Integer> pairs = new ArrayList<>();
        for (int pair = 0; pair < found.size(); pair++) {
            int one = found.first().get(pair);
            int other = found.second().get(pair);
            int image = found.image().get(pair);
            Vec3 shift = new Vec3(box.shift(image, 0), box.shift(image, 1), box.shift(image, 2));
            assertThat(Vec3.from(search.sorted(), 4 * other)
                            .plus(shift)
                            .minus(Vec3.from(search.sorted(), 4 * one))
                            .length())
                    .isLessThan(1 + GAP);
            pairs.add(Math.min(search.order()[one], search.order()[other]) * count
                    + Math.max(search.order()[one], search.order()[other]));
        }
        Collections.sort(pairs);
        assertThat(pairs).hasSizeGreaterThan(50).isEqualTo(byComparingAll(spheres, count, box));
    }

    @Test
    void sortingTwiceChangesNothing() {
        NeighborSearch search = new NeighborSearch(new PeriodicBox(Vec3.ZERO, new Vec3(5, 0, 7)));
        search.sort(cloud(500, 20, 9), 4, 500, GAP);
        search.sort(search.sorted().clone(), 4, 500, GAP);
        assertThat(search.order()).startsWith(IntStream.range(0, 500).toArray());
    }

    private static double[] cloud(int count, double side, double depth) {
        SplittableRandom random = new SplittableRandom(1);
        double[] sizes = {side, side, depth};
        double[] spheres = new double[4 * count];
        Arrays.setAll(
                spheres, at -> at % 4 == 3 ? random.nextDouble(0.1, 0.5) : sizes[at % 4] * (random.nextDouble() - 0.5));
        return spheres;
    }

    private static List<Integer> byComparingAll(double[] spheres, int count, PeriodicBox box) {
        List<Integer> pairs = new ArrayList<>();
        for (int one = 0; one < count; one++) {
            for (int other = one + 1; other < count; other++) {
                Vec3 apart = Vec3.from(spheres, 4 * one).minus(Vec3.from(spheres, 4 * other));
                double distance = new Vec3(
                                box.nearest(0, apart.x()), box.nearest(1, apart.y()), box.nearest(2, apart.z()))
                        .length();
                if (distance < spheres[4 * one + 3] + spheres[4 * other + 3] + GAP) {
                    pairs.add(one * count + other);
                }
            }
        }
        return pairs;
    }
}
