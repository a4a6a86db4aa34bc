package dev.scree.engine.mujoco;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Scene;
import dev.scree.mujoco.MujocoException;
import dev.scree.mujoco.MujocoWorld;
import dev.scree.support.adapter.Features;
import dev.scree.support.mjcf.MjcfEdition;
import dev.scree.support.mjcf.MjcfModel;
import dev.scree.support.mjcf.MujocoParameters;
import dev.scree.support.mjcf.MujocoSettings;
import dev.scree.support.mjcf.StandaloneEdition;
import dev.scree.support.stock.MujocoStock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One scene in MuJoCo. */
final class MujocoSimulation implements Simulation {
    private final MujocoParameters parameters;
    private final Map<String, Object> settings;
    private final MujocoWorld world;
    private final BodyMap bodies;
    private final MujocoControls controls;
    private final List<String> substitutions = new ArrayList<>();
    private @Nullable EngineException failure;
    private long frameCount;
    private long nativeNanos;

    private MujocoSimulation(
            Scene scene,
            MujocoParameters parameters,
            MjcfModel model,
            Collection<String> notes,
            Map<String, Object> settings) {
        this.parameters = parameters;
        this.settings = settings;
        substitutions.addAll(notes);
        world = compile(model);
        bodies = new BodyMap(scene, model.links(), world);
        controls = new MujocoControls(scene, model.coordinates(), world, bodies);
    }

    /** The model of an export, stepped as anyone steps it. */
    static MujocoSimulation stock(Scene scene, EngineSetup setup) {
        MujocoSettings.refuseWhatStockLacks(setup.settings());
        Set<String> notes = new LinkedHashSet<>();
        MujocoStock.Model model = MujocoStock.model(scene, setup, StandaloneEdition.Dress.PLAIN, notes::add);
        MujocoSimulation simulation =
                new MujocoSimulation(model.scene(), model.parameters(), model.mjcf(), notes, model.settings());
        simulation.world.useStockStep();
        return simulation;
    }

    /** With Scree's contacts between MuJoCo's stages. */
    static MujocoSimulation staged(Scene scene, MujocoParameters parameters) {
        MjcfModel model = new MjcfModel(scene, parameters, MjcfEdition.FOR_SCREE);
        MujocoSimulation simulation =
                new MujocoSimulation(scene, parameters, model, model.substitutions(), parameters.used());
        MujocoWorld world = simulation.world;
        try {
            simulation.substitutions.addAll(
                    MaterialTable.install(world, model.geoms().materials(), parameters));
            model.geoms().facets().forEach((geom, facet) -> world.addFacet(geom, facet.toNumbers()));
            BindingOptions.applyTo(world, scene, parameters);
            model.coordinates().stream()
                    .filter(each -> Double.isFinite(each.coordinate().mostSpeed()))
                    .forEach(each ->
                            world.limitSpeed(each.joint(), each.coordinate().mostSpeed()));
            simulation.bodies.start();
            return simulation;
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
    public <T> Optional<T> feature(Class<T> type) {
        return Features.of(controls, type);
    }

    @Override
    public Optional<CookedBody> cooked(int body) {
        requireUsable();
        return Optional.of(bodies.cooked(body));
    }

    @Override
    public Map<String, Object> settingsUsed() {
        Map<String, Object> used = new LinkedHashMap<>(settings);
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
