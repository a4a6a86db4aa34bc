package dev.scree.studio.live;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Hands the newest moment to watchers. One that is slow skips moments, and holds nobody up. */
final class Feed {
    private LiveSnapshot newest;

    Feed(LiveSnapshot first) {
        newest = first;
    }

    synchronized LiveSnapshot newest() {
        return newest;
    }

    synchronized void publish(LiveSnapshot moment) {
        newest = moment;
        notifyAll();
    }

    /** Waits for another moment than the one that was seen. */
    synchronized Optional<LiveSnapshot> after(long seenSerial, Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (newest.serial() == seenSerial) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                return Optional.empty();
            }
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return Optional.of(newest);
    }
}
