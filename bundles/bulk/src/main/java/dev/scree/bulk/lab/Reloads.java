package dev.scree.bulk.lab;

import dev.scree.api.Progress;
import dev.scree.api.Settings;
import dev.scree.api.check.Result;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.math.Pose;
import dev.scree.bulk.pour.Poses;
import dev.scree.bulk.pour.RestSuite;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Runs a poured pack's own file, as a user would, and mends it until that run stays still.
 *
 * <p>A pour leaves grains that are only just held, and these give way when the file is loaded. So they first run
 * with less friction, which seats them as tapping would. No grain is taken out or frozen for being restless: a hole
 * unsettles its neighbours, and a foot would feel a fixed grain.
 */
final class Reloads {
    private static final int MOST_MENDS = 16;
    /** The first few take away the grains that roll far. */
    private static final int QUICK_MENDS = 3;

    /** The share of their friction that grains are seated with. It compacts a fill of gravel by under 1 %. */
    private static final double FILL_FRICTION = 0.6;

    /** Less would flatten a heap. */
    private static final double HEAP_FRICTION = 0.85;
    /** Tips the grains of a heap that are only just balanced, which less friction does not. */
    private static final double HEAP_SWAY = 0.07;

    /** In grain times: how long grains are seated, and how long they then take up their own friction. */
    private static final double SEATING_TIME = 20;

    private static final double RECOVERY_TIME = 8;

    /** When a larger share is restless, the packing itself is still settling. */
    private static final double MOST_CREEPING = 0.03;

    private final PourRunner bench;
    private final PourRig rig;
    private final Progress progress;
    private int reloads;

    /** The pack that moved least, with how far that was in a second, over the thickness of the grain that did. */
    record Calmed(GrainPack pack, double drift, int reloads) {}

    Reloads(PourRunner bench, PourRig rig, Progress progress) {
        this.bench = bench;
        this.rig = rig;
        this.progress = progress;
    }

    Calmed calm(GrainPack poured) throws InterruptedException {
        if (!bench.canSeatTuned()) {
            return mend(seated(poured), MOST_MENDS);
        }
        Reloads quick = new Reloads(bench.tuned(), rig, progress);
        Calmed nearly = quick.mend(quick.seated(poured), QUICK_MENDS);
        reloads = nearly.reloads();
        return mend(nearly.pack(), MOST_MENDS);
    }

    private GrainPack seated(GrainPack poured) throws InterruptedException {
        if (rig instanceof FillRig) {
            return after(after(poured, SEATING_TIME, FILL_FRICTION, 0), RECOVERY_TIME, 1, 0);
        }
        // A heap is steep, so what is knocked loose rolls far.
        return after(after(poured, 2 * SEATING_TIME, HEAP_FRICTION, HEAP_SWAY), 3 * RECOVERY_TIME, 1, 0);
    }

    private Calmed mend(GrainPack seated, int most) throws InterruptedException {
        GrainPack pack = seated;
        GrainPack best = pack;
        int last = reloads + most;
        double least = Double.POSITIVE_INFINITY;
        while (reloads < last && least > RestSuite.USUAL_LIMIT) {
            if (looseGrains(pack) == 0) {
                return new Calmed(pack, 0, reloads);
            }
            Result result = reload(pack, Settings.NONE, 1);
            double drift = result.checks().get(0).value().orElseThrow();
            if (drift < least) {
                best = pack;
                least = drift;
            }
            pack = mended(pack, result);
        }
        return new Calmed(best, least, reloads);
    }

    private GrainPack after(GrainPack pack, double grainTimes, double frictionScale, double sway)
            throws InterruptedException {
        if (looseGrains(pack) == 0) {
            return pack;
        }
        Settings run = Settings.NONE
                .with(RestSuite.SECONDS, grainTimes * rig.units().seconds())
                .with(RestSuite.SWAY, sway);
        return Pour.moved(pack, endPoses(reload(pack, run, frictionScale)));
    }

    /**
     * Moves only the restless on to where they ended, if they are few. The others then repeat the run that they have
     * just stood, whereas a further second of creep would bring new grains to the point of giving way.
     */
    private GrainPack mended(GrainPack pack, Result result) {
        Set<?> restless =
                Set.copyOf((List<?>) Objects.requireNonNull(result.metrics().get(RestSuite.RESTLESS)));
        Map<String, Pose> poses = endPoses(result);
        if (restless.size() <= MOST_CREEPING * looseGrains(pack)) {
            pack.grains().stream()
                    .filter(grain -> !restless.contains(pack.pathOf(grain)))
                    .forEach(grain -> poses.put(pack.pathOf(grain), grain.pose()));
        }
        return Pour.moved(pack, poses);
    }

    private Result reload(GrainPack pack, Settings run, double frictionScale) throws InterruptedException {
        String stage = "Reload " + ++reloads + ", percent";
        Settings settings = run.with(RestSuite.POSES, true);
        return bench.runOne(
                RestSuite.ID,
                new PourRunner.Task(pack, settings, frictionScale),
                (task, done, total) -> progress.update(stage, done, total));
    }

    /** Of the grains that stayed in the rig. */
    private Map<String, Pose> endPoses(Result result) {
        Map<String, Pose> poses = Poses.read(result).orElseThrow();
        poses.values().removeIf(pose -> pose.position().z() < 0 || !rig.covers(pose.position()));
        return poses;
    }

    private static long looseGrains(GrainPack pack) {
        return pack.grains().stream().filter(grain -> !grain.frozen()).count();
    }
}
