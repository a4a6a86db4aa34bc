package dev.scree.studio.live;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PacerTest {
    private static final double STEP = 1.0 / 1024;
    private final Pacer pacer = new Pacer();

    @Test
    void aFastSceneKeepsToTheClock() {
        long steps = 0;
        for (int tick = 1; tick <= 64; tick++) {
            long due = pacer.stepsDue(tick / 64.0, STEP);
            pacer.advanced(tick / 64.0, due * STEP);
            steps += due;
        }
        assertThat(steps).isEqualTo(1024);
        assertThat(pacer.pace()).isEqualTo(1);
    }

    @Test
    void aSlowSceneReportsItsPaceAndBuildsUpNoDebt() {
        for (int tick = 1; tick <= 640; tick++) {
            pacer.stepsDue(tick / 64.0, STEP);
            pacer.advanced(tick / 64.0, 4 * STEP);
        }
        assertThat(pacer.pace()).isEqualTo(0.25);
        assertThat(pacer.stepsDue(10, STEP) * STEP).isLessThan(0.11);
    }

    @Test
    void aStepLongerThanASliceStillComesDue() {
        assertThat(pacer.stepsDue(1, 2)).isZero();
        assertThat(pacer.stepsDue(2, 2)).isOne();
    }
}
