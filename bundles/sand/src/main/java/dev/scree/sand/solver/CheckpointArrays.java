package dev.scree.sand.solver;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The first numbers of an array, to and from a checkpoint. */
final class CheckpointArrays {
    private CheckpointArrays() {}

    static void write(DataOutput out, double[] values, int length) throws IOException {
        for (int at = 0; at < length; at++) {
            out.writeDouble(values[at]);
        }
    }

    static void write(DataOutput out, int[] values, int length) throws IOException {
        for (int at = 0; at < length; at++) {
            out.writeInt(values[at]);
        }
    }

    static void read(DataInput in, double[] values, int length) throws IOException {
        for (int at = 0; at < length; at++) {
            values[at] = in.readDouble();
        }
    }

    static void read(DataInput in, int[] values, int length) throws IOException {
        for (int at = 0; at < length; at++) {
            values[at] = in.readInt();
        }
    }
}
