package dev.scree.sand.run;

import dev.scree.api.InputException;
import dev.scree.api.sand.SandFrame;
import dev.scree.files.UserFiles;
import dev.scree.files.WholeFile;
import dev.scree.particles.FrameFiles;
import dev.scree.sand.scene.SandScene;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The frames of a run. Their grains wait on disk, so that memory stays flat and a resumed run still has them. */
public final class Recording {
    private final Path sceneFile;
    private final SandScene scene;
    private final int threads;
    private final @Nullable FrameFiles spool;
    private final List<FrameFigures> figures = new ArrayList<>();
    private SandFrame last;

    /** With no spool, only the last frame's grains are kept. */
    Recording(Path sceneFile, RunningScene simulation, @Nullable FrameFiles spool, SandFrame start) {
        this.sceneFile = sceneFile;
        scene = simulation.scene();
        threads = simulation.threads();
        this.spool = spool;
        last = start;
    }

    public Path sceneFile() {
        return sceneFile;
    }

    public SandScene scene() {
        return scene;
    }

    /** How many the user allowed the run. */
    public int threads() {
        return threads;
    }

    /** The first is the start. Only the last may be less than a frame after the one before. */
    public List<FrameFigures> figures() {
        return Collections.unmodifiableList(figures);
    }

    /** It has the radius and colour of every grain of the earlier frames. */
    public SandFrame last() {
        return last;
    }

    /** Those of removed grains are NaN. */
    public float[] positions(int frame) {
        return read(frame, 0);
    }

    public float[] velocities(int frame) {
        return read(frame, 1);
    }

    public float[] radii(int frame) {
        return Arrays.copyOf(last.radiiM(), figures.get(frame).count());
    }

    void add(SandFrame frame) {
        if (spool != null) {
            ByteBuffer bytes = ByteBuffer.allocate(2 * Float.BYTES * frame.positionsM().length);
            bytes.asFloatBuffer().put(frame.positionsM()).put(frame.velocitiesMps());
            WholeFile.write(spool.file(figures.size()), stream -> stream.write(bytes.array()));
        }
        figures.add(FrameFigures.of(frame));
        last = frame;
    }

    void save(DataOutput out) throws IOException {
        out.writeInt(figures.size());
        for (FrameFigures each : figures) {
            each.save(out);
        }
    }

    /** Takes the frames of an earlier run, up to the one at which the simulation now stands. */
    void restore(DataInput in, SandFrame present) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            if (spool != null) {
                UserFiles.requireFile(spool.file(figures.size()));
            }
            figures.add(FrameFigures.restore(in, scene));
        }
        last = present;
    }

    private float[] read(int frame, int part) {
        Path file = Objects.requireNonNull(spool, "the run kept no frames").file(frame);
        float[] values = new float[3 * figures.get(frame).count()];
        try {
            byte[] bytes = Files.readAllBytes(file);
            if (bytes.length != 2L * Float.BYTES * values.length) {
                throw InputException.in(
                        file, "", "it is not a frame of this run", "Run again, in a folder that no other run uses");
            }
            ByteBuffer.wrap(bytes).asFloatBuffer().get(part * values.length, values);
            return values;
        } catch (IOException failure) {
            throw UserFiles.unreadable(file, failure);
        }
    }
}
