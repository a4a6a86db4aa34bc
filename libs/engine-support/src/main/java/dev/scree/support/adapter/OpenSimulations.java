package dev.scree.support.adapter;

import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.Simulation;
import dev.scree.api.scene.Scene;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The simulations of one engine component, which must all end before its bundle goes. */
public final class OpenSimulations {
    private final String engine;
    private final Set<GuardedSimulation> open = ConcurrentHashMap.newKeySet();
    private volatile boolean ended;

    /** Takes the engine's name as messages show it. */
    public OpenSimulations(String engine) {
        this.engine = engine;
    }

    /**
     * Builds a simulation and {@linkplain GuardedSimulation guards} it, so that it need not check its own use.
     *
     * @throws EngineException after {@link #endAll()}
     */
    public Simulation open(Scene scene, Supplier<Simulation> unguarded) {
        requireRunning();
        GuardedSimulation simulation = new GuardedSimulation(this, scene.bodies(), unguarded.get());
        open.add(simulation);
        if (ended) {
            simulation.release();
        }
        requireRunning();
        return simulation;
    }

    /** Lets each simulation finish the frame that it is in, then frees it. Later use throws {@link EngineException}. */
    public void endAll() {
        ended = true;
        open.forEach(GuardedSimulation::release);
    }

    void requireRunning() {
        if (ended) {
            throw new EngineException(
                    EngineException.Kind.REFUSED,
                    "the " + engine + " engine was stopped or replaced during the run; run it again");
        }
    }

    void forget(GuardedSimulation simulation) {
        open.remove(simulation);
    }
}
