package dev.scree.usd.layer.crate;

import dev.scree.usd.layer.Halves;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.TypedValues;
import dev.scree.usd.layer.ValueType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Reads numbers, vectors, matrices and their arrays. It holds no state, so lazy arrays may be read on any thread. */
final class NumberReader {
    private static final int LONGEST_EAGER_ARRAY = 16;
    private static final int AS_INTEGERS = 'i';
    private static final int AS_TABLE = 't';

    private NumberReader() {}

    static Object scalar(Cursor file, ValueType type, long rep) {
        Object components =
                Rep.has(rep, Rep.INLINED) ? inlined(file, type, (int) rep) : plain(file.at(Rep.payload(rep)), type, 1);
        return TypedValues.scalar(type, components);
    }

    /** @param in stands at the first element */
    static Numeric array(Cursor in, ValueType type, long claimedSize, boolean flaggedCompressed) {
        int elementBytes = type.width() * type.scalar().bytes();
        boolean compressed = flaggedCompressed && claimedSize >= Crate.SHORTEST_COMPRESSED_ARRAY;
        if (!compressed) {
            in.fitting(claimedSize, elementBytes);
        }
        int size = in.allowed(claimedSize, Math.max(elementBytes, type.width() * Integer.BYTES));
        if (compressed) {
            return Numeric.lazyArray(type, size, () -> compressed(in.fork(), type, size));
        }
        return size <= LONGEST_EAGER_ARRAY
                ? Numeric.of(type, true, plain(in, type, size))
                : Numeric.lazyArray(type, size, () -> plain(in.fork(), type, size));
    }

    private static Object inlined(Cursor file, ValueType type, int bits) {
        if (type.width() * type.scalar().bytes() <= Integer.BYTES && type != ValueType.FLOAT) {
            return decode(
                    ByteBuffer.allocate(Integer.BYTES)
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .putInt(0, bits),
                    type,
                    1);
        }
        Object components = TypedValues.newComponents(type, type.width());
        if (type.width() == 1) {
            TypedValues.setComponent(
                    components,
                    0,
                    switch (type.scalar()) {
                        case INT64 -> (double) bits;
                        case UINT64 -> (double) Integer.toUnsignedLong(bits);
                        default -> (double) Float.intBitsToFloat(bits);
                    });
            return components;
        }
        // A vector of small whole numbers, or a diagonal matrix of them, takes one signed byte for each.
        file.require(!type.isQuaternion(), "a quaternion is marked as inlined");
        int rows = type.matrixRows();
        for (int i = 0; i < (rows > 0 ? rows : type.width()); i++) {
            TypedValues.setComponent(components, i * (rows + 1), (byte) (bits >> (Byte.SIZE * i)));
        }
        return components;
    }

    private static Object plain(Cursor in, ValueType type, int size) {
        Object components = decode(in.take(size * type.width() * type.scalar().bytes()), type, size);
        return type.isQuaternion() ? Quaternions.realFirst(components) : components;
    }

    private static Object decode(ByteBuffer bytes, ValueType type, int size) {
        int length = size * type.width();
        Object components = TypedValues.newComponents(type, length);
        switch (type.scalar()) {
            case FLOAT -> bytes.asFloatBuffer().get((float[]) components);
            case DOUBLE -> bytes.asDoubleBuffer().get((double[]) components);
            case INT -> bytes.asIntBuffer().get((int[]) components);
            case INT64, UINT64 -> bytes.asLongBuffer().get((long[]) components);
            case UINT ->
                Arrays.setAll((long[]) components, i -> Integer.toUnsignedLong(bytes.getInt(i * Integer.BYTES)));
            case HALF -> {
                for (int i = 0; i < length; i++) {
                    ((float[]) components)[i] = Halves.toFloat(bytes.getShort(i * Short.BYTES));
                }
            }
            default -> Arrays.setAll((int[]) components, i -> Byte.toUnsignedInt(bytes.get(i)));
        }
        return components;
    }

    private static Object compressed(Cursor in, ValueType type, int size) {
        return switch (type) {
            case INT -> IntegerCoding.readInts(in, size);
            case UINT ->
                Arrays.stream(IntegerCoding.readInts(in, size))
                        .mapToLong(Integer::toUnsignedLong)
                        .toArray();
            case INT64, UINT64 -> IntegerCoding.readLongs(in, size);
            case HALF, FLOAT, DOUBLE -> compressedReals(in, type, size);
            default -> throw in.damaged("an array of " + type.usdName() + " is marked as compressed");
        };
    }

    private static Object compressedReals(Cursor in, ValueType type, int size) {
        int method = in.uint8();
        in.require(method == AS_INTEGERS || method == AS_TABLE, "an array has an unknown compression");
        double[] table = method == AS_TABLE
                ? Numeric.of(
                                type,
                                true,
                                plain(
                                        in,
                                        type,
                                        in.fitting(in.int32(), type.scalar().bytes())))
                        .doubles()
                : null;
        int[] numbers = IntegerCoding.readInts(in, size);
        Object components = TypedValues.newComponents(type, size);
        for (int i = 0; i < size; i++) {
            TypedValues.setComponent(
                    components, i, table == null ? numbers[i] : table[in.index(numbers[i], table.length)]);
        }
        return components;
    }
}
