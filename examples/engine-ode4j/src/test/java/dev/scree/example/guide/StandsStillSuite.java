package dev.scree.example.guide;

import dev.scree.api.check.Check;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.scene.Scene;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** The check suite that docs/program/extending.md shows. */
@Component
public final class StandsStillSuite implements CheckSuite {
    private static final double LIMIT_M = 0.01;

    @Override
    public String id() {
        return "stands-still";
    }

    @Override
    public String summary() {
        return "Runs a scene for a second; no body may move.";
    }

    @Override
    public Result run(CheckContext context) {
        Scene scene = context.asset().scene();
        SimulationOptions options = context.job().simulation();
        BodyStates start = new BodyStates(scene);
        BodyStates end = new BodyStates(scene);
        try (Simulation simulation = context.open(scene, options)) {
            simulation.advance((int) Math.ceil(1 / options.frameSeconds()));
            simulation.read(end);
        }
        double movedM = IntStream.range(0, end.count())
                .mapToDouble(body -> end.center(body).minus(start.center(body)).length())
                .max()
                .orElse(0);
        Status status = movedM <= LIMIT_M ? Status.PASS : Status.FAIL;
        Check check = Check.builder("moved", status)
                .value(movedM)
                .limit(LIMIT_M)
                .unit("m")
                .build();
        return Result.builder(context.job(), status).check(check).build();
    }
}
