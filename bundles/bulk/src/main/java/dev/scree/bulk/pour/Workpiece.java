package dev.scree.bulk.pour;

import dev.scree.api.UncheckableException;
import dev.scree.api.asset.Asset;
import dev.scree.api.check.Check;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.scene.Scene;
import dev.scree.support.stock.ExportGround;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The file of a job, as loose grains among other bodies. */
final class Workpiece {
    private final CheckContext job;
    private final Scene scene;

    Workpiece(CheckContext job) {
        this.job = job;
        Asset asset = job.asset();
        scene = ExportGround.sceneOf(job, asset);
        if (!scene.joints().isEmpty() || !scene.filteredPairs().isEmpty()) {
            throw new UncheckableException("The suite " + job.job().suite()
                    + " is for loose bodies, and this file has joints or collision filters. Use the suite simulate.");
        }
        if (scene.bodies().stream().noneMatch(Piece::isGrain)) {
            throw new UncheckableException("The file has no rigid body with a collider, so nothing can move.");
        }
    }

    List<Piece> grains(Piece.State state) {
        return scene.bodies().stream()
                .filter(Piece::isGrain)
                .map(body -> new Piece(body, state))
                .toList();
    }

    PourStage stage(List<Piece> pieces, SimulationOptions options) {
        job.progress().update("loading", 0, pieces.size());
        Scene staged = scene.toBuilder()
                .bodies(Stream.concat(
                                pieces.stream().map(Piece::body),
                                scene.bodies().stream().filter(body -> !Piece.isGrain(body)))
                        .toList())
                .build();
        return new PourStage(
                pieces, IntStream.range(0, pieces.size()).toArray(), new BodyStates(staged), job.open(staged, options));
    }

    /** All {@link #grains}, in the file's order as an export has them: a solver that stops early depends on it. */
    PourStage stageAsSaved(List<Piece> grains, SimulationOptions options) {
        job.progress().update("loading", 0, grains.size());
        int[] bodies = IntStream.range(0, scene.bodies().size())
                .filter(index -> Piece.isGrain(scene.bodies().get(index)))
                .toArray();
        return new PourStage(grains, bodies, new BodyStates(scene), job.open(scene, options));
    }

    /** The result of one check, which passes when its value is at most its limit. */
    static Result.Builder verdict(Job job, Check.Builder measured, String cause, String fix) {
        Check check = measured.build();
        return check.value().orElseThrow() <= check.limit().orElseThrow()
                ? Result.builder(job, Status.PASS).check(check)
                : Result.builder(job, Status.FAIL)
                        .check(measured.status(Status.FAIL)
                                .cause(cause)
                                .fix(fix)
                                .build())
                        .reason(check.name() + ": " + cause);
    }
}
