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
 * <p>An engine loads a packing without its contact forces, so grains that were only just held give way. These get to
 * lie where they fall. A solver's noise also walks a few small grains that bear no load through their pores, for as
 * long as it runs. These are taken out.
 */
final class Reloads {
    private static final int MOST_RELOADS = 10;

    /** The first reload only takes up the change from the pour's settings, for this many grain times. */
    private static final double FIRST_TIME = 20;

    /** A grain that moves more thicknesses than this has fallen, and does not creep. */
    private static final double FALLEN = 0.35;

    /** When a larger share is restless, the packing itself is still settling. */
    private static final double MOST_CREEPING = 0.03;

    private static final int FEW = 2;

    private final Bench bench;
    private final Rig rig;
    private final Progress progress;
    private int reloads;

    /** The pack that moved least, with how far that was in a second, over the thickness of the grain that did. */
    record Calmed(GrainPack pack, double drift, int reloads) {}

    Reloads(Bench bench, Rig rig, Progress progress) {
        this.bench = bench;
        this.rig = rig;
        this.progress = progress;
    }

    Calmed calm(GrainPack poured) throws InterruptedException {
        GrainPack pack = looseGrains(poured) == 0
                ? poured
                : movedOn(
                        poured,
                        reload(poured, Math.min(1, FIRST_TIME * rig.units().seconds())));
        GrainPack best = pack;
        double least = Double.POSITIVE_INFINITY;
        while (reloads < MOST_RELOADS && least > RestSuite.USUAL_LIMIT) {
            if (looseGrains(pack) == 0) {
                return new Calmed(pack, 0, reloads);
            }
            Result result = reload(pack, 1);
            double drift = result.checks().get(0).value().orElseThrow();
            if (drift < least) {
                best = pack;
                least = drift;
            }
            Set<?> restless =
                    Set.copyOf((List<?>) Objects.requireNonNull(result.metrics().get(RestSuite.RESTLESS)));
            boolean creeps = drift < FALLEN && restless.size() <= Math.max(FEW, MOST_CREEPING * looseGrains(pack));
            pack = creeps ? without(pack, restless) : movedOn(pack, result);
        }
        return new Calmed(best, least, reloads);
    }

    private Result reload(GrainPack pack, double seconds) throws InterruptedException {
        String stage = "Reload " + ++reloads + ", percent";
        Settings settings = Settings.NONE.with(RestSuite.SECONDS, seconds).with(RestSuite.POSES, true);
        Result result = bench.runOne(
                RestSuite.ID,
                new Bench.Task(pack, settings),
                (task, done, total) -> progress.update(stage, done, total));
        System.err.println("DEBUG round " + reloads + " drift "
                + result.checks().get(0).value() + " " + result.metrics().get("medianDrift") + " moved "
                + result.metrics().get("movedBodies") + " restless "
                + (result.metrics().get("restless") instanceof List<?> l ? l.size() : ""));
        return result;
    }

    private GrainPack movedOn(GrainPack pack, Result result) {
        Map<String, Pose> poses = Poses.read(result).orElseThrow();
        poses.values().removeIf(pose -> pose.position().z() < 0 || !rig.covers(pose.position()));
        return Pour.moved(pack, poses);
    }

    private static GrainPack without(GrainPack pack, Set<?> paths) {
        return pack.toBuilder()
                .grains(pack.grains().stream()
                        .filter(grain -> !paths.contains(pack.pathOf(grain)))
                        .toList())
                .build();
    }

    private static long looseGrains(GrainPack pack) {
        return pack.grains().stream().filter(grain -> !grain.frozen()).count();
    }
}
