package dev.scree.mjcf;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** A compiled model: the arrays of {@code mjModel} by their names there, and some of its options. */
final class ModelArrays {
    private record Column(ByteBuffer bytes, boolean real, int size) {}

    private final Map<String, Column> columns = new HashMap<>();

    ModelArrays(ByteBuffer answer) {
        while (answer.hasRemaining()) {
            byte[] name = new byte[answer.getInt()];
            boolean real = answer.getInt() != 0;
            int size = answer.getInt();
            int length = size * answer.getInt();
            answer.get(name);
            columns.put(
                    new String(name, StandardCharsets.US_ASCII),
                    new Column(answer.slice(answer.position(), length).order(answer.order()), real, size));
            answer.position(answer.position() + length);
        }
    }

    private Column column(String name) {
        return Objects.requireNonNull(columns.get(name), name);
    }

    int count(String name) {
        return column(name).bytes.limit() / column(name).size;
    }

    /** The indices of an array that has one number for each element. */
    IntStream each(String name) {
        return IntStream.range(0, count(name));
    }

    double number(String name, int index) {
        Column column = column(name);
        int at = index * column.size;
        return switch (column.size) {
            case Byte.BYTES -> column.bytes.get(at);
            case Integer.BYTES -> column.real ? (double) column.bytes.getFloat(at) : (double) column.bytes.getInt(at);
            default -> column.real ? column.bytes.getDouble(at) : (double) column.bytes.getLong(at);
        };
    }

    int whole(String name, int index) {
        return (int) number(name, index);
    }

    boolean flag(String name, int index) {
        return number(name, index) != 0;
    }

    /** Whether one of MuJoCo's features is switched off. */
    boolean lacks(int disableBit) {
        return (whole("disableflags", 0) & disableBit) != 0;
    }

    float[] floats(String name, int from, int count) {
        float[] values = new float[count];
        column(name).bytes.asFloatBuffer().get(from, values);
        return values;
    }

    int[] wholes(String name, int from, int count) {
        int[] values = new int[count];
        column(name).bytes.asIntBuffer().get(from, values);
        return values;
    }

    /** Three numbers from an index on. */
    Vec3 triple(String name, int from) {
        return new Vec3(number(name, from), number(name, from + 1), number(name, from + 2));
    }

    /** From the arrays whose names are the prefix with {@code pos} and with {@code quat}. */
    Pose pose(String prefix, int index) {
        Vec3 axis = triple(prefix + "quat", 4 * index + 1);
        return new Pose(
                triple(prefix + "pos", 3 * index),
                new Quat(axis.x(), axis.y(), axis.z(), number(prefix + "quat", 4 * index)).normalized());
    }

    /** The kind is as in {@code name_bodyadr}. An element without a name is called by its number. */
    String name(String kind, int index) {
        String name = text("names", whole("name_" + kind + "adr", index));
        return name.isEmpty() ? "#" + index : name;
    }

    String text(String name, int from) {
        ByteBuffer bytes = column(name).bytes;
        int end = from;
        while (bytes.get(end) != 0) {
            end++;
        }
        return StandardCharsets.UTF_8.decode(bytes.slice(from, end - from)).toString();
    }
}
