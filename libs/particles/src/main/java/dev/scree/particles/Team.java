package dev.scree.particles;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Threads that share out numbered tasks, thousands of times a second. Helpers spin briefly between rounds, where a pool
 * would put them to sleep. One thread at a time calls it, and works too.
 */
public final class Team implements AutoCloseable {
    private static final int SPINS = 2000;

    private final int size;
    private final List<Thread> helpers = new ArrayList<>();
    // The tasks not yet taken and the round's size share one word, so that a late helper cannot mix two rounds.
    private final AtomicLong untaken = new AtomicLong();
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile Task task = (index, member) -> {};
    private volatile Thread caller = Thread.currentThread();
    private volatile boolean closed;

    /** Starts no thread until a round has work for it. */
    public Team(int size) {
        this.size = size;
    }

    /** One part of a round. */
    @FunctionalInterface
    public interface Task {
        /** The member is the thread's number, from 0 to below the team's size, for memory that it alone uses. */
        void run(int index, int member);
    }

    public int size() {
        return size;
    }

    /** Runs tasks 0 to {@code count - 1}, starting them in that order, and returns when all are done. */
    public void run(int count, Task work) {
        if (size == 1 || count == 1) {
            for (int index = 0; index < count; index++) {
                work.run(index, 0);
            }
            return;
        }
        hire(Math.min(size, count) - 1);
        task = work;
        caller = Thread.currentThread();
        unfinished.set(count);
        untaken.set((long) count << Integer.SIZE | count);
        helpers.forEach(LockSupport::unpark);
        work(0);
        for (int spins = 0; unfinished.get() > 0; spins++) {
            pause(spins);
        }
        Throwable thrown = failure.getAndSet(null);
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
    }

    private void hire(int wanted) {
        while (helpers.size() < wanted) {
            int member = helpers.size() + 1;
            Thread helper = new Thread(() -> help(member), "scree-team-" + member);
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
    }

    private void help(int member) {
        while (!closed) {
            work(member);
            for (int spins = 0; (int) untaken.get() == 0 && !closed; spins++) {
                pause(spins);
            }
        }
    }

    private void work(int member) {
        for (long state = untaken.get(); (int) state > 0; state = untaken.get()) {
            if (untaken.compareAndSet(state, state - 1)) {
                try {
                    task.run((int) (state >> Integer.SIZE) - (int) state, member);
                } catch (RuntimeException | Error thrown) {
                    failure.compareAndSet(null, thrown);
                }
                if (unfinished.decrementAndGet() == 0 && member > 0) {
                    LockSupport.unpark(caller);
                }
            }
        }
    }

    private static void pause(int spins) {
        if (spins >= 0 && spins < SPINS) {
            Thread.onSpinWait();
        } else {
            LockSupport.park();
        }
    }

    @Override
    public void close() {
        closed = true;
        helpers.forEach(LockSupport::unpark);
    }
}
