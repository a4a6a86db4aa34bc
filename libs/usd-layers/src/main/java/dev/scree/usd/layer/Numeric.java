package dev.scree.usd.layer;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A vector, quaternion, matrix, unusual scalar, or an array of any numeric type, as one flat run of components.
 *
 * <p>Quaternions are (w, x, y, z), as in usda; matrices are row after row. The accessors convert as needed and may hand
 * out the stored array, which callers must not change. A lazy value is produced anew on each call: keep the result.
 */
public final class Numeric {
    private final ValueType type;
    private final boolean isArray;
    private final int size;
    private final Object data;

    private Numeric(ValueType type, boolean isArray, int size, Object data) {
        this.type = type;
        this.isArray = isArray;
        this.size = size;
        this.data = data;
    }

    /**
     * Wraps components without copying them.
     *
     * @param components a {@code float[]} for half and float types, a {@code double[]} for double types, a {@code long[]}
     * for uint, int64 and uint64, and an {@code int[]} for the rest
     */
    public static Numeric of(ValueType type, boolean isArray, Object components) {
        int length = java.lang.reflect.Array.getLength(components);
        if (isArray ? length % type.width() != 0 : length != type.width()) {
            throw new IllegalArgumentException(
                    length + " components make no " + type.usdName() + (isArray ? "[]" : ""));
        }
        return new Numeric(type, isArray, length / type.width(), components);
    }

    /** An array of {@code size} elements whose components, typed as for {@link #of}, are produced when asked for. */
    public static Numeric lazyArray(ValueType type, int size, Supplier<?> components) {
        return new Numeric(type, true, size, components);
    }

    public ValueType type() {
        return type;
    }

    public boolean isArray() {
        return isArray;
    }

    /** The number of elements, known without decoding; 1 unless this is an array. */
    public int size() {
        return size;
    }

    /** The components in the array type that {@link #of} names. */
    public Object components() {
        return data instanceof Supplier<?> lazy ? lazy.get() : data;
    }

    public double[] doubles() {
        Object stored = components();
        if (stored instanceof double[] doubles) {
            return doubles;
        }
        double[] result = new double[size * type.width()];
        if (stored instanceof float[] floats) {
            for (int i = 0; i < result.length; i++) {
                result[i] = floats[i];
            }
        } else if (stored instanceof int[] ints) {
            Arrays.setAll(result, i -> ints[i]);
        } else {
            Arrays.setAll(result, i -> (double) ((long[]) stored)[i]);
        }
        return result;
    }

    public float[] floats() {
        if (type.scalar() == ValueType.Scalar.FLOAT || type.scalar() == ValueType.Scalar.HALF) {
            return (float[]) components();
        }
        double[] doubles = doubles();
        float[] result = new float[doubles.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = (float) doubles[i];
        }
        return result;
    }

    /** Values beyond the range of an int become its nearest end. */
    public int[] ints() {
        if (type.scalar() == ValueType.Scalar.INT) {
            return (int[]) components();
        }
        return Arrays.stream(doubles()).mapToInt(value -> (int) value).toArray();
    }

    public long[] longs() {
        return components() instanceof long[] longs
                ? longs
                : Arrays.stream(doubles()).mapToLong(value -> (long) value).toArray();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Numeric that
                        && type == that.type
                        && isArray == that.isArray
                        && size == that.size
                        && Objects.deepEquals(components(), that.components()));
    }

    @Override
    public int hashCode() {
        return 31 * type.crateCode() + Arrays.deepHashCode(new Object[] {components()});
    }

    @Override
    public String toString() {
        return type.usdName() + (isArray ? "[" + size + "]" : Arrays.toString(doubles()));
    }
}
