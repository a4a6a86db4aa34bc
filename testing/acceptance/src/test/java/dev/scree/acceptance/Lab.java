package dev.scree.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.Progress;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.check.Check;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Simulator;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.engine.bullet.BulletEngine;
import dev.scree.engine.mujoco.MujocoEngine;
import dev.scree.engine.physx.PhysxEngine;
import dev.scree.engine.physx.VhacdDecomposer;
import dev.scree.simulator.ScalingSimulator;
import java.nio.file.Path;
import java.util.List;

/** The real engines and the simulator, wired by hand, with a scene standing in for a file. */
final class Lab {
    static final Engine PHYSX = new PhysxEngine();
    static final Engine BULLET = new BulletEngine();
    static final Simulator SIMULATOR = new ScalingSimulator(List.of(new VhacdDecomposer()));

    private Lab() {}

    /** With MuJoCo, unless this build lacks it. */
    static List<Engine> engines() {
        return SoftDropSuiteTest.wasBuiltWithMujoco()
                ? List.of(PHYSX, BULLET, new MujocoEngine())
                : List.of(PHYSX, BULLET);
    }

    static Asset.Builder asset(Scene scene) {
        return Asset.builder(Path.of("scene"), scene);
    }

    static Scene sceneOf(Body... bodies) {
        return Scene.builder().bodies(List.of(bodies)).build();
    }

    static Result run(CheckSuite suite, Asset asset, Engine engine) {
        return run(suite, asset, engine, Job.builder(suite.id()));
    }

    static Result run(CheckSuite suite, Asset asset, Engine engine, Job.Builder job) {
        Result result = suite.run(new Context(job.build(), asset, engine, Progress.NONE));
        assertThat(result.checks()).as("failures show a value beyond its limit").noneMatch(Lab::failsWithinItsLimit);
        return result;
    }

    static boolean failsWithinItsLimit(Check check) {
        if (check.status() != Status.FAIL
                || check.value().isEmpty()
                || check.limit().isEmpty()) {
            return false;
        }
        double excess = check.value().getAsDouble() - check.limit().getAsDouble();
        return check.bound().orElseThrow() == Check.Bound.MOST ? excess <= 0 : excess >= 0;
    }

    static Check check(Result result, String name) {
        return result.checks().stream()
                .filter(check -> check.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static List<String> failed(Result result) {
        return result.checks().stream()
                .filter(check -> check.status() == Status.FAIL)
                .map(Check::name)
                .toList();
    }

    private record Context(Job job, Asset asset, Engine engine, Progress progress) implements CheckContext {
        @Override
        public Asset asset(ReadOptions options) {
            return asset;
        }

        @Override
        public Simulation open(Scene scene, SimulationOptions options) {
            return SIMULATOR.open(engine, scene, options);
        }
    }
}
