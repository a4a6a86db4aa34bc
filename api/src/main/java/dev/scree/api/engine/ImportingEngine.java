package dev.scree.api.engine;

import dev.scree.api.scene.Scene;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Another program, which loads a scene's file through its own importer. The {@link Simulator} adapts and scales nothing for
 * it, and it runs only when it is named.
 */
@ConsumerType
public interface ImportingEngine extends Engine {
    /**
     * Builds a simulation in real units.
     *
     * @throws dev.scree.api.UncheckableException if the program lacks a capability that the scene needs, or does not import all its bodies
     * @throws EngineException if the program refuses the file
     */
    Simulation load(Scene scene, SimulationOptions options, SceneOrigin origin);

    @Override
    default WorkingScale workingScale() {
        return WorkingScale.ANY;
    }

    @Override
    default Simulation open(Scene scene, EngineSetup setup) {
        SimulationOptions options = SimulationOptions.builder()
                .frameSeconds(setup.frameSeconds())
                .tuning(setup.tuning())
                .engineSettings(setup.settings())
                .build();
        return load(scene, options, SceneOrigin.NONE);
    }
}
