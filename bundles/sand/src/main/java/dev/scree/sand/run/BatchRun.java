package dev.scree.sand.run;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.engine.EngineException;
import dev.scree.api.sand.SandFrame;
import dev.scree.files.OwnFiles;
import dev.scree.particles.FrameFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Runs a scene frame by frame, and saves checkpoints between frames. */
public final class BatchRun {
    /** Grains times substeps between two reports of progress: about a second's work. */
    private static final long WORK_BETWEEN_REPORTS = 10_000_000;

    private final RunningScene simulation;
    private final FrameFiles spool;
    private final Checkpoint checkpoint;
    private final Recording recording;

    /**
     * Takes a simulation at time zero.
     *
     * @param keepFrames whether the recording is to have the grains of every frame
     */
    public BatchRun(RunningScene simulation, Path sceneFile, Path folder, boolean keepFrames) {
        this.simulation = simulation;
        SandFrame start = simulation.frame();
        spool = new FrameFiles(folder.resolve("checkpoint"), "frame");
        checkpoint = new Checkpoint(
                spool.folder().resolve("state.bin"),
                Checkpoint.fingerprint(simulation.definition() + keepFrames, start));
        recording = new Recording(sceneFile, simulation, keepFrames ? spool : null, start);
    }

    /** Up to the last good frame. */
    public Recording recording() {
        return recording;
    }

    /**
     * Starts at time zero.
     *
     * @param discard whether a run that was saved here may be given up
     */
    public void begin(boolean discard) {
        OwnFiles.requireReplaceable(List.of(checkpoint.file()));
        if (!discard && Files.exists(checkpoint.file())) {
            throw InputException.in(
                    checkpoint.file(),
                    "",
                    "this checkpoint of an earlier run would be lost",
                    "Add --resume to continue that run, or --restart to delete it and start anew, or choose another --out");
        }
        discardCheckpoint();
        recording.add(recording.last());
    }

    /** Starts where the checkpoint stands. */
    public void resume() {
        checkpoint.read(simulation, recording);
    }

    /**
     * Goes on until so many steps from time zero have been made.
     *
     * @param interval the least time on the clock between two checkpoints
     * @param saveAtEnd whether the last whole frame gets one too
     * @throws EngineException if the motion blows up
     */
    public void runTo(long steps, Duration interval, boolean saveAtEnd, Progress progress) throws InterruptedException {
        int perFrame = simulation.stepsPerFrame();
        long savedAt = System.nanoTime();
        while (recording.last().steps() < steps) {
            long end = Math.min(steps, recording.last().steps() + perFrame);
            advance(end, steps, progress);
            recording.add(simulation.frame());
            boolean due = System.nanoTime() - savedAt >= interval.toNanos() || (saveAtEnd && end + perFrame > steps);
            if (due && end % perFrame == 0) {
                checkpoint.write(simulation, recording);
                savedAt = System.nanoTime();
            }
        }
    }

    private void advance(long end, long total, Progress progress) throws InterruptedException {
        long work =
                (recording.last().count() + 1000L) * simulation.scene().timing().substeps();
        for (long done = recording.last().steps(); done < end; ) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            long steps = Math.min(end - done, 1 + WORK_BETWEEN_REPORTS / work);
            simulation.advance(steps);
            done += steps;
            progress.update("steps", done, total);
        }
    }

    /** Deletes the checkpoint and the frames that wait beside it. */
    public void discardCheckpoint() {
        OwnFiles.remove(List.of(checkpoint.file()));
        spool.clear();
        OwnFiles.removeIfEmpty(spool.folder());
    }
}
