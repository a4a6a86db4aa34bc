package dev.scree.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class NearPairsTest {
    @Test
    void findsThePairsThatTestingAllPairsFindsAsSpheresMove() {
        SplittableRandom random = new SplittableRandom(3);
        double[] radii = random.doubles(120, -0.01, 0.1).toArray();
        NearPairs near = new NearPairs(radii);
        for (int move = 0; move < 5; move++) {
            double[] centers = random.doubles(3L * radii.length).toArray();
            List<List<Integer>> expected = new ArrayList<>();
            for (int a = 0; a < radii.length; a++) {
                for (int b = a + 1; b < radii.length; b++) {
                    double distance = Vec3.from(centers, 3 * a)
                            .minus(Vec3.from(centers, 3 * b))
                            .length();
                    if (radii[a] >= 0 && radii[b] >= 0 && distance <= radii[a] + radii[b]) {
                        expected.add(List.of(a, b));
                    }
                }
            }
            List<List<Integer>> found = new ArrayList<>();
            near.forEach(centers, (a, b) -> found.add(List.of(a, b)));
            assertThat(found).isNotEmpty().containsExactlyInAnyOrderElementsOf(expected);
        }
    }
}
