package dev.scree.support.adapter;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Steps a world frame by frame. Its monitor keeps another thread from freeing the world while it is in use. */
final class SteppedSimulation implements Simulation {
    private final OpenSimulations owner;
    private final List<Body> bodies;
    private final StepRule steps;
    private final NativeWorld world;
    private final BodyStates current;
    private final int[] kinematic;
    private double shortestStep;
    private boolean released;
    private boolean closed;

    SteppedSimulation(OpenSimulations owner, Scene scene, StepRule steps, NativeWorld world) {
        this.owner = owner;
        this.bodies = scene.bodies();
        this.steps = steps;
        this.world = world;
        current = new BodyStates(scene);
        kinematic = IntStream.range(0, bodies.size())
                .filter(body -> moves(body, Body.Motion.KINEMATIC))
                .toArray();
        shortestStep = steps.longestSeconds();
    }

    @Override
    public synchronized void advance(int frames) {
        requireOpen();
        for (int frame = 0; frame < frames; frame++) {
            owner.requireRunning();
            requireFinite();
            advanceFrame();
        }
        requireFinite();
    }

    @Override
    public synchronized void read(BodyStates states) {
        requireOpen();
        StateArrays.copy(current, states);
    }

    @Override
    public synchronized void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        requireOpen();
        if (moves(body, Body.Motion.STATIC) || !linearMps.isFinite() || !angularRadps.isFinite()) {
            throw new IllegalArgumentException("a velocity must be finite, and its body must not be static");
        }
        StateArrays.put(current.linearVelocitiesMps(), body, linearMps);
        StateArrays.put(current.angularVelocitiesRadps(), body, angularRadps);
        if (moves(body, Body.Motion.DYNAMIC)) {
            current.awake()[body] = true;
            world.setVelocity(body, linearMps, angularRadps);
        }
    }

    @Override
    public synchronized Optional<CookedBody> cooked(int body) {
        requireOpen();
        boolean exists = body >= 0 && body < bodies.size() && moves(body, Body.Motion.DYNAMIC);
        return exists ? Optional.of(world.cooked(body)) : Optional.empty();
    }

    @Override
    public synchronized Map<String, Object> settingsUsed() {
        requireOpen();
        Map<String, Object> used = new LinkedHashMap<>();
        used.put(StepRule.STEP.key(), shortestStep);
        used.put("longestStep", steps.longestSeconds());
        used.putAll(world.settingsUsed());
        return used;
    }

    @Override
    public synchronized List<String> substitutions() {
        requireOpen();
        return world.substitutions();
    }

    @Override
    public synchronized Duration nativeTime() {
        requireOpen();
        return Duration.ofNanos(world.nativeNanos());
    }

    @Override
    public synchronized void close() {
        closed = true;
        release();
    }

    synchronized void release() {
        if (!released) {
            released = true;
            owner.forget(this);
            world.close();
        }
    }

    private void advanceFrame() {
        int count = steps.stepsFrom(current);
        double seconds = steps.frameSeconds() / count;
        shortestStep = Math.min(shortestStep, seconds);
        for (int step = 0; step < count; step++) {
            for (int body : kinematic) {
                world.drive(body, KinematicStep.take(current, body, bodies.get(body), seconds));
            }
            world.step(seconds);
        }
        world.read(current);
    }

    /** A broad phase can crash on bounds that are not finite, so a blown-up world is never stepped again. */
    private void requireFinite() {
        for (int body = 0; body < bodies.size(); body++) {
            if (!current.center(body).isFinite()
                    || !current.linearVelocity(body).isFinite()
                    || !current.angularVelocity(body).isFinite()) {
                throw new EngineException(
                        EngineException.Kind.BLOW_UP,
                        "the motion of " + bodies.get(body).path() + " stopped being finite");
            }
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the simulation is closed");
        }
        owner.requireRunning();
    }

    private boolean moves(int body, Body.Motion motion) {
        return bodies.get(body).motion() == motion;
    }
}
