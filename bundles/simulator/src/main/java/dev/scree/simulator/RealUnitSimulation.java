package dev.scree.simulator;

import dev.scree.api.Setting;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.support.adapter.Features;
import dev.scree.support.adapter.ForwardingSimulation;
import dev.scree.support.joints.Unfolding;
import dev.scree.support.scene.EngineUnits;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Shows an engine's simulation in real units, and keeps bad calls away from its native code. */
final class RealUnitSimulation extends ForwardingSimulation {
    private final Unfolding unfolding;
    private final int bodyCount;
    private final RealUnitControls controls;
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
            Unfolding unfolding,
            Scene scaledScene,
            EngineUnits units,
            List<Setting> declared,
            List<String> substitutions,
            Pace pace) {
        super(engine);
        this.pace = pace;
        this.unfolding = unfolding;
        bodyCount = unfolding.given().bodies().size();
        controls = new RealUnitControls(engine, unfolding.given(), scaledScene, unfolding.coordinates(), units);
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
        super.advance(0);
        if (frames > 0) {
            controls.advance(stepsOf(1));
            super.advance(stepsOf(frames - 1));
        }
    }

    private int stepsOf(int frames) {
        long before = Math.round(framesRun * pace.stepsPerFrame);
        framesRun += frames;
        return Math.toIntExact(Math.round(framesRun * pace.stepsPerFrame) - before);
    }

    @Override
    public <T> Optional<T> feature(Class<T> type) {
        return super.feature(type).flatMap(present -> Features.of(controls, type));
    }

    @Override
    public void read(BodyStates states) {
        if (states.count() != bodyCount) {
            throw new IllegalArgumentException("the states were made from another scene");
        }
        super.read(scaled);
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
        super.readNodes(positionsM);
        divide(positionsM, units.length(), positionsM);
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        if (unfolding.given().bodies().get(body).motion() == Body.Motion.STATIC
                || !linearMps.isFinite()
                || !angularRadps.isFinite()) {
            throw new IllegalArgumentException("a velocity must be finite, and its body must not be static");
        }
        super.setVelocity(body, linearMps.times(units.speed()), angularRadps.times(1 / units.time()));
    }

    @Override
    public Optional<CookedBody> cooked(int body) {
        return super.cooked(Objects.checkIndex(body, bodyCount))
                .map(new EngineUnits(units.length(), units.mass() / unfolding.shares(body), units.time())::toReal);
    }

    @Override
    public Map<String, Object> settingsUsed() {
        Map<String, Object> used = units.toReal(super.settingsUsed(), declared);
        used.putIfAbsent("contactModel", pace.contactModel);
        return used;
    }

    @Override
    public List<String> substitutions() {
        return Stream.concat(substitutions.stream(), super.substitutions().stream())
                .toList();
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            super.close();
        }
    }

    @Override
    protected <T> T call(Function<Simulation, T> call) {
        if (closed) {
            throw new IllegalStateException("the simulation is closed");
        }
        return super.call(call);
    }

    private static void divide(double[] from, double factor, double[] to) {
        for (int index = 0; index < to.length; index++) {
            to[index] = from[index] / factor;
        }
    }
}
