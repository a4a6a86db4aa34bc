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
    private boolean closed;

    RealUnitSimulation(
            Simulation engine,
            Scene scaledScene,
            EngineUnits units,
            List<Setting> declared,
            List<String> substitutions) {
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
        open().advance(frames);
    }

    @Override
    public void read(BodyStates states) {
        if (states.count() != scaled.count()) {
            throw new IllegalArgumentException("the states were made from another scene");
        }
        open().read(scaled);
        toReal(scaled.centersM(), states.centersM());
        toReal(scaled.linearVelocitiesMps(), states.linearVelocitiesMps());
        System.arraycopy(scaled.rotations(), 0, states.rotations(), 0, 4 * states.count());
        System.arraycopy(scaled.angularVelocitiesRadps(), 0, states.angularVelocitiesRadps(), 0, 3 * states.count());
        System.arraycopy(scaled.awake(), 0, states.awake(), 0, states.count());
    }

    @Override
    public void readNodes(double[] positionsM) {
        if (positionsM.length != 3 * scaledScene.nodeCount()) {
            throw new IllegalArgumentException("the positions must have 3 numbers for each node of the scene");
        }
        open().readNodes(positionsM);
        toReal(positionsM, positionsM);
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        if (scaledScene.bodies().get(body).motion() == Body.Motion.STATIC
                || !linearMps.isFinite()
                || !angularRadps.isFinite()) {
            throw new IllegalArgumentException("a velocity must be finite, and its body must not be static");
        }
        open().setVelocity(body, linearMps.times(units.length()), angularRadps);
    }

    @Override
    public Optional<CookedBody> cooked(int body) {
        return open().cooked(Objects.checkIndex(body, scaled.count())).map(units::toReal);
    }

    @Override
    public Map<String, Object> settingsUsed() {
        return units.toReal(open().settingsUsed(), declared);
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

    private void toReal(double[] from, double[] to) {
        for (int index = 0; index < from.length; index++) {
            to[index] = from[index] / units.length();
        }
    }
}
