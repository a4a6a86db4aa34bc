package dev.scree.files;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.regex.Pattern;

/** Numbers as people read them, the same in every locale. */
public final class Numbers {
    private static final Pattern PLAIN = Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?+");

    private static final int USUAL_DIGITS = 3;

    private Numbers() {}

    /** A finite number as programs write it, with a decimal point; empty for any other text. */
    public static Optional<Double> plain(String text) {
        return Optional.of(text.strip())
                .filter(PLAIN.asMatchPredicate())
                .map(Double::valueOf)
                .filter(Double::isFinite);
    }

    /** Three significant digits, with no trailing zeros. */
    public static String brief(double value) {
        return significant(value, USUAL_DIGITS);
    }

    /** Rounds to significant digits, keeping all whole digits; very small and very large values get an exponent. */
    public static String significant(double value, int digits) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        double size = Math.abs(value);
        if (size >= Math.pow(10, digits) && size < 1e9) {
            return Long.toString(Math.round(value));
        }
        BigDecimal rounded =
                BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros();
        if (size == 0 || (size >= 1e-4 && size < 1e9)) {
            return rounded.toPlainString();
        }
        int exponent = rounded.precision() - rounded.scale() - 1;
        return rounded.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
    }

    /** Words inclusive bounds, such as "from 0 to 1" or "of 0 or more". */
    public static String range(double minimum, double maximum) {
        return maximum >= Double.MAX_VALUE
                ? "of " + brief(minimum) + " or more"
                : "from " + brief(minimum) + " to " + brief(maximum);
    }
}
