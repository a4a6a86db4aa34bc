package dev.scree.simulator;

import dev.scree.api.Setting;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.support.scene.EngineUnits;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Shows an engine's simulation in real units, and keeps bad calls away from its native code. */
final class RealUnitSimulation implements Simulation {
    private final Simulation engine;
    private final Scene scaledScene;
    private final BodyStates scaled;
    private final EngineUnits units;
    private final List<Setting> declared;
    private final List<String> substitutions;
    private final Pace pace;
    private long framesRun;
    private boolean closed;

    /**
     * How the engine is run.
     *
     * @param contactModel whose contacts they are, unless the engine says so itself
     * @param stepsPerFrame the engine's frames in one of the caller's. An export's step need not divide that, so each frame ends on the nearest.
     */
    record Pace(String contactModel, double stepsPerFrame) {}

    RealUnitSimulation(
            Simulation engine,
            Scene scaledScene,
            EngineUnits units,
            List<Setting> declared,
            List<String> substitutions,
            Pace pace) {
        this.pace = pace;
        this.engine = engine;
        this.scaledScene = scaledScene;
        this.scaled = new BodyStates(scaledScene);
        this.units = units;
        this.declared = declared;
        this.substitutions = substitutions;
    }

    @Override
    public void advance(int frames) {
        if (frames < 0) {
            throw new IllegalArgumentException("frames must be 0 or more, was " + frames);
        }
        long before = Math.round(framesRun * pace.stepsPerFrame);
        framesRun += frames;
        open().advance(Math.toIntExact(Math.round(framesRun * pace.stepsPerFrame) - before));
    }

    @Override
    public void read(BodyStates states) {
        if (states.count() != scaled.count()) {
            throw new IllegalArgumentException("the states were made from another scene");
        }
        open().read(scaled);
        divide(scaled.centersM(), units.length(), states.centersM());
        divide(scaled.linearVelocitiesMps(), units.speed(), states.linearVelocitiesMps());
        divide(scaled.angularVelocitiesRadps(), 1 / units.time(), states.angularVelocitiesRadps());
        System.arraycopy(scaled.rotations(), 0, states.rotations(), 0, 4 * states.count());
        System.arraycopy(scaled.awake(), 0, states.awake(), 0, states.count());
    }

    @Override
    public void readNodes(double[] positionsM) {
        if (positionsM.length != 3 * scaledScene.nodeCount()) {
            throw new IllegalArgumentException("the positions must have 3 numbers for each node of the scene");
        }
        open().readNodes(positionsM);
        divide(positionsM, units.length(), positionsM);
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        if (scaledScene.bodies().get(body).motion() == Body.Motion.STATIC
                || !linearMps.isFinite()
                || !angularRadps.isFinite()) {
            throw new IllegalArgumentException("a velocity must be finite, and its body must not be static");
        }
        open().setVelocity(body, linearMps.times(units.speed()), angularRadps.times(1 / units.time()));
    }

    @Override
    public Optional<CookedBody> cooked(int body) {
        return open().cooked(Objects.checkIndex(body, scaled.count())).map(units::toReal);
    }

    @Override
    public Map<String, Object> settingsUsed() {
        Map<String, Object> used = units.toReal(open().settingsUsed(), declared);
        used.putIfAbsent("contactModel", pace.contactModel);
        return used;
    }

    @Override
    public List<String> substitutions() {
        return Stream.concat(substitutions.stream(), open().substitutions().stream())
                .toList();
    }

    @Override
    public Duration nativeTime() {
        return open().nativeTime();
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            engine.close();
        }
    }

    private Simulation open() {
        if (closed) {
            throw new IllegalStateException("the simulation is closed");
        }
        return engine;
    }

    private static void divide(double[] from, double factor, double[] to) {
        for (int index = 0; index < from.length; index++) {
            to[index] = from[index] / factor;
        }
    }
}
