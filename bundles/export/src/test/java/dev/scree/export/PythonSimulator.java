package dev.scree.export;

import dev.scree.api.asset.Asset;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.SceneOrigin;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Simulator;
import dev.scree.api.export.ExportOptions;
import dev.scree.api.export.Exported;
import dev.scree.api.export.UnitScale;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.export.mjcf.MjcfFormat;
import dev.scree.export.urdf.UrdfFormat;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.files.UniqueNames;
import dev.scree.support.adapter.StateArrays;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Exports each scene, and has Python's own MuJoCo or PyBullet step the files. So Scree's suites can judge those engines. */
final class PythonSimulator implements Simulator, AutoCloseable {
    private final Path folder;
    private final Process python;
    private final BufferedReader answers;
    private final PrintWriter requests;
    private int exports;

    PythonSimulator(Path folder) throws IOException {
        this.folder = folder;
        python = Bench.startPython("", "serve.py");
        answers = python.inputReader(StandardCharsets.UTF_8);
        requests = new PrintWriter(python.getOutputStream(), true, StandardCharsets.UTF_8);
    }

    @Override
    public Simulation open(Engine engine, Scene scene, SimulationOptions options, SceneOrigin origin) {
        boolean mujoco = engine.id().equals("mujoco");
        Exported export = Bench.EXPORTER.export(
                Asset.builder(Path.of("scene"), scene).build(),
                mujoco ? new MjcfFormat() : new UrdfFormat(),
                folder.resolve("export" + exports++),
                ExportOptions.builder().floor(false).simulation(options).build());
        UniqueNames links = new UniqueNames();
        List<String> names = scene.bodies().stream()
                .map(body -> mujoco ? body.path() : links.take(body.path()))
                .toList();
        return new Stepped(scene, names, export, options.frameSeconds());
    }

    @Override
    public void close() {
        python.destroy();
    }

    private JsonValue ask(String request) {
        requests.println(request);
        try {
            return JsonReader.parse(answers.readLine(), Path.of("serve.py"));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private final class Stepped implements Simulation {
        private final Scene scene;
        private final List<String> names;
        private final UnitScale scale;
        private final double frameSeconds;
        private JsonValue bodies;
        private int frames;

        Stepped(Scene scene, List<String> names, Exported export, double frameSeconds) {
            this.scene = scene;
            this.names = names;
            this.frameSeconds = frameSeconds;
            scale = export.scale();
            bodies = ask("load " + export.file());
        }

        @Override
        public void advance(int more) {
            frames += more;
            bodies = ask("reach " + frames * frameSeconds * scale.time());
        }

        @Override
        public void read(BodyStates states) {
            for (int index = 0; index < names.size(); index++) {
                Body body = scene.bodies().get(index);
                if (body.motion() == Body.Motion.DYNAMIC) {
                    JsonValue state = bodies.get(names.get(index));
                    double[] turn = state.get("rotation").numbers();
                    StateArrays.put(
                            states.centersM(),
                            index,
                            state.get("center").vector().times(1 / scale.length()));
                    StateArrays.put(
                            states.rotations(),
                            index,
                            new Quat(turn[0], turn[1], turn[2], turn[3])
                                    .times(body.mass()
                                            .orElseThrow()
                                            .principalAxes()
                                            .inverse()));
                    StateArrays.put(
                            states.linearVelocitiesMps(),
                            index,
                            state.get("velocity").vector().times(scale.time() / scale.length()));
                    StateArrays.put(
                            states.angularVelocitiesRadps(),
                            index,
                            state.get("spin").vector().times(scale.time()));
                }
            }
        }

        @Override
        public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
            throw new UnsupportedOperationException();
        }

        /** Python does not show its hulls, so they are the scene's. */
        @Override
        public Optional<CookedBody> cooked(int body) {
            JsonValue state = bodies.get(names.get(body));
            List<Collider> colliders = scene.bodies().get(body).colliders();
            return Optional.of(CookedBody.builder(
                            state.get("mass").number() / scale.mass(),
                            state.get("inertia").vector().times(1 / (scale.mass() * scale.length() * scale.length())),
                            colliders.size())
                    .hulls(colliders.stream()
                            .map(Collider::shape)
                            .filter(Shape.Hull.class::isInstance)
                            .map(Shape.Hull.class::cast)
                            .toList())
                    .build());
        }

        @Override
        public Map<String, Object> settingsUsed() {
            return Map.of("contactModel", "stock");
        }

        @Override
        public Duration nativeTime() {
            return Duration.ZERO;
        }

        @Override
        public void close() {}
    }
}
