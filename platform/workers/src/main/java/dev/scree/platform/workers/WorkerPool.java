package dev.scree.platform.workers;

import dev.scree.api.Progress;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.platform.spi.Container;
import dev.scree.platform.spi.Faults;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Lends workers, which start on first need and are kept for the next job. */
final class WorkerPool implements AutoCloseable {
    private static final long IDLE_NANOS = Duration.ofMinutes(5).toNanos();

    private final Container container;
    private final Set<Worker> all = ConcurrentHashMap.newKeySet();
    private final Deque<Idle> idle = new ArrayDeque<>();
    private final ScheduledExecutorService sweeper = Executors.newSingleThreadScheduledExecutor();
    private boolean closed;

    private record Idle(Worker worker, long since) {}

    @SuppressWarnings("FutureReturnValueIgnored") // The sweep ends with its executor.
    WorkerPool(Container container) {
        this.container = container;
        sweeper.scheduleWithFixedDelay(this::retireIdle, 1, 1, TimeUnit.SECONDS);
    }

    Result execute(Job job, Duration stallLimit, Progress progress) throws InterruptedException {
        Worker worker;
        try {
            worker = borrow();
        } catch (IOException failure) {
            return LostJobResults.error(
                    job, "No worker process could be started (" + Faults.cause(failure) + ").", Duration.ZERO);
        }
        try {
            return worker.execute(job, stallLimit, progress);
        } finally {
            giveBack(worker);
        }
    }

    private synchronized Worker borrow() throws IOException, InterruptedException {
        if (closed) {
            throw new InterruptedException("the workers have been stopped");
        }
        retireIdle();
        if (!idle.isEmpty()) {
            return idle.pop().worker();
        }
        Worker worker = Worker.start(container);
        all.add(worker);
        return worker;
    }

    private void giveBack(Worker worker) {
        if (worker.isFitFor(container.generation())) {
            synchronized (this) {
                idle.push(new Idle(worker, System.nanoTime()));
            }
        } else {
            retire(worker);
        }
    }

    private synchronized void retireIdle() {
        for (Idle waiting : List.copyOf(idle)) {
            if (!waiting.worker().isFitFor(container.generation())
                    || System.nanoTime() - waiting.since() > IDLE_NANOS) {
                idle.remove(waiting);
                retire(waiting.worker());
            }
        }
    }

    private void retire(Worker worker) {
        worker.close();
        all.remove(worker);
    }

    @Override
    public synchronized void close() {
        closed = true;
        sweeper.shutdownNow();
        idle.clear();
        all.forEach(this::retire);
    }
}
