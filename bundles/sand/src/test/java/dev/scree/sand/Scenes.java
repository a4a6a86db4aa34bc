package dev.scree.sand;

import dev.scree.api.Settings;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandDevice;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandOptions;
import dev.scree.api.sand.SandSimulation;
import dev.scree.mesh.AssimpMeshReader;
import dev.scree.sand.run.RunningScene;
import dev.scree.sand.run.SceneSimulator;
import dev.scree.sand.solver.Devices;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Opens scenes for tests. */
public final class Scenes {
    /** The build runs the tests that are tagged "device" once on each. */
    public static final SandDevice DEVICE = SandDevice.valueOf(
            System.getProperty("scree.testDevice", Devices.usual().name()));

    private Scenes() {}

    public static Path example(String name) {
        return Path.of(System.getProperty("scree.root"), "examples", "sand", name + ".json");
    }

    public static Path write(Path folder, String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Settings are keys and values in turn. */
    public static RunningScene open(Path file, int threads, Object... settings) {
        Settings chosen = Settings.NONE;
        for (int at = 0; at < settings.length; at += 2) {
            chosen = chosen.with((String) settings[at], settings[at + 1]);
        }
        SceneSimulator simulator = new SceneSimulator(null);
        simulator.addMeshReader(new AssimpMeshReader());
        return simulator.open(
                file,
                SandOptions.builder()
                        .device(DEVICE)
                        .threads(threads)
                        .settings(chosen)
                        .build());
    }

    public static RunningScene open(Path folder, String json, Object... settings) {
        return open(write(folder, "scene.json", json), 1, settings);
    }

    public static SandFrame after(SandSimulation simulation, double seconds) {
        simulation.advance(Math.round(seconds / simulation.stepSeconds()));
        return simulation.frame();
    }

    public static Stream<Vec3> positions(SandFrame frame) {
        return IntStream.range(0, frame.count()).mapToObj(grain -> position(frame, grain));
    }

    public static Vec3 position(SandFrame frame, int grain) {
        return vector(frame.positionsM(), grain);
    }

    public static Vec3 velocity(SandFrame frame, int grain) {
        return vector(frame.velocitiesMps(), grain);
    }

    private static Vec3 vector(float[] flat, int grain) {
        return new Vec3(flat[3 * grain], flat[3 * grain + 1], flat[3 * grain + 2]);
    }
}
