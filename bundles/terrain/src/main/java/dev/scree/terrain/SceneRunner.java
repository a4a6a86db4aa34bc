package dev.scree.terrain;

import dev.scree.api.Progress;
import dev.scree.api.UncheckableException;
import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandOptions;
import dev.scree.api.sand.SandSimulation;
import dev.scree.api.sand.SandSimulator;
import dev.scree.files.JsonWriter;
import dev.scree.files.WholeFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs scenes of {@link Spheres} in the sand solver. */
record SceneRunner(SandSimulator simulator, SandOptions.Builder options, Path scratch, Progress progress) {
    private static final double FRAMES_IN_A_TICK = 4;

    /** The shares of a poured bed and of a cloud that are solid. */
    private static final double POURED = 0.58;

    private static final double STREWN = 0.3;

    /** A cloud that falls into a random bed of about this depth, between x and y of 0 and these sides. All are in grains. */
    static Map<String, Object> cloud(Spheres spheres, double length, double width, double bottom, double depth) {
        return Map.of(
                "min", spheres.at(0, 0, bottom),
                "max", spheres.at(length, width, bottom + cloudHeight(length, width, depth)),
                "count", Math.round(POURED * length * width * depth / (Math.PI / 6)));
    }

    /** No centre comes within half a grain of a side. */
    static double cloudHeight(double length, double width, double depth) {
        return depth * POURED / STREWN * length * width / ((length - 0.7) * (width - 0.7)) + 1;
    }

    /**
     * Returns the last frame, after showing each to a watcher.
     *
     * @param grains those to start from, in place of the scene's
     */
    SandFrame run(
            String task,
            Spheres spheres,
            double hardness,
            Map<String, Object> objects,
            @Nullable SandFrame grains,
            double ticks,
            Consumer<SandFrame> watcher)
            throws InterruptedException {
        Map<String, Object> scene = new TreeMap<>(objects);
        scene.put("material", spheres.material(hardness));
        scene.put("gravity", new Vec3(0, 0, -spheres.gravity()));
        scene.put("fps", FRAMES_IN_A_TICK / spheres.tick());
        Path file = scratch.resolve("scene.json");
        JsonWriter.save(scene, file);
        SandOptions chosen = options.build();
        if (grains != null) {
            SandOptions.Builder started =
                    SandOptions.builder().threads(chosen.threads()).settings(chosen.settings());
            chosen.device().ifPresent(started::device);
            chosen = started.particles(write(grains)).build();
        }
        try (SandSimulation simulation = simulator.open(file, chosen)) {
            long frames = Math.round(FRAMES_IN_A_TICK * ticks);
            for (long frame = 0; frame < frames; frame++) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                watcher.accept(simulation.frame());
                simulation.advance(simulation.stepsPerFrame());
                progress.update(task, frame + 1, frames);
            }
            return simulation.frame();
        } catch (EngineException blowUp) {
            throw new UncheckableException(
                    "The grains could not be measured while " + task + ". " + blowUp.getMessage());
        }
    }

    private Path write(SandFrame grains) {
        Path file = scratch.resolve("grains.csv");
        float[] centers = grains.positionsM();
        WholeFile.writeText(file, text -> {
            for (int grain = 0; grain < grains.count(); grain++) {
                text.write(centers[3 * grain] + "," + centers[3 * grain + 1] + "," + centers[3 * grain + 2] + ","
                        + 2 * grains.radiiM()[grain] + "\n");
            }
        });
        return file;
    }
}
