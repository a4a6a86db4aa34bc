package dev.scree.api.check;

import java.util.Iterator;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;

/** Runs jobs side by side in worker processes, so that a crash or a hang costs one job. */
@ProviderType
public interface JobRunner {
    /**
     * Gives each job exactly one result, and returns when all have one. Jobs are drawn only as workers come free. A
     * crashed worker gives an error and a stalled one a failure.
     *
     * @param results called as jobs finish, one call at a time
     * @throws InterruptedException after stopping the jobs under way
     */
    void run(Iterator<Job> jobs, RunOptions options, Listener results) throws InterruptedException;

    /** Hears of each finished job. */
    @ConsumerType
    @FunctionalInterface
    interface Listener {
        void finished(Job job, Result result);

        /** Hears now and then, on any thread, how far a job in a worker has come with its present task. */
        default void progressed(Job job, long done, long total) {}
    }
}
