package dev.scree.support.adapter;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Vec3;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Passes every call on. A wrapper overrides those that it changes, and so keeps up when the interface grows. */
public abstract class ForwardingSimulation implements Simulation {
    private final Simulation wrapped;

    protected ForwardingSimulation(Simulation wrapped) {
        this.wrapped = wrapped;
    }

    /** Makes each call but {@link #close()}. A wrapper may guard it. */
    protected <T> T call(Function<Simulation, T> call) {
        return call.apply(wrapped);
    }

    private void run(Consumer<Simulation> call) {
        boolean unused = call(simulation -> {
            call.accept(simulation);
            return true;
        });
    }

    @Override
    public void advance(int frames) {
        run(simulation -> simulation.advance(frames));
    }

    @Override
    public void read(BodyStates states) {
        run(simulation -> simulation.read(states));
    }

    @Override
    public void readNodes(double[] positionsM) {
        run(simulation -> simulation.readNodes(positionsM));
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        run(simulation -> simulation.setVelocity(body, linearMps, angularRadps));
    }

    @Override
    public <T> Optional<T> feature(Class<T> type) {
        return call(simulation -> simulation.feature(type));
    }

    @Override
    public Optional<CookedBody> cooked(int body) {
        return call(simulation -> simulation.cooked(body));
    }

    @Override
    public Map<String, Object> settingsUsed() {
        return call(Simulation::settingsUsed);
    }

    @Override
    public List<String> substitutions() {
        return call(Simulation::substitutions);
    }

    @Override
    public Duration nativeTime() {
        return call(Simulation::nativeTime);
    }

    @Override
    public void close() {
        wrapped.close();
    }
}
