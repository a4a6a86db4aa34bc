package dev.scree.engine.mujoco;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Coordinate;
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
    private final double frameSeconds;
    private final int fewestSteps;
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
        frameSeconds = parameters.frameSeconds();
        fewestSteps = parameters.fewestSteps();
        this.settings = settings;
        substitutions.addAll(notes);
        world = compile(model);
        bodies = BodyMap.of(scene, model.links(), world);
        controls = new MujocoControls(scene, model.coordinates(), world, bodies);
    }

    private MujocoSimulation(Scene scene, OwnModel model, double stepSeconds) {
        frameSeconds = stepSeconds;
        fewestSteps = 1;
        settings = Map.of(MujocoSettings.STEP.key(), stepSeconds);
        substitutions.addAll(model.notes());
        world = model.world();
        bodies = model.start();
        controls = new MujocoControls(scene, model.coordinates(), world, bodies);
    }

    /** The user's own model, of which the scene was made. The setup's frame is its step. */
    static MujocoSimulation own(Scene scene, EngineSetup setup) {
        try {
            return new MujocoSimulation(scene, new OwnModel(scene, setup), setup.frameSeconds());
        } catch (MujocoException e) {
            throw new EngineException(EngineException.Kind.REFUSED, "MuJoCo refused the model: " + e.getMessage(), e);
        }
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
        List<Coordinate> speeds = scene.coordinates();
        try {
            simulation.substitutions.addAll(
                    MaterialTable.install(world, model.geoms().materials(), parameters));
            model.geoms().facets().forEach((geom, facet) -> world.addFacet(geom, facet.toNumbers()));
            BindingOptions.applyTo(world, scene, parameters);
            for (int at = 0; at < model.coordinates().size(); at++) {
                double most = speeds.get(at).mostSpeed();
                if (Double.isFinite(most)) {
                    world.limitSpeed(model.coordinates().get(at).joint(), most);
                }
            }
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
            return switch (world.advance(frameSeconds, fewestSteps)) {
                case SOUND -> null;
                case OUT_OF_ROOM -> outOfRoom(null);
                case BLOWN_UP ->
                    new EngineException(
                            EngineException.Kind.BLOW_UP,
                            String.format(
                                    Locale.ROOT,
                                    "MuJoCo blew up at %.4g s: the motion is no longer finite",
                                    frameCount * frameSeconds));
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
