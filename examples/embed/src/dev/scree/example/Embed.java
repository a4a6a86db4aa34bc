package dev.scree.example;

import dev.scree.api.Progress;
import dev.scree.api.check.CheckPlan;
import dev.scree.api.check.Checker;
import dev.scree.api.check.Result;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Simulator;
import dev.scree.api.grain.GrainGenerator;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.PackStore;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.platform.launcher.Scree;
import java.nio.file.Path;
import java.util.Locale;

/** Uses Scree from a plain Java program: makes wheat and checks it, then steps a scene of its own in each engine. */
public final class Embed {
    private Embed() {}

    public static void main(String[] arguments) throws InterruptedException {
        try (Scree scree = Scree.start()) {
            check(scree, makeWheat(scree));
            for (Engine engine : scree.services(Engine.class)) {
                if (engine.unavailableReason().isEmpty()) {
                    dropBall(scree.service(Simulator.class), engine);
                }
            }
        }
    }

    private static Path makeWheat(Scree scree) throws InterruptedException {
        Preset wheat = scree.service(PresetCatalog.class).find("wheat");
        GrainRequest request = GrainRequest.builder(wheat).shapes(4).copies(2).build();
        GrainPack pack = scree.service(GrainGenerator.class).generate(request, Progress.NONE);
        return scree.service(PackStore.class)
                .store(pack, Path.of("output", "embedded"), "usdc", Progress.NONE)
                .asset();
    }

    /** The checker runs its engines in worker processes. */
    private static void check(Scree scree, Path asset) throws InterruptedException {
        CheckPlan plan = CheckPlan.builder().path(asset).engine("physx").build();
        for (Result result :
                scree.service(Checker.class).check(plan, Progress.NONE).results()) {
            System.out.println(result.suite() + " in " + result.engine() + ": " + result.status());
        }
    }

    /** The simulator runs an engine in this process. */
    private static void dropBall(Simulator simulator, Engine engine) {
        Body ball = Body.builder("/Ball", Body.Motion.DYNAMIC)
                .mass(new MassProperties(1, Vec3.ZERO, new Vec3(0.004, 0.004, 0.004), Quat.IDENTITY))
                .collider(Collider.builder("/Ball/Shape", new Shape.Sphere(0.1)).build())
                .build();
        Scene scene = Scene.builder().body(ball).build();
        BodyStates states = new BodyStates(scene);
        SimulationOptions options =
                SimulationOptions.builder().frameSeconds(0.01).build();
        try (Simulation simulation = simulator.open(engine, scene, options)) {
            simulation.advance(50);
            simulation.read(states);
        }
        System.out.printf(
                Locale.ROOT,
                "%s: the ball fell %.1f m in 0.5 s%n",
                engine.id(),
                -states.center(0).z());
    }
}
