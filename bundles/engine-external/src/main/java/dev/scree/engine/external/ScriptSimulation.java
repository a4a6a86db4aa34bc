package dev.scree.engine.external;

import dev.scree.api.Progress;
import dev.scree.api.UncheckableException;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.ModelFile;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.export.StagedScene;
import dev.scree.api.export.UnitScale;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.files.JsonValue;
import dev.scree.files.WholeFile;
import dev.scree.support.adapter.Features;
import dev.scree.support.adapter.StateArrays;
import dev.scree.support.adapter.StepRule;
import dev.scree.support.joints.Kinematics;
import dev.scree.support.scene.Substitutions;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A scene that a program has loaded, in real units and the scene's own axes. */
final class ScriptSimulation implements Simulation {
    /** A frame's position, its rotation as x, y, z, w, the velocity of its origin, and its spin. */
    private static final int STATE_SIZE = 13;

    private final Scene scene;
    private final Program.Launch launch;
    private final Loan loan;
    private final int[] moving;
    private final BodyStates states;
    private final Map<Integer, CookedBody> cooked = new HashMap<>();
    private final Optional<PosedJoints> joints;
    private final Map<String, Object> settings = new LinkedHashMap<>();
    private final List<String> substitutions;
    private final Optional<String> modelEnding;
    private double nativeSeconds;

    /** A process, and where it goes once the simulation is closed. */
    record Loan(ScriptProcess process, Progress progress, Consumer<ScriptProcess> giveBack) {}

    ScriptSimulation(
            String id,
            Scene scene,
            StagedScene staged,
            Program.Launch launch,
            SimulationOptions options,
            Substitutions notes,
            Loan loan) {
        this.scene = scene;
        this.launch = launch;
        this.loan = loan;
        states = new BodyStates(scene);
        moving = IntStream.range(0, scene.bodies().size())
                .filter(body -> scene.bodies().get(body).motion() != Body.Motion.STATIC)
                .toArray();
        UnitScale units = launch.units();
        Map<String, Object> request = new LinkedHashMap<>(launch.request());
        request.put("do", "load");
        request.put("file", staged.file().toAbsolutePath());
        request.put("bodies", IntStream.of(moving).mapToObj(staged::bodyPrim).toList());
        request.put("frame", options.frameSeconds() * units.time());
        request.put("step", launch.stepSeconds());
        JsonValue loaded = loan.process().ask(request, loan.progress());
        List<JsonValue> made = loaded.get("bodies").items();
        for (int at = 0; at < moving.length; at++) {
            if (!made.get(at).isObject()) {
                throw new UncheckableException(
                        id + " did not import " + scene.bodies().get(moving[at]).path()
                                + " as a rigid body. Run \"scree inspect\" for what Scree reads there, and SCREE_DEBUG=1 for what "
                                + id + " says.");
            }
            if (Kinematics.isDynamic(scene.bodies(), moving[at])) {
                cooked.put(moving[at], cookedOf(made.get(at), units));
            }
        }
        take(loaded);
        loaded.get("notes").items().forEach(note -> notes.add(note.text()));
        Misreadings.note(id, scene, states, cooked, notes);
        substitutions = notes.sentences();
        modelEnding = loaded.find("ending").map(JsonValue::text);
        joints = PosedJoints.of(scene, staged, units, states);
        settings.putAll(staged.settings());
        loaded.get("settings")
                .members()
                .forEach((key, value) -> settings.put(key, Objects.requireNonNull(value.plain())));
        settings.put(StepRule.STEP.key(), launch.stepSeconds() / units.time());
        settings.putAll(new TreeMap<>(Map.of(
                "lengthScale",
                units.length(),
                "massScale",
                units.mass(),
                "timeScale",
                units.time(),
                "contactModel",
                "stock")));
    }

    private static CookedBody cookedOf(JsonValue body, UnitScale units) {
        Vec3 inertia = body.find("inertia").map(JsonValue::vector).orElse(new Vec3(Double.NaN, Double.NaN, Double.NaN));
        return CookedBody.builder(
                        body.get("mass").number() / units.mass(),
                        inertia.times(1 / (units.mass() * units.length() * units.length())),
                        body.get("colliders").count(0, Integer.MAX_VALUE))
                .build();
    }

    @Override
    public void advance(int frames) {
        if (frames < 0) {
            throw new IllegalArgumentException("frames must be 0 or more, was " + frames);
        }
        if (frames > 0) {
            List<Object> targets = joints.map(PosedJoints::takeChangedTargets).orElse(List.of());
            JsonValue reply =
                    loan.process().ask(Map.of("do", "advance", "frames", frames, "targets", targets), loan.progress());
            nativeSeconds += reply.get("seconds").number();
            take(reply);
            joints.ifPresent(PosedJoints::follow);
        }
    }

    private void take(JsonValue reply) {
        DoubleBuffer buffer = ByteBuffer.wrap(
                        Base64.getDecoder().decode(reply.get("states").text()))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asDoubleBuffer();
        Pose toScene = launch.toScene();
        UnitScale units = launch.units();
        double[] state = new double[STATE_SIZE];
        for (int body : moving) {
            buffer.get(state);
            Quat rotation = toScene.rotation().times(new Quat(state[3], state[4], state[5], state[6]).normalized());
            Vec3 arm = rotation.rotate(scene.bodies().get(body).centerOfMassM());
            Vec3 spin = toScene.rotation().rotate(Vec3.from(state, 10)).times(units.time());
            Vec3 velocity = toScene.rotation().rotate(Vec3.from(state, 7)).times(units.time() / units.length());
            StateArrays.put(
                    states.centersM(),
                    body,
                    toScene.transform(Vec3.from(state, 0).times(1 / units.length()))
                            .plus(arm));
            StateArrays.put(states.rotations(), body, rotation);
            StateArrays.put(states.linearVelocitiesMps(), body, velocity.plus(spin.cross(arm)));
            StateArrays.put(states.angularVelocitiesRadps(), body, spin);
        }
    }

    @Override
    public void read(BodyStates into) {
        if (into.count() != states.count()) {
            throw new IllegalArgumentException("the states were made from another scene");
        }
        StateArrays.copy(states, into);
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        throw new UncheckableException(
                "An engine in Python takes velocities only from its file. Use a built-in engine.");
    }

    @Override
    public <T> Optional<T> feature(Class<T> type) {
        return joints.flatMap(present -> Features.of(present, type))
                .or(() -> modelEnding.flatMap(ending -> Features.of((ModelFile) stem -> save(stem, ending), type)));
    }

    private Path save(Path stem, String ending) {
        Path file = stem.resolveSibling(stem.getFileName() + ending);
        WholeFile.writeDraft(file, draft -> loan.process()
                .ask(Map.of("do", "save", "file", draft.toAbsolutePath()), loan.progress()));
        return file;
    }

    @Override
    public Optional<CookedBody> cooked(int body) {
        return Optional.ofNullable(cooked.get(body));
    }

    @Override
    public Map<String, Object> settingsUsed() {
        return new LinkedHashMap<>(settings);
    }

    @Override
    public List<String> substitutions() {
        return substitutions;
    }

    @Override
    public Duration nativeTime() {
        return Duration.ofNanos(Math.round(nativeSeconds * 1e9));
    }

    /** The program frees the scene when it loads the next. */
    @Override
    public void close() {
        loan.giveBack().accept(loan.process());
    }
}
