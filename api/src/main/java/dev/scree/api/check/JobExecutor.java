package dev.scree.api.check;

import dev.scree.api.Progress;
import org.osgi.annotation.versioning.ProviderType;

/** Runs a job on the calling thread, in this process. A crash in a native engine ends the process. */
@ProviderType
public interface JobExecutor {
    /** Whether the job can crash or hang, as any that runs an engine can, and so belongs in a worker process. */
    default boolean needsWorker(Job job) {
        return job.engine().isPresent();
    }

    /** Always returns: what goes wrong becomes the result. */
    Result execute(Job job, Progress progress);
}
