package dev.scree.platform.workers;

import dev.scree.api.check.Job;
import dev.scree.api.check.JobRunner;
import dev.scree.api.check.Result;
import dev.scree.platform.spi.Faults;
import java.time.Duration;
import java.util.Iterator;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Runs jobs a few at a time. They are drawn, and their results told, on the calling thread. */
final class JobQueue {
    private static final long STOP_SECONDS = 1;

    /** Gives one job its result. */
    interface Work {
        Result execute(Job job) throws InterruptedException;
    }

    private record Finished(Job job, Result result) {}

    private JobQueue() {}

    static void run(Iterator<Job> jobs, int width, Work work, JobRunner.Listener listener) throws InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(width);
        CompletionService<Finished> finishing = new ExecutorCompletionService<>(threads);
        try {
            int running = 0;
            while (true) {
                for (; running < width && jobs.hasNext(); running++) {
                    submit(finishing, jobs.next(), work);
                }
                if (running == 0) {
                    return;
                }
                Finished finished = finishing.take().get();
                running--;
                listener.finished(finished.job(), finished.result());
            }
        } catch (ExecutionException stopped) {
            throw (InterruptedException) new InterruptedException("a job was stopped").initCause(stopped);
        } finally {
            threads.shutdownNow();
            threads.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The completion service hands the future back when it is done.
    private static void submit(CompletionService<Finished> finishing, Job job, Work work) {
        finishing.submit(() -> {
            long start = System.nanoTime();
            try {
                return new Finished(job, work.execute(job));
            } catch (RuntimeException | Error fault) {
                return new Finished(
                        job,
                        LostJobResults.error(
                                job,
                                "The job ended: " + Faults.explain(fault),
                                Duration.ofNanos(System.nanoTime() - start)));
            }
        });
    }
}
