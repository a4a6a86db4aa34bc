package dev.scree.checks;

import dev.scree.files.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The step at which a fast, thin body no longer passes through what it hits. */
public final class Tunnelling {
    /** MuJoCo's soft contact, at a time constant of two steps, lets a body sink about as far again as a step carries it. */
    private static final double THICKNESS_PER_STEP = 0.25;

    private Tunnelling() {}

    /** The start of a sentence of advice. The rate is rounded up to two digits. */
    public static String cure(double thicknessM, double speedMps) {
        double rate = new BigDecimal(speedMps / (THICKNESS_PER_STEP * thicknessM))
                .round(new MathContext(2, RoundingMode.UP))
                .doubleValue();
        return "Use a step of at most " + Numbers.brief(1 / rate) + " s (" + Math.round(rate)
                + " Hz), in MuJoCo with a solref time constant of " + Numbers.brief(2 / rate) + " s";
    }
}
