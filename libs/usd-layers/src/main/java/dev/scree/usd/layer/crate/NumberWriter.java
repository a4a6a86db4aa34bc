package dev.scree.usd.layer.crate;

import dev.scree.usd.layer.Halves;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.ValueType;
import java.nio.ByteBuffer;

/** Stores numbers, vectors, matrices and their arrays. */
final class NumberWriter {
    private final CrateOutput output;
    private final Bytes bytes = new Bytes();

    NumberWriter(CrateOutput output) {
        this.output = output;
    }

    long write(Numeric value) {
        ValueType type = value.type();
        long rep = Rep.of(type.crateCode());
        bytes.clear();
        if (!value.isArray()) {
            encode(value);
            return bytes.size() <= Integer.BYTES ? inlined(type) : rep | output.store(bytes);
        }
        if (value.size() == 0) {
            return rep | Rep.ARRAY;
        }
        bytes.int64(value.size());
        if (type == ValueType.INT && value.size() >= Crate.SHORTEST_COMPRESSED_ARRAY) {
            IntegerCoding.writeArray(value.ints(), bytes);
            return rep | Rep.ARRAY | Rep.COMPRESSED | output.store(bytes);
        }
        encode(value);
        return rep | Rep.ARRAY | output.store(bytes);
    }

    private long inlined(ValueType type) {
        return Rep.inlined(type.crateCode(), bytes.int32(0).room(0).getInt(0));
    }

    private void encode(Numeric value) {
        ValueType type = value.type();
        Object components = type.isQuaternion() ? Quaternions.realLast(value.components()) : value.components();
        ByteBuffer target = bytes.claim(
                Math.multiplyExact(value.size(), type.width() * type.scalar().bytes()));
        switch (type.scalar()) {
            case FLOAT -> target.asFloatBuffer().put((float[]) components);
            case DOUBLE -> target.asDoubleBuffer().put((double[]) components);
            case INT -> target.asIntBuffer().put((int[]) components);
            case INT64, UINT64 -> target.asLongBuffer().put((long[]) components);
            case UINT -> {
                for (long each : (long[]) components) {
                    target.putInt((int) each);
                }
            }
            case HALF -> {
                for (float each : (float[]) components) {
                    target.putShort((short) Halves.toBits(each));
                }
            }
            default -> {
                for (int each : (int[]) components) {
                    target.put((byte) each);
                }
            }
        }
    }
}
