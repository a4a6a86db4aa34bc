package dev.scree.api.check;

import dev.scree.api.Progress;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.scene.Scene;
import org.osgi.annotation.versioning.ProviderType;

/** What a suite works with during one job. */
@ProviderType
public interface CheckContext {
    Job job();

    /** The job's asset, read from its file. Only for a suite that {@link CheckSuite#needsAsset() needs one}. */
    Asset asset();

    /** The same, with what the options add. The job's own variants are always selected. */
    Asset asset(ReadOptions options);

    /** The job's engine. Only for a suite that {@link CheckSuite#needsEngine() needs one}. */
    Engine engine();

    /** Starts the scene in the job's engine, through the simulator. Pass options made from the job's own. */
    Simulation open(Scene scene, SimulationOptions options);

    /**
     * Saves the scene in the engine's own format, if it has one and the job has a {@link Job#modelStem()}. The job's result
     * then names the file, or notes why there is none.
     */
    default void saveModel(Scene scene, SimulationOptions options) {}

    /** Update it at least every few seconds: a job that stays silent is taken to hang. */
    Progress progress();
}
