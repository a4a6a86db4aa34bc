package dev.scree.usd.layer;

/** IEEE 754 half precision, which Java 17 lacks. */
public final class Halves {
    private static final int SIGN = 0x8000;
    private static final int INFINITY = 0x7C00;
    private static final int NAN = 0x7E00;
    private static final int FRACTION_BITS = 10;
    private static final int MIN_EXPONENT = -14;

    private Halves() {}

    public static float toFloat(int bits) {
        int magnitude = bits & (SIGN - 1);
        float value;
        if (magnitude >= INFINITY) {
            value = magnitude == INFINITY ? Float.POSITIVE_INFINITY : Float.NaN;
        } else {
            int binade = Math.max(0, (magnitude >> FRACTION_BITS) - 1);
            value = Math.scalb((float) (magnitude - (binade << FRACTION_BITS)), binade + MIN_EXPONENT - FRACTION_BITS);
        }
        return (bits & SIGN) == 0 ? value : -value;
    }

    /** The bits of the nearest half; ties go to the even one. */
    public static int toBits(float value) {
        if (Float.isNaN(value)) {
            return NAN;
        }
        int exponent = Math.max(MIN_EXPONENT, Math.getExponent(value));
        double steps = Math.rint(Math.scalb((double) Math.abs(value), FRACTION_BITS - exponent));
        int magnitude = (int) Math.min(INFINITY, ((exponent - MIN_EXPONENT) << FRACTION_BITS) + steps);
        return (Float.floatToRawIntBits(value) < 0 ? SIGN : 0) | magnitude;
    }
}
