package dev.scree.studio;

import dev.scree.api.InputException;
import dev.scree.api.sand.SandOptions;
import dev.scree.api.sand.SandSimulation;
import dev.scree.api.sand.SandSimulator;
import dev.scree.studio.live.LiveScene;
import java.nio.file.Path;

/** The scene that the studio runs, which another can replace. Any thread may call it. */
final class OpenScene implements AutoCloseable {
    private final SandSimulator simulator;
    private final SandOptions options;
    private final SceneShelf shelf;
    private volatile Running running;

    record Running(Path file, Path draft, LiveScene live) {}

    OpenScene(SandSimulator simulator, SandOptions options, SceneShelf shelf) {
        this.shelf = shelf;
        this.simulator = simulator;
        this.options = options;
        running = start(shelf.first());
    }

    Running running() {
        return running;
    }

    LiveScene live() {
        return running.live();
    }

    /** A file that cannot run is an {@link InputException}, and the old scene goes on. */
    synchronized void open(Path file) {
        Running old = running;
        running = start(file);
        old.live().close();
    }

    private Running start(Path file) {
        SandSimulation simulation = simulator.open(file, options);
        return new Running(file, shelf.draftFor(file), new LiveScene(simulation));
    }

    @Override
    public synchronized void close() {
        running.live().close();
    }
}
