package dev.scree.usd.layer;

import java.util.List;
import java.util.Map;

/** Converts between the Java form of a value and the uniform forms that the encodings work on. */
public final class TypedValues {
    private TypedValues() {}

    /** A single element: boxed if Java has its type, and otherwise a {@link Numeric}. */
    public static Object scalar(ValueType type, Object components) {
        return switch (type) {
            case BOOL -> ((int[]) components)[0] != 0;
            case INT -> ((int[]) components)[0];
            case INT64 -> ((long[]) components)[0];
            case FLOAT -> ((float[]) components)[0];
            case DOUBLE -> ((double[]) components)[0];
            default -> Numeric.of(type, false, components);
        };
    }

    /** A single string, token, asset path or path expression. */
    public static Object text(ValueType type, String text) {
        return switch (type) {
            case STRING -> text;
            case TOKEN -> new Token(text);
            case ASSET -> new AssetPath(text);
            default -> new Texts(type, false, List.of(text));
        };
    }

    /** Turns any number into a {@link Numeric} and any text into {@link Texts}; other values stay as they are. */
    public static Object widen(Object value) {
        if (value instanceof Float number) {
            return Numeric.of(ValueType.FLOAT, false, new float[] {number});
        }
        if (value instanceof Double number) {
            return Numeric.of(ValueType.DOUBLE, false, new double[] {number});
        }
        if (value instanceof Integer number) {
            return Numeric.of(ValueType.INT, false, new int[] {number});
        }
        if (value instanceof Long number) {
            return Numeric.of(ValueType.INT64, false, new long[] {number});
        }
        if (value instanceof Boolean flag) {
            return Numeric.of(ValueType.BOOL, false, new int[] {flag ? 1 : 0});
        }
        if (value instanceof String text) {
            return new Texts(ValueType.STRING, false, List.of(text));
        }
        if (value instanceof Token token) {
            return new Texts(ValueType.TOKEN, false, List.of(token.text()));
        }
        return value instanceof AssetPath asset ? new Texts(ValueType.ASSET, false, List.of(asset.path())) : value;
    }

    /** The name of a value's type, such as {@code float3[]} or {@code dictionary}. */
    public static String typeName(Object original) {
        Object value = widen(original);
        if (value instanceof Numeric numeric) {
            return numeric.isArray()
                    ? numeric.type().usdName() + "[]"
                    : numeric.type().usdName();
        }
        if (value instanceof Texts texts) {
            return texts.isArray()
                    ? texts.type().usdName() + "[]"
                    : texts.type().usdName();
        }
        if (value instanceof Map<?, ?>) {
            return "dictionary";
        }
        throw unwritable(value);
    }

    /** An array of zeros, of the kind that {@link Numeric#of} takes for this type. */
    public static Object newComponents(ValueType type, int length) {
        return switch (type.scalar()) {
            case HALF, FLOAT -> new float[length];
            case DOUBLE -> new double[length];
            case UINT, INT64, UINT64 -> new long[length];
            case BOOL, UCHAR, INT, TEXT -> new int[length];
        };
    }

    /** Stores one component in an array from {@link #newComponents}. */
    public static void setComponent(Object components, int index, double value) {
        if (components instanceof float[] floats) {
            floats[index] = (float) value;
        } else if (components instanceof double[] doubles) {
            doubles[index] = value;
        } else if (components instanceof int[] ints) {
            ints[index] = (int) value;
        } else {
            ((long[]) components)[index] = (long) value;
        }
    }

    /** The error for a value that no encoding can hold. */
    public static IllegalArgumentException unwritable(Object value) {
        return new IllegalArgumentException(
                "a layer cannot store " + value + " (" + value.getClass().getSimpleName() + ")");
    }
}
