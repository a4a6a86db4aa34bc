package dev.scree.engine.mujoco;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Scene;
import dev.scree.mujoco.MujocoException;
import dev.scree.mujoco.MujocoWorld;
import dev.scree.support.mjcf.MjcfEdition;
import dev.scree.support.mjcf.MjcfModel;
import dev.scree.support.mjcf.MujocoParameters;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One scene in MuJoCo. Its methods are because deactivation frees it from another thread. */
final class MujocoSimulation implements Simulation {
    private final MujocoParameters parameters;
    private final MujocoWorld world;
    private final BodyMap bodies;
    private final List<String> substitutions = new ArrayList<>();
    private @Nullable EngineException failure;
    private long frameCount;
    private long nativeNanos;

    MujocoSimulation(Scene scene, MujocoParameters parameters) {
        this.parameters = parameters;
        MjcfModel model = new MjcfModel(scene, parameters, MjcfEdition.FOR_SCREE);
        world = compile(model);
        try {
            substitutions.addAll(model.substitutions());
            substitutions.addAll(MaterialTable.install(world, model.geoms().materials(), parameters));
            model.geoms().facets().forEach((geom, facet) -> world.addFacet(geom, facet.toNumbers()));
            BindingOptions.applyTo(world, scene, parameters);
            bodies = new BodyMap(scene, model.links(), world);
            bodies.start();
        } catch (RuntimeException e) {
            world.close();
            throw e;
        }
    }

    private static MujocoWorld compile(MjcfModel model) {
        try {
            return new MujocoWorld(model.document().toXml());
        } catch (MujocoException e) {
            throw e.isOutOfMemory()
                    ? outOfRoom(e)
                    : new EngineException(
                            EngineException.Kind.REFUSED,
                            "MuJoCo refused the scene: " + model.withPaths(String.valueOf(e.getMessage())),
                            e);
        }
    }

    @Override
    public void advance(int frames) {
        requireUsable();
        long start = System.nanoTime();
        for (int frame = 0; frame < frames && failure == null; frame++) {
            failure = runFrame();
        }
        nativeNanos += System.nanoTime() - start;
        requireUsable();
    }

    private @Nullable EngineException runFrame() {
        frameCount++;
        try {
            return switch (world.advance(parameters.frameSeconds(), parameters.fewestSteps())) {
                case SOUND -> null;
                case OUT_OF_ROOM -> outOfRoom(null);
                case BLOWN_UP ->
                    new EngineException(
                            EngineException.Kind.BLOW_UP,
                            String.format(
                                    Locale.ROOT,
                                    "MuJoCo blew up at %.4g s: the motion is no longer finite",
                                    frameCount * parameters.frameSeconds()));
            };
        } catch (MujocoException e) {
            return e.isOutOfMemory()
                    ? outOfRoom(e)
                    : new EngineException(EngineException.Kind.REFUSED, "MuJoCo stopped: " + e.getMessage(), e);
        }
    }

    @Override
    public void read(BodyStates states) {
        requireUsable();
        bodies.read(states);
    }

    @Override
    public void readNodes(double[] positionsM) {
        requireUsable();
        bodies.readNodes(positionsM);
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        requireUsable();
        bodies.setVelocity(body, linearMps, angularRadps);
    }

    @Override
    public Optional<CookedBody> cooked(int body) {
        requireUsable();
        return Optional.of(bodies.cooked(body));
    }

    @Override
    public Map<String, Object> settingsUsed() {
        Map<String, Object> used = new LinkedHashMap<>(parameters.used());
        used.put("shortestStep", world.shortestStepSeconds());
        used.put("steps", world.stepCount());
        return used;
    }

    @Override
    public List<String> substitutions() {
        return List.copyOf(substitutions);
    }

    @Override
    public Duration nativeTime() {
        return Duration.ofNanos(nativeNanos);
    }

    @Override
    public void close() {
        world.close();
    }

    private void requireUsable() {
        if (failure != null) {
            throw failure;
        }
    }

    private static EngineException outOfRoom(@Nullable MujocoException cause) {
        return new EngineException(
                EngineException.Kind.OVERFLOW,
                "MuJoCo ran out of room for contacts and constraints; raise mujoco.memoryKb",
                cause);
    }
}
