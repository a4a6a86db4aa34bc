package dev.scree.support.adapter;

import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * The life cycle of a simulation in native memory. No call reaches it once it is freed, or with a body that it lacks,
 * and this monitor keeps another thread from freeing it while it is in use.
 */
final class GuardedSimulation extends ForwardingSimulation {
    private final OpenSimulations owner;
    private final List<Body> bodies;
    private boolean released;
    private boolean closed;

    GuardedSimulation(OpenSimulations owner, List<Body> bodies, Simulation unguarded) {
        super(unguarded);
        this.owner = owner;
        this.bodies = bodies;
    }

    @Override
    protected synchronized <T> T call(Function<Simulation, T> call) {
        requireOpen();
        return super.call(call);
    }

    @Override
    public synchronized void advance(int frames) {
        requireOpen();
        for (int frame = 0; frame < frames; frame++) {
            super.advance(1);
        }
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
        super.setVelocity(body, linearMps, angularRadps);
    }

    @Override
    public <T> Optional<T> feature(Class<T> type) {
        return super.feature(type)
                .map(feature -> type.cast(Proxy.newProxyInstance(
                        type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                            synchronized (this) {
                                requireOpen();
                                try {
                                    return method.invoke(feature, arguments);
                                } catch (InvocationTargetException wrapped) {
                                    throw Objects.requireNonNull(wrapped.getCause());
                                }
                            }
                        })));
    }

    @Override
    public synchronized Optional<CookedBody> cooked(int body) {
        requireOpen();
        boolean exists = body >= 0 && body < bodies.size() && bodies.get(body).motion() == Body.Motion.DYNAMIC;
        return exists ? super.cooked(body) : Optional.empty();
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
            super.close();
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the simulation is closed");
        }
        owner.requireRunning();
    }
}
