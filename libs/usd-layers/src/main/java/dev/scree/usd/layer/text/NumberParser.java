package dev.scree.usd.layer.text;

import dev.scree.usd.layer.Halves;
import dev.scree.usd.layer.Limits;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.TypedValues;
import dev.scree.usd.layer.ValueType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Set;

/** Parses numbers, tuples, matrices and their arrays. */
final class NumberParser {
    private static final int LONGEST_EAGER_TEXT = 1024;
    private static final double LARGEST_EXACT_WHOLE = 0x1p52;
    private static final int LONGEST_WHOLE_TEXT = 21;
    private static final Set<String> TRUE_WORDS = Set.of("true", "yes", "on", "1");
    private static final Set<String> FALSE_WORDS = Set.of("false", "no", "off", "0");

    private NumberParser() {}

    static Object scalar(Scanner in, ValueType type) {
        Object components = TypedValues.newComponents(type, type.width());
        element(in, type, components, 0);
        return TypedValues.scalar(type, components);
    }

    /** A long array that looks regular is only counted now, and parsed when it is asked for. */
    static Numeric array(Scanner in, ValueType type) {
        int start = in.position();
        if (in.peek() != '[') {
            throw in.expected("'['");
        }
        ArraySurvey survey = ArraySurvey.of(in, type);
        if (survey.regular() && survey.end() - start > LONGEST_EAGER_TEXT) {
            requireAllowed(in, type, survey.size());
            in.moveTo(survey.end());
            return Numeric.lazyArray(type, survey.size(), () -> elements(in.at(start), type, survey.size()));
        }
        return Numeric.of(type, true, elements(in, type, survey.regular() ? survey.size() : 0));
    }

    /** A whole number in the range of a type; as in OpenUSD, a fraction is cut off. */
    static long whole(Scanner in, ValueType.Scalar type) {
        int start = in.position();
        double value = Decimals.read(in);
        boolean signed = type == ValueType.Scalar.INT || type == ValueType.Scalar.INT64;
        int bits = Byte.SIZE * type.bytes() - (signed ? 1 : 0);
        if (Math.abs(value) < LARGEST_EXACT_WHOLE) {
            long whole = (long) value;
            if ((signed || whole >= 0) && Long.SIZE - Long.numberOfLeadingZeros(whole < 0 ? ~whole : whole) <= bits) {
                return whole;
            }
        } else if (Double.isFinite(value)) {
            String text = in.textSince(start);
            BigInteger whole =
                    (text.length() <= LONGEST_WHOLE_TEXT ? new BigDecimal(text) : new BigDecimal(value)).toBigInteger();
            if ((signed || whole.signum() >= 0) && whole.bitLength() <= bits) {
                return whole.longValue();
            }
        }
        throw in.errorAt(start, "a number is out of the range of " + type.name().toLowerCase(Locale.ROOT));
    }

    private static Object elements(Scanner in, ValueType type, int expectedSize) {
        int capacity = expectedSize;
        Object components = TypedValues.newComponents(type, capacity * type.width());
        int size = 0;
        for (in.expect('['); !in.take(']'); in.endItem(']')) {
            if (size == capacity) {
                capacity = requireAllowed(in, type, 2 * size + 1);
                components = resized(type, components, size, capacity);
            }
            element(in, type, components, size++ * type.width());
        }
        return size == capacity ? components : resized(type, components, size, size);
    }

    private static int requireAllowed(Scanner in, ValueType type, int size) {
        if ((long) size * type.width() * Math.max(Integer.BYTES, type.scalar().bytes()) > Limits.MAX_ARRAY_BYTES) {
            throw in.error("an array is larger than the limit of " + (Limits.MAX_ARRAY_BYTES >> 20) + " MiB");
        }
        return size;
    }

    private static Object resized(ValueType type, Object components, int size, int capacity) {
        Object resized = TypedValues.newComponents(type, capacity * type.width());
        System.arraycopy(components, 0, resized, 0, size * type.width());
        return resized;
    }

    private static void element(Scanner in, ValueType type, Object components, int at) {
        int rows = type.matrixRows();
        if (type.width() == 1) {
            component(in, type, components, at);
        } else if (rows == 0) {
            tuple(in, type, components, at, type.width());
        } else {
            in.expect('(');
            for (int row = 0; row < rows; row++) {
                tuple(in, type, components, at + row * rows, rows);
                in.endItem(')');
            }
            in.expect(')');
        }
    }

    private static void tuple(Scanner in, ValueType type, Object components, int at, int length) {
        in.expect('(');
        int count = 0;
        for (; count < length && in.peek() != ')'; count++) {
            component(in, type, components, at + count);
            in.endItem(')');
        }
        if (count < length || !in.take(')')) {
            throw in.error("a " + type.usdName() + " needs " + length + " numbers between ( and )");
        }
    }

    private static void component(Scanner in, ValueType type, Object components, int at) {
        switch (type.scalar()) {
            case FLOAT -> ((float[]) components)[at] = (float) Decimals.read(in);
            case DOUBLE -> ((double[]) components)[at] = Decimals.read(in);
            case HALF -> ((float[]) components)[at] = Halves.toFloat(Halves.toBits((float) Decimals.read(in)));
            case BOOL -> ((int[]) components)[at] = truth(in) ? 1 : 0;
            case UINT, INT64, UINT64 -> ((long[]) components)[at] = whole(in, type.scalar());
            default -> ((int[]) components)[at] = (int) whole(in, type.scalar());
        }
    }

    private static boolean truth(Scanner in) {
        if (!in.atWord() && !in.atString()) {
            return Decimals.read(in) != 0;
        }
        int start = in.position();
        String word = (in.atString() ? in.string() : in.word("true or false")).toLowerCase(Locale.ROOT);
        if (!TRUE_WORDS.contains(word) && !FALSE_WORDS.contains(word)) {
            throw in.errorAt(start, "expected true or false");
        }
        return TRUE_WORDS.contains(word);
    }
}
