package dev.scree.sand.solver;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Vectors, rotations and the first numbers of an array, to and from a checkpoint. */
public final class CheckpointArrays {
    private CheckpointArrays() {}

    public static void write(DataOutput out, double[] values, int length) throws IOException {
        for (int at = 0; at < length; at++) {
            out.writeDouble(values[at]);
        }
    }

    static void write(DataOutput out, int[] values, int length) throws IOException {
        for (int at = 0; at < length; at++) {
            out.writeInt(values[at]);
        }
    }

    public static void read(DataInput in, double[] values, int length) throws IOException {
        for (int at = 0; at < length; at++) {
            values[at] = in.readDouble();
        }
    }

    static void read(DataInput in, int[] values, int length) throws IOException {
        for (int at = 0; at < length; at++) {
            values[at] = in.readInt();
        }
    }

    public static void write(DataOutput out, Vec3 vector) throws IOException {
        write(out, new double[] {vector.x(), vector.y(), vector.z()}, 3);
    }

    public static void write(DataOutput out, Quat turn) throws IOException {
        write(out, new double[] {turn.x(), turn.y(), turn.z(), turn.w()}, 4);
    }

    public static Vec3 readVector(DataInput in) throws IOException {
        return new Vec3(in.readDouble(), in.readDouble(), in.readDouble());
    }

    public static Quat readQuat(DataInput in) throws IOException {
        return new Quat(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble());
    }
}
