package dev.scree.api.engine;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A physics engine. Register one as a service and every command can use it. Callers go through {@link Simulator},
 * which hands over only scenes within the engine's capabilities, in scaled units.
 */
@ConsumerType
public interface Engine {
    /** What users type, in lower case, such as {@code physx}. */
    String id();

    /** The version of the engine itself, not of its adapter. */
    String version();

    /** Why the engine cannot run here, with the fix; empty when it can. Should answer quickly. */
    default Optional<String> unavailableReason() {
        return Optional.empty();
    }

    /** This engine as these settings make it, where they bear on its version or on whether it is available. */
    default Engine configured(Settings settings) {
        return this;
    }

    Set<Capability> capabilities();

    WorkingScale workingScale();

    /** How fast it pours grains, for the estimates that commands print before they start. */
    default GrainCost grainCost() {
        return GrainCost.TYPICAL;
    }

    /** How its export is run; empty if it has none, and so always runs as its adapter sets it up. */
    default Optional<StockModel> stockModel() {
        return Optional.empty();
    }

    /** What users may tune. */
    default List<Setting> settings() {
        return List.of();
    }

    /**
     * The values that {@link #open} would run a scene with, for a file that is to carry them. It builds nothing, and works
     * while the engine is unavailable. Empty if the engine does not tell.
     */
    default Map<String, Object> settingsFor(Scene scene, EngineSetup setup) {
        return Map.of();
    }

    /**
     * Builds a simulation of the scene at time zero. May be called from several threads.
     *
     * @throws EngineException if the engine refuses the scene
     */
    Simulation open(Scene scene, EngineSetup setup);
}
