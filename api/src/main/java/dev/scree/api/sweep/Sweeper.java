package dev.scree.api.sweep;

import dev.scree.api.InputException;
import dev.scree.api.UncheckableException;
import java.nio.file.Path;
import org.osgi.annotation.versioning.ProviderType;

/** What {@code scree sweep} does, for Java callers. */
@ProviderType
public interface Sweeper {
    /**
     * Reads the plan and searches its folders. Nothing runs yet, and the folder is left as it is.
     *
     * @throws InputException if the plan is at fault
     * @throws UncheckableException if an engine is needed and none is available
     */
    Sweep open(SweepOptions options);

    /**
     * Stops every process that is sweeping into the folder, and their Slurm tasks. Finished results stay.
     *
     * @throws InputException if no sweep has used the folder
     * @throws UncheckableException if Slurm refuses
     */
    void cancel(Path folder) throws InterruptedException;
}
