package dev.scree.sand.run;

import dev.scree.api.InputException;
import dev.scree.api.sand.SandFrame;
import dev.scree.files.UserFiles;
import dev.scree.files.WholeFile;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * A file from which a run continues: a header, the simulation, the frames' figures, and a checksum.
 *
 * @param fingerprint of all that decides the run
 */
record Checkpoint(Path file, long fingerprint) {
    /** "ScreeSnd" in ASCII. */
    private static final long MAGIC = 0x5363726565536E64L;

    private static final int FORMAT = 1;
    private static final int BUFFER_BYTES = 1 << 16;
    private static final String START_AGAIN = "Give --restart in place of --resume to start again";

    static long fingerprint(String definition, SandFrame start) {
        CRC32 sum = new CRC32();
        sum.update(definition.getBytes(StandardCharsets.UTF_8));
        int grains = 31 * Arrays.hashCode(start.positionsM()) + Arrays.hashCode(start.radiiM());
        return (sum.getValue() << Integer.SIZE) | Integer.toUnsignedLong(grains);
    }

    void write(RunningScene simulation, Recording recording) {
        WholeFile.write(file, stream -> {
            CRC32 sum = new CRC32();
            DataOutputStream out =
                    new DataOutputStream(new BufferedOutputStream(new CheckedOutputStream(stream, sum), BUFFER_BYTES));
            out.writeLong(MAGIC);
            out.writeInt(FORMAT);
            out.writeLong(fingerprint);
            simulation.save(out);
            recording.save(out);
            out.flush();
            new DataOutputStream(stream).writeLong(sum.getValue());
        });
    }

    void read(RunningScene simulation, Recording recording) {
        if (!Files.isRegularFile(file)) {
            throw InputException.in(
                    file,
                    "",
                    "there is no checkpoint to resume",
                    "Give the --out of the stopped run, or leave out --resume");
        }
        try (DataInputStream in = open()) {
            if (!isWhole() || in.readLong() != MAGIC) {
                throw InputException.in(file, "", "the checkpoint is damaged", START_AGAIN);
            }
            if (in.readInt() != FORMAT) {
                throw InputException.in(file, "", "another release of Scree wrote it", START_AGAIN);
            }
            if (in.readLong() != fingerprint) {
                throw InputException.in(
                        file,
                        "",
                        "it was saved with another scene, other settings or another --record",
                        "Repeat the stopped command with --resume added");
            }
            simulation.restore(in);
            recording.restore(in, simulation.frame());
        } catch (IOException failure) {
            throw UserFiles.unreadable(file, failure);
        }
    }

    private boolean isWhole() throws IOException {
        long left = Files.size(file) - Long.BYTES;
        CRC32 sum = new CRC32();
        byte[] buffer = new byte[BUFFER_BYTES];
        try (DataInputStream in = open()) {
            for (long rest = left; rest > 0; rest -= BUFFER_BYTES) {
                int length = (int) Math.min(rest, BUFFER_BYTES);
                in.readFully(buffer, 0, length);
                sum.update(buffer, 0, length);
            }
            return left >= Long.BYTES && in.readLong() == sum.getValue();
        }
    }

    private DataInputStream open() throws IOException {
        return new DataInputStream(new BufferedInputStream(Files.newInputStream(file), BUFFER_BYTES));
    }
}
