package dev.scree.api.engine;

import dev.scree.api.InputException;
import dev.scree.api.UncheckableException;
import dev.scree.api.scene.Scene;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Runs scenes in any engine, in this process. It applies the contact options, gives all engines the same convex pieces,
 * and scales units to suit the engine. Callers only ever see real units.
 */
@ProviderType
public interface Simulator {
    /**
     * Starts a simulation, which the caller closes.
     *
     * @throws UncheckableException if the engine is unavailable, or lacks a capability that the scene needs
     * @throws InputException if an engine setting is unknown or out of range
     * @throws EngineException if the engine refuses the scene
     */
    default Simulation open(Engine engine, Scene scene, SimulationOptions options) {
        return open(engine, scene, options, SceneOrigin.NONE);
    }

    /** The same for a scene that was made from a file, which an {@link ImportingEngine} then loads itself. */
    Simulation open(Engine engine, Scene scene, SimulationOptions options, SceneOrigin origin);
}
