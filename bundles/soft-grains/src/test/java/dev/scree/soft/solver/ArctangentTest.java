package dev.scree.soft.solver;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ArctangentTest {
    @Test
    void agreesWithTheLibraryAllRoundTheCircle() {
        double worst = 0;
        for (int step = -20_000; step <= 20_000; step++) {
            double sine = 3 * Math.sin(Math.PI * step / 20_000);
            double cosine = 3 * Math.cos(Math.PI * step / 20_000);
            worst = Math.max(worst, Math.abs(Arctangent.of(sine, cosine) - Math.atan2(sine, cosine)));
        }
        assertThat(worst).isLessThan(1e-15);
    }

    @Test
    void noDirectionHasNoAngle() {
        assertThat(Arctangent.of(0, 0)).isNaN();
        assertThat(Arctangent.of(Double.NaN, 1)).isNaN();
    }
}
