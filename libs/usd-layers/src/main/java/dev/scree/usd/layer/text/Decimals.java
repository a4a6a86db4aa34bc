package dev.scree.usd.layer.text;

import java.util.stream.DoubleStream;

/** Converts between numbers and decimal text, with exact short cuts for the digits that meshes are made of. */
final class Decimals {
    /** The powers of ten that a double holds exactly. */
    private static final double[] POWERS =
            DoubleStream.iterate(1, power -> power * 10).limit(23).toArray();

    private static final long LARGEST_EXACT_MANTISSA = 1L << 53;
    private static final int LARGEST_EXPONENT = 9999;
    private static final int MOST_FLOAT_DIGITS = 9;
    private static final int SAFE_FLOAT_DIGITS = 6;
    private static final int SAFE_DOUBLE_DIGITS = 15;
    private static final double SMALLEST_WITHOUT_EXPONENT = 1e-6;

    private Decimals() {}

    static double read(Scanner in) {
        int start = in.position();
        boolean negative = in.peek() == '-';
        int at = negative ? start + 1 : start;
        long mantissa = 0;
        int digits = 0;
        int point = -1;
        for (int c = in.byteAt(at); Scanner.isDigit(c) || (c == '.' && point < 0); c = in.byteAt(++at)) {
            if (c == '.') {
                point = digits;
            } else {
                mantissa = Math.min(10 * mantissa + c - '0', LARGEST_EXACT_MANTISSA);
                digits++;
            }
        }
        if (digits == 0) {
            return special(in);
        }
        int end = exponentEnd(in, at);
        int power = exponent(in, at, end) - (point < 0 ? 0 : digits - point);
        in.moveTo(end);
        if (mantissa == LARGEST_EXACT_MANTISSA || Math.abs(power) >= POWERS.length) {
            return Double.parseDouble(in.textSince(start));
        }
        double magnitude = power < 0 ? (double) mantissa / POWERS[-power] : (double) mantissa * POWERS[power];
        return negative ? -magnitude : magnitude;
    }

    /** Appends few digits that read back as the same number. */
    static void append(StringBuilder out, double value, boolean singlePrecision) {
        double magnitude = Math.abs(value);
        if (!Double.isFinite(value)) {
            out.append(Double.isNaN(value) ? "nan" : value < 0 ? "-inf" : "inf");
            return;
        }
        if (Double.doubleToRawLongBits(value) < 0) {
            out.append('-');
        }
        if (magnitude == 0) {
            out.append('0');
        } else if (magnitude < SMALLEST_WITHOUT_EXPONENT || !appendPlain(out, magnitude, singlePrecision)) {
            out.append((singlePrecision ? Float.toString((float) magnitude) : Double.toString(magnitude))
                    .replace('E', 'e'));
        }
    }

    private static boolean appendPlain(StringBuilder out, double magnitude, boolean singlePrecision) {
        int leading = (int) Math.floor(Math.log10(magnitude)) + 1;
        int fewest = (singlePrecision ? SAFE_FLOAT_DIGITS : SAFE_DOUBLE_DIGITS) - leading;
        int most = (singlePrecision ? MOST_FLOAT_DIGITS : SAFE_DOUBLE_DIGITS) - leading;
        for (int decimals = Math.max(0, fewest); decimals <= most; decimals++) {
            double mantissa = Math.rint(magnitude * POWERS[decimals]);
            double readBack = mantissa / POWERS[decimals];
            if ((singlePrecision ? (float) readBack : readBack) == magnitude) {
                appendScaled(out, (long) mantissa, decimals);
                return true;
            }
        }
        return false;
    }

    private static void appendScaled(StringBuilder out, long mantissa, int decimals) {
        long digits = mantissa;
        int places = decimals;
        for (; places > 0 && digits % 10 == 0; places--) {
            digits /= 10;
        }
        if ((double) digits < POWERS[places]) {
            out.append("0.");
            for (int place = places - 1; (double) digits < POWERS[place]; place--) {
                out.append('0');
            }
            out.append(digits);
        } else if (places > 0) {
            out.append(digits).insert(out.length() - places, '.');
        } else {
            out.append(digits);
        }
    }

    private static int exponentEnd(Scanner in, int start) {
        if (in.byteAt(start) != 'e' && in.byteAt(start) != 'E') {
            return start;
        }
        int end = in.byteAt(start + 1) == '-' || in.byteAt(start + 1) == '+' ? start + 2 : start + 1;
        if (!Scanner.isDigit(in.byteAt(end))) {
            throw in.error("a number's exponent has no digits");
        }
        while (Scanner.isDigit(in.byteAt(end))) {
            end++;
        }
        return end;
    }

    private static int exponent(Scanner in, int start, int end) {
        int exponent = 0;
        for (int at = start + 1; at < end; at++) {
            exponent = Scanner.isDigit(in.byteAt(at))
                    ? Math.min(10 * exponent + in.byteAt(at) - '0', LARGEST_EXPONENT)
                    : 0;
        }
        return in.byteAt(start + 1) == '-' ? -exponent : exponent;
    }

    private static double special(Scanner in) {
        if (in.takeWord("inf") || in.takeWord("\"inf\"")) {
            return Double.POSITIVE_INFINITY;
        }
        if (in.takeWord("-inf") || in.takeWord("\"-inf\"")) {
            return Double.NEGATIVE_INFINITY;
        }
        if (in.takeWord("nan") || in.takeWord("\"nan\"")) {
            return Double.NaN;
        }
        throw in.expected("a number");
    }
}
