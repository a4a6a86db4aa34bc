package dev.scree.bulk.pour;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.check.Check;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.math.Vec3;
import dev.scree.files.Numbers;
import dev.scree.geometry.Medians;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** Loads a scene that should be at rest, and finds how far its bodies move. */
@Component
public final class RestSuite implements CheckSuite {
    public static final String ID = "rest";
    public static final String SECONDS = "seconds";
    public static final String POSES = "poses";
    public static final String SWAY = "sway";

    /** The metric that lists the paths of the bodies which moved more than 0.4 of the limit, with {@link #POSES}. */
    public static final String RESTLESS = "restless";

    public static final double USUAL_LIMIT = 0.1;

    private static final String LIMIT = "drift";
    private static final double RESTLESS_SHARE = 0.4;
    private static final int SWAY_TURNS = 3;

    /** That of {@code scree simulate}, so that both see the same run. */
    private static final double FRAME_SECONDS = 1.0 / 240;

    public RestSuite() {}

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String summary() {
        return "Runs a settled scene; no body may move a tenth of its thickness in a second.";
    }

    @Override
    public List<Setting> settings() {
        return List.of(
                Setting.builder(SECONDS, Setting.Kind.TIME, "How long the bodies must stay.")
                        .defaultText("1")
                        .maximum(3600)
                        .build(),
                Setting.builder(LIMIT, Setting.Kind.NUMBER, "How far a body may move, in its own thicknesses.")
                        .defaultText(Numbers.brief(USUAL_LIMIT))
                        .build(),
                Setting.builder(
                                SWAY,
                                Setting.Kind.NUMBER,
                                "A level pull, as a share of gravity, that turns round three times.")
                        .defaultText("0")
                        .maximum(1)
                        .build(),
                Setting.builder(
                                POSES,
                                Setting.Kind.FLAG,
                                "Lists where each body ended, and those that moved over 0.4 of the limit.")
                        .defaultText("false")
                        .build());
    }

    @Override
    public Result run(CheckContext context) {
        Workpiece file = new Workpiece(context);
        List<Piece> grains = file.grains(Piece.State.LOOSE);
        Settings chosen = context.job().suiteSettings();
        double limit = chosen.number(LIMIT, USUAL_LIMIT);
        double swayMps = chosen.number(SWAY, 0) * GrainUnits.GRAVITY_MPS2 * FRAME_SECONDS;
        int frames = (int) Math.ceil(chosen.number(SECONDS, 1) / FRAME_SECONDS - 1e-6);
        SimulationOptions options = context.job().simulation().toBuilder()
                .frameSeconds(FRAME_SECONDS)
                .build();
        try (PourStage stage = file.stageAsSaved(grains, options)) {
            Drift drift = new Drift(grains);
            for (int frame = 0; frame < frames; frame++) {
                stage.advance(0);
                if (swayMps > 0) {
                    double turn = 2 * Math.PI * SWAY_TURNS * frame / frames;
                    stage.push(new Vec3(StrictMath.cos(turn), StrictMath.sin(turn), 0).times(swayMps));
                }
                drift.update();
                context.progress().update("resting", frame, frames);
            }
            double[] farthest = drift.farthest();
            int worst = 0;
            for (int index = 1; index < farthest.length; index++) {
                worst = farthest[index] > farthest[worst] ? index : worst;
            }
            Result.Builder result = Workpiece.verdict(
                            context.job(),
                            Check.builder("drift", Status.PASS)
                                    .value(farthest[worst])
                                    .limit(limit, Check.Bound.MOST)
                                    .unit("x thickness")
                                    .prim(grains.get(worst).source.path()),
                            "A body moved " + Numbers.brief(farthest[worst])
                                    + " of its thickness, so the scene is not at rest in this engine.",
                            "Settle it in this engine, with \"scree settle --engine "
                                    + context.engine().id() + "\".")
                    .metric("medianDrift", Medians.of(Arrays.stream(farthest)))
                    .metric("bodies", grains.size())
                    .metric(
                            "movedBodies",
                            Arrays.stream(farthest).filter(each -> each > limit).count());
            if (chosen.flag(POSES, false)) {
                result.metric(
                        RESTLESS,
                        IntStream.range(0, farthest.length)
                                .filter(index -> farthest[index] > RESTLESS_SHARE * limit)
                                .mapToObj(index -> grains.get(index).source.path())
                                .toList());
                Poses.write(grains.stream(), result);
            }
            return stage.describe(result).build();
        }
    }
}
