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
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One scene in MuJoCo. Its methods are synchronized because deactivation frees it from another thread. */
final class MujocoSimulation implements Simulation {
    private final MujocoParameters parameters;
    private final Consumer<MujocoSimulation> onClose;
    private final MujocoWorld world;
    private final BodyMap bodies;
    private final List<String> substitutions = new ArrayList<>();
    private volatile boolean abandoned;
    private boolean closed;
    private @Nullable EngineException failure;
    private long frameCount;
    private long nativeNanos;

    MujocoSimulation(Scene scene, MujocoParameters parameters, Consumer<MujocoSimulation> onClose) {
        this.parameters = parameters;
        this.onClose = onClose;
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
    public synchronized void advance(int frames) {
        requireUsable();
        long start = System.nanoTime();
        for (int frame = 0; frame < frames && failure == null && !abandoned; frame++) {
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
    public synchronized void read(BodyStates states) {
        requireUsable();
        bodies.read(states);
    }

    @Override
    public synchronized void readNodes(double[] positionsM) {
        requireUsable();
        bodies.readNodes(positionsM);
    }

    @Override
    public synchronized void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        requireUsable();
        bodies.setVelocity(body, linearMps, angularRadps);
    }

    @Override
    public synchronized Optional<CookedBody> cooked(int body) {
        requireUsable();
        return bodies.cooked(body);
    }

    @Override
    public synchronized Map<String, Object> settingsUsed() {
        requireOpen();
        Map<String, Object> used = new LinkedHashMap<>(parameters.used());
        used.put("shortestStep", world.shortestStepSeconds());
        used.put("steps", world.stepCount());
        return used;
    }

    @Override
    public synchronized List<String> substitutions() {
        requireOpen();
        return List.copyOf(substitutions);
    }

    @Override
    public synchronized Duration nativeTime() {
        requireOpen();
        return Duration.ofNanos(nativeNanos);
    }

    @Override
    public synchronized void close() {
        closed = true;
        world.close();
        onClose.accept(this);
    }

    /** Frees the simulation as soon as its current frame ends. */
    void abandon() {
        abandoned = true;
        synchronized (this) {
            world.close();
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the simulation is closed");
        }
        if (abandoned) {
            throw engineRemoved();
        }
    }

    private void requireUsable() {
        requireOpen();
        if (failure != null) {
            throw failure;
        }
    }

    static EngineException engineRemoved() {
        return new EngineException(
                EngineException.Kind.REFUSED, "the MuJoCo engine was stopped or replaced during the run; run it again");
    }

    private static EngineException outOfRoom(@Nullable MujocoException cause) {
        return new EngineException(
                EngineException.Kind.OVERFLOW,
                "MuJoCo ran out of room for contacts and constraints; raise mujoco.memoryKb",
                cause);
    }
}
