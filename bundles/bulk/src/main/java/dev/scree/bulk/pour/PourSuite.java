package dev.scree.bulk.pour;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.check.Check;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.files.Numbers;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** The job behind a heap or a fill: it feeds a file's bodies from where they are stacked, and waits for their rest. */
@Component
public final class PourSuite implements CheckSuite {
    public static final String ID = "pour";
    public static final String DEPTH = "depth";
    public static final String REACH = "reach";

    /** The metric that counts the grains which left the rig. */
    public static final String LOST = "lost";

    /** The pour rests when at most this share of its grains moves this many thicknesses in this many grain times. */
    private static final double RESTLESS_SHARE = 0.01;

    private static final double RESTLESS_DRIFT = 0.2;
    private static final double WINDOW = 5;
    private static final int MOST_WINDOWS = 16;

    public PourSuite() {}

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String summary() {
        return "Lowers the bodies as they are stacked, and lets each go just above the rest; they must come to rest.";
    }

    @Override
    public List<Setting> settings() {
        return List.of(
                Setting.builder(DEPTH, Setting.Kind.LENGTH, "The level above z = 0 at which the pour stops.")
                        .defaultText("no limit")
                        .build(),
                Setting.builder(REACH, Setting.Kind.LENGTH, "How far from the Z axis a body is taken out.")
                        .defaultText("no limit")
                        .build());
    }

    @Override
    public Result run(CheckContext job) {
        Workpiece file = new Workpiece(job);
        List<Piece> stack = file.grains(Piece.State.WAITING);
        GrainUnits units = GrainUnits.ofVolume(stack.stream()
                .mapToDouble(piece -> piece.size.volumeM3())
                .average()
                .orElseThrow());
        Settings chosen = job.job().suiteSettings();
        Chute chute = new Chute(
                stack,
                units,
                chosen.number(DEPTH, Double.POSITIVE_INFINITY),
                chosen.number(REACH, Double.POSITIVE_INFINITY));
        SimulationOptions options = job.job().simulation().toBuilder()
                .frameSeconds(Chute.FRAME * units.seconds())
                .impactSpeedMps(chute.impactSpeedMps())
                .engineSettings(PourSettings.of(job.engine(), job.job().simulation(), stack))
                .build();
        Runnable report = () -> job.progress().update("pouring", chute.released(), stack.size());
        do {
            try (PourStage stage = file.stage(chute.withNextBatch(), options)) {
                while (chute.isFeeding()) {
                    stage.advance(chute.sinkMps());
                    chute.update();
                    report.run();
                }
                if (chute.isLastBatch() && !chute.isFull()) {
                    return rest(job, chute, stage, report);
                }
            }
        } while (!chute.isFull());
        try (PourStage stage = file.stage(chute.poured().toList(), options)) {
            return rest(job, chute, stage, report);
        }
    }

    private static Result rest(CheckContext context, Chute chute, PourStage stage, Runnable report) {
        double restless = 1;
        for (int window = 0; window < MOST_WINDOWS && restless > RESTLESS_SHARE; window++) {
            Drift drift = new Drift(chute.poured().toList());
            for (int frame = 0; frame < WINDOW / Chute.FRAME; frame++) {
                stage.advance(0);
                chute.update();
                drift.update();
                report.run();
            }
            restless = drift.shareBeyond(RESTLESS_DRIFT);
        }
        Result.Builder result = stage.describe(Workpiece.verdict(
                        context.job(),
                        Check.builder("rest", Status.PASS).value(restless).limit(RESTLESS_SHARE, Check.Bound.MOST),
                        Numbers.brief(100 * restless) + " % of the grains still moved when the pour ended.",
                        "Raise their friction or rolling resistance, or shorten the engine's step."))
                .metric(LOST, chute.lost());
        Poses.write(chute.poured(), result);
        return result.build();
    }
}
