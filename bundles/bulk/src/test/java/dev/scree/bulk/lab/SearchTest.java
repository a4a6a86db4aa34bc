package dev.scree.bulk.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.bulk.Calibration;
import dev.scree.api.bulk.Repose;
import dev.scree.api.scene.Material;
import dev.scree.bulk.survey.HeapSurvey;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The search against laws whose answer is known, with the scatter of real heaps. */
class SearchTest {
    private static final Material GRAVEL =
            Material.builder().staticFriction(0.65).dynamicFriction(0.59).build();
    private static final Grip GRIP = new Grip(GRAVEL, 0.008);

    private record Level(double meanDeg, int count) implements Repose {
        @Override
        public double stdDeg() {
            return 0;
        }

        @Override
        public List<Heap> heaps() {
            return Collections.nCopies(count, new HeapSurvey(0, List.of()));
        }
    }

    /** From 18 degrees at the least friction to 44 at the most, and flat at the top. */
    private static double law(Material material) {
        return 14 + 30 * Math.tanh(2.5 * material.staticFriction());
    }

    private static Search search(double targetDeg, double scatterDeg) {
        return new Search(
                GRIP,
                targetDeg,
                (material, heaps, seed) -> new Level(
                        law(material)
                                + new Random(new SplittableRandom(seed).nextLong()).nextGaussian()
                                        * scatterDeg
                                        / Math.sqrt(heaps),
                        heaps));
    }

    @ParameterizedTest
    @ValueSource(doubles = {20, 26, 33, 40, 43})
    void aReachableTargetIsConfirmedOnAFreshSeedAndIsTrulyMet(double targetDeg) throws InterruptedException {
        for (long seed = 0; seed < 20_000; seed += 1000) {
            Search search = search(targetDeg, 1.3);
            assertThat(search.run(seed, 3)).isEqualTo(Calibration.Outcome.CONFIRMED);
            Calibration.Trial last = search.trials().get(search.trials().size() - 1);
            assertThat(last.isConfirmation()).isTrue();
            assertThat(search.trials()).extracting(Calibration.Trial::seed).doesNotHaveDuplicates();
            assertThat(law(last.material())).isCloseTo(targetDeg, within(2.0));
        }
    }

    @ParameterizedTest
    @CsvSource({"60, 1.5", "48, 1.5", "8, 0.05"})
    void aTargetBeyondEitherEndIsOutOfReach(double targetDeg, double friction) throws InterruptedException {
        Search search = search(targetDeg, 1.3);
        assertThat(search.run(1, 3)).isEqualTo(Calibration.Outcome.OUT_OF_REACH);
        assertThat(search.trials()).hasSizeLessThan(6).last().satisfies(trial -> assertThat(
                        trial.material().staticFriction())
                .isEqualTo(friction));
    }

    @Test
    void heapsThatNeverAgreeAreNotCalledConfirmed() throws InterruptedException {
        Search search = new Search(GRIP, 30, (material, heaps, seed) -> new Level(seed % 2 == 0 ? 33 : 27, heaps));
        assertThat(search.run(1, 3)).isEqualTo(Calibration.Outcome.UNCONFIRMED);
    }

    @Test
    void frictionAndRollingResistanceRiseTogether() {
        assertThat(GRIP.at(0).staticFriction()).isEqualTo(0.65);
        assertThat(GRIP.at(0).dynamicFriction()).isEqualTo(0.59);
        assertThat(GRIP.at(GRIP.highest()).rollingResistanceM()).isEqualTo(0.002);
        assertThat(GRIP.at(0.3).rollingResistanceM())
                .isStrictlyBetween(GRIP.at(0.1).rollingResistanceM(), 0.002);
    }
}
