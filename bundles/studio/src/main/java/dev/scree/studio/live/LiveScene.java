package dev.scree.studio.live;

import dev.scree.api.InputException;
import dev.scree.api.engine.EngineException;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandSimulation;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/**
 * Runs a simulation on its own thread, in short slices and no faster than real time, for as long as frames are asked for.
 * Any thread may call it; a control takes effect between two steps. It closes the simulation.
 */
public final class LiveScene implements AutoCloseable {
    private static final double SLICE_SECONDS = 1.0 / 60;
    /** A slice grows so that copying a large scene's frame takes a small part of the time. */
    private static final double SLICE_OVER_COPY = 5;
    /** The scene idles when no frame has been asked for in this long. */
    private static final double WATCH_SECONDS = 2;

    private static final Duration FRAME_PATIENCE = Duration.ofSeconds(1);
    private static final long CLOSING_MILLIS = 1000;
    private static final double NANOS = 1e9;

    private final SandSimulation simulation;
    private final Feed feed;
    private final Pacer pacer = new Pacer();
    private final Thread runner = new Thread(this::run, "scree-studio-sand");
    /** Guards the simulation and the fields below. It is fair, so that a control goes before the next slice. */
    private final ReentrantLock turn = new ReentrantLock(true);

    private final Condition woken = turn.newCondition();
    private volatile double watchedUntil = Double.NEGATIVE_INFINITY;
    private boolean over;
    private boolean paused;
    private long singleSteps;
    private long revision;
    private String failure = "";
    private double copySeconds;

    public LiveScene(SandSimulation simulation) {
        this.simulation = simulation;
        feed = new Feed(new LiveSnapshot(
                UUID.randomUUID().toString(),
                0,
                0,
                simulation.frame(),
                false,
                simulation.windOn(),
                "",
                simulation.stepSeconds(),
                0));
        runner.setDaemon(true);
        runner.start();
    }

    /** Does not count as watching. */
    public LiveSnapshot newest() {
        return feed.newest();
    }

    /** Keeps the scene running, and waits a little for a moment that has not been seen. */
    public Optional<LiveSnapshot> watch(long seenSerial) throws InterruptedException {
        double now = now();
        boolean idle = now >= watchedUntil;
        watchedUntil = now + WATCH_SECONDS;
        if (idle) {
            return Optional.of(change(() -> {}));
        }
        return feed.after(seenSerial, FRAME_PATIENCE);
    }

    public <T> T read(Function<SandSimulation, T> reader) throws InterruptedException {
        turn.lockInterruptibly();
        try {
            if (over) {
                throw new InterruptedException("another scene has been opened, or the studio is stopping");
            }
            return reader.apply(simulation);
        } finally {
            turn.unlock();
        }
    }

    public LiveSnapshot pause(boolean on) throws InterruptedException {
        return change(() -> {
            paused = on;
            singleSteps = 0;
        });
    }

    /** Pauses, and then moves on by one of the scene's frames. */
    public LiveSnapshot step() throws InterruptedException {
        return change(() -> {
            paused = true;
            singleSteps += simulation.stepsPerFrame();
        });
    }

    public LiveSnapshot reset() throws InterruptedException {
        return change(() -> {
            simulation.reset();
            failure = "";
            singleSteps = 0;
            revision++;
        });
    }

    public LiveSnapshot blow(boolean on) throws InterruptedException {
        return change(() -> simulation.setWindOn(on));
    }

    /** A value that the scene cannot run with is an {@link InputException}, and changes nothing. */
    public LiveSnapshot set(String key, String value) throws InterruptedException {
        return change(() -> {
            simulation.set(key, value);
            revision++;
        });
    }

    private LiveSnapshot change(Runnable change) throws InterruptedException {
        return read(unused -> {
            change.run();
            watchedUntil = now() + WATCH_SECONDS;
            woken.signal();
            publish();
            return feed.newest();
        });
    }

    private void run() {
        try {
            pacer.resume(now());
            while (!Thread.currentThread().isInterrupted()) {
                takeTurn();
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        } finally {
            turn.lock();
            try {
                over = true;
                simulation.close();
            } finally {
                turn.unlock();
            }
        }
    }

    private void takeTurn() throws InterruptedException {
        turn.lockInterruptibly();
        try {
            while (!failure.isEmpty() || (paused && singleSteps == 0) || now() >= watchedUntil) {
                woken.await();
                pacer.resume(now());
            }
            double end = now() + Math.max(SLICE_SECONDS, SLICE_OVER_COPY * copySeconds);
            advanceUntil(end);
            for (long left = (long) ((end - now()) * NANOS); left > 0 && !turn.hasQueuedThreads(); ) {
                left = woken.awaitNanos(left);
            }
        } finally {
            turn.unlock();
        }
    }

    private void advanceUntil(double end) {
        long due = paused ? singleSteps : pacer.stepsDue(now(), simulation.stepSeconds());
        if (due == 0) {
            return;
        }
        long made = 0;
        try {
            do {
                simulation.advance(1);
                made++;
            } while (made < due && now() < end && !turn.hasQueuedThreads());
        } catch (EngineException blowUp) {
            failure = String.valueOf(blowUp.getMessage());
        } catch (RuntimeException | OutOfMemoryError fault) {
            failure = "The simulation could not go on: " + fault;
        }
        if (paused) {
            singleSteps -= made;
        } else {
            pacer.advanced(now(), made * simulation.stepSeconds());
        }
        publish();
    }

    private void publish() {
        LiveSnapshot last = feed.newest();
        double start = now();
        SandFrame frame = failure.isEmpty() ? simulation.frame() : last.frame();
        // One slow copy, as in a garbage collection, does not stretch the next slice far.
        copySeconds = Math.min(now() - start, 2 * copySeconds + SLICE_SECONDS / SLICE_OVER_COPY);
        feed.publish(new LiveSnapshot(
                last.run(),
                last.serial() + 1,
                revision,
                frame,
                paused,
                simulation.windOn(),
                failure,
                simulation.stepSeconds(),
                paused || !failure.isEmpty() ? 0 : pacer.pace()));
    }

    private static double now() {
        return System.nanoTime() / NANOS;
    }

    /** A step that takes long is not waited for: the simulation is closed when it ends. */
    @Override
    public void close() {
        runner.interrupt();
        try {
            runner.join(CLOSING_MILLIS);
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }
}
