package dev.scree.platform.workers;

import dev.scree.api.Progress;
import dev.scree.api.check.Job;
import dev.scree.api.check.JobExecutor;
import dev.scree.api.check.JobRunner;
import dev.scree.api.check.Result;
import dev.scree.api.check.RunOptions;
import dev.scree.platform.spi.Container;
import java.time.Duration;
import java.util.Iterator;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.util.tracker.ServiceTracker;

/** Sends jobs that can crash or hang to worker processes, and runs the others here. */
@Component
public final class WorkerJobRunner implements JobRunner {
    /** Long enough for the executor's bundle to be swapped. */
    private static final long EXECUTOR_MILLIS = 10_000;

    private final WorkerPool pool;

    /** Tracked rather than injected, so that swapping the executor does not stop the jobs under way. */
    private final ServiceTracker<JobExecutor, JobExecutor> executors;

    @Activate
    public WorkerJobRunner(BundleContext context, @Reference Container container) {
        pool = new WorkerPool(container);
        executors = new ServiceTracker<>(context, JobExecutor.class, null);
    }

    @Deactivate
    void deactivate() {
        pool.close();
        executors.close();
    }

    @Override
    public void run(Iterator<Job> jobs, RunOptions options, Listener results) throws InterruptedException {
        executors.open();
        AtomicBoolean over = new AtomicBoolean();
        // An interrupt does not stop a computation, but its next report of progress can.
        Progress stopWhenOver = (task, done, total) -> {
            if (over.get()) {
                throw new CancellationException("the run was stopped");
            }
        };
        try {
            JobQueue.run(jobs, options.workers(), job -> execute(job, options, stopWhenOver, results), results);
        } finally {
            over.set(true);
        }
    }

    private Result execute(Job job, RunOptions options, Progress progress, Listener listener)
            throws InterruptedException {
        JobExecutor executor = executors.waitForService(EXECUTOR_MILLIS);
        if (executor == null) {
            return LostJobResults.error(job, "No bundle here runs jobs. See \"scree doctor\".", Duration.ZERO);
        }
        return executor.needsWorker(job)
                ? pool.execute(job, options.stallLimit(), (task, done, total) -> listener.progressed(job, done, total))
                : executor.execute(job, progress);
    }
}
