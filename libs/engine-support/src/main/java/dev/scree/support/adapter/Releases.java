package dev.scree.support.adapter;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** Frees native objects in the reverse of the order in which they were made. */
public final class Releases implements AutoCloseable {
    private final Deque<Runnable> pending = new ArrayDeque<>();

    /** Returns {@code object}, which {@code release} frees when this is closed. */
    public <T> T own(T object, Consumer<? super T> release) {
        pending.push(() -> release.accept(object));
        return object;
    }

    @Override
    public void close() {
        while (!pending.isEmpty()) {
            pending.pop().run();
        }
    }
}
