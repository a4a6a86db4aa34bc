package dev.scree.api.sweep;

import dev.scree.api.check.Status;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/** How far a sweep has come. */
@ProviderType
public interface SweepStatus {
    /** How many results have each verdict. */
    Map<Status, Integer> results();

    /** How many jobs have no result. */
    int missing();

    /** How many of the folder's Slurm tasks are in the queue, by state, such as {@code RUNNING}. */
    Map<String, Integer> tasks();
}
