package dev.scree.support.adapter;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The life cycle of a simulation in native memory. No call reaches it once it is freed, or with a body that it lacks,
 * and this monitor keeps another thread from freeing it while it is in use.
 */
final class GuardedSimulation implements Simulation {
    private final OpenSimulations owner;
    private final List<Body> bodies;
    private final Simulation unguarded;
    private boolean released;
    private boolean closed;

    GuardedSimulation(OpenSimulations owner, List<Body> bodies, Simulation unguarded) {
        this.owner = owner;
        this.bodies = bodies;
        this.unguarded = unguarded;
    }

    @Override
    public synchronized void advance(int frames) {
        requireOpen();
        for (int frame = 0; frame < frames; frame++) {
            owner.requireRunning();
            unguarded.advance(1);
        }
    }

    @Override
    public synchronized void read(BodyStates states) {
        requireOpen();
        unguarded.read(states);
    }

    @Override
    public synchronized void readNodes(double[] positionsM) {
        requireOpen();
        unguarded.readNodes(positionsM);
    }

    @Override
    public synchronized void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        requireOpen();
        if (bodies.get(body).motion() == Body.Motion.STATIC) {
            throw new IllegalArgumentException(bodies.get(body).path() + " is static, so it has no velocity");
        }
        if (!linearMps.isFinite() || !angularRadps.isFinite()) {
            throw new IllegalArgumentException("a velocity must be finite");
        }
        unguarded.setVelocity(body, linearMps, angularRadps);
    }

    @Override
    public synchronized Optional<CookedBody> cooked(int body) {
        requireOpen();
        boolean exists = body >= 0 && body < bodies.size() && bodies.get(body).motion() == Body.Motion.DYNAMIC;
        return exists ? unguarded.cooked(body) : Optional.empty();
    }

    @Override
    public synchronized Map<String, Object> settingsUsed() {
        requireOpen();
        return unguarded.settingsUsed();
    }

    @Override
    public synchronized List<String> substitutions() {
        requireOpen();
        return unguarded.substitutions();
    }

    @Override
    public synchronized Duration nativeTime() {
        requireOpen();
        return unguarded.nativeTime();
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
            unguarded.close();
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the simulation is closed");
        }
        owner.requireRunning();
    }
}
