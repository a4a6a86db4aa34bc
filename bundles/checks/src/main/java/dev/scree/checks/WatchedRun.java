package dev.scree.checks;

import dev.scree.api.check.Check;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.math.Pose;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.jobs.Verdicts;
import dev.scree.replay.Recorder;
import dev.scree.replay.Replay;
import dev.scree.replay.ReplayFile;
import dev.scree.replay.ReplayVariant;
import dev.scree.support.adapter.Features;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One simulation that a suite watches frame by frame. It notices blow-ups, shows progress and records the replay. */
public final class WatchedRun implements AutoCloseable {
    private static final double NANOS_PER_SECOND = 1e9;

    private final CheckContext context;
    private final Scene scene;
    private final SimulationOptions options;
    private Simulation simulation;
    private @Nullable List<String> firstSubstitutions;
    private long earlierNanos;
    private final BodyStates states;
    private final double[] nodesM;
    private final SkinRecorder skins;
    private final double frameSeconds;
    private final long mostFrames;
    private final int framesPerRecord;
    private final @Nullable Recorder recorder;
    private final Map<String, Object> settings;
    private final long startNanos;
    private Supplier<Map<String, Double>> latestMetrics = Map::of;
    private final Map<String, Double> charted = new TreeMap<>();
    private long frames;
    private boolean overflowed;
    private @Nullable Check breakdown;

    /**
     * How long a run lasts, and how often its replay takes a frame.
     *
     * @param longestSeconds the simulated time after which {@link #advance} refuses to go on
     */
    public record Span(double longestSeconds, double recordEverySeconds) {}

    public WatchedRun(CheckContext context, Scene scene, SimulationOptions options, Span span) {
        this.context = context;
        this.scene = scene;
        this.options = options;
        frameSeconds = options.frameSeconds();
        mostFrames = (long) Math.ceil(span.longestSeconds() / frameSeconds - 1e-6);
        framesPerRecord = (int) Math.max(1, Math.round(span.recordEverySeconds() / frameSeconds));
        recorder = context.job().replayFile().isPresent()
                ? new Recorder(scene, 1 / (framesPerRecord * frameSeconds))
                : null;
        states = new BodyStates(scene);
        nodesM = scene.deformables().stream()
                .flatMapToDouble(body -> Arrays.stream(body.mesh().nodes()))
                .toArray();
        skins = new SkinRecorder(scene.deformables());
        simulation = context.open(scene, options);
        settings = new LinkedHashMap<>(simulation.settingsUsed());
        startNanos = System.nanoTime();
    }

    public Simulation simulation() {
        return simulation;
    }

    /** Refuses an engine that lacks it. */
    public <T> T feature(Class<T> type) {
        return Features.required(simulation, type);
    }

    /** Goes on, in one replay, with another scene of the same bodies. The settings and substitutions stay those of the first. */
    public void restart(Scene next) {
        if (firstSubstitutions == null) {
            firstSubstitutions = simulation.substitutions();
        }
        earlierNanos += simulation.nativeTime().toNanos();
        simulation.close();
        simulation = context.open(next, options);
        simulation.read(states);
    }

    public BodyStates states() {
        return states;
    }

    /** The x, y and z of each node of the deformable bodies. The next frame overwrites them. */
    public double[] nodesM() {
        return nodesM;
    }

    public double seconds() {
        return frames * frameSeconds;
    }

    /** Moves on one frame. False once the time is up or the simulation has broken down. */
    public boolean advance() {
        if (frames >= mostFrames || breakdown != null) {
            return false;
        }
        frames++;
        context.progress().update(context.job().suite(), frames, mostFrames);
        try {
            simulation.advance(1);
            simulation.read(states);
            if (nodesM.length > 0) {
                simulation.readNodes(nodesM);
            }
        } catch (EngineException failure) {
            overflowed = failure.kind() == EngineException.Kind.OVERFLOW;
            breakdown = Verdicts.of(failure).timeSeconds(seconds()).build();
            return false;
        }
        int lost = firstBodyNotFinite();
        if (lost >= 0) {
            breakdown = Verdicts.blowUp("a position or a velocity is not finite.")
                    .timeSeconds(seconds())
                    .prim(scene.bodies().get(lost).path())
                    .build();
        } else if (!Arrays.stream(nodesM).allMatch(Double::isFinite)) {
            breakdown = Verdicts.blowUp("a node of a deformable body is not finite.")
                    .timeSeconds(seconds())
                    .build();
        }
        return breakdown == null;
    }

    /** Adds the present state to the replay, if one is wanted and a frame is due. Call it at the start, too. */
    public void record(Supplier<Map<String, Double>> metrics) {
        latestMetrics = metrics;
        if (recorder != null && frames % framesPerRecord == 0) {
            recordFrame(recorder);
        }
    }

    /** Adds a value, as it stands now, to the replay's next frame. */
    public void chart(String curve, double value) {
        charted.put(curve, value);
    }

    /** Adds what is seen, and is no collider, to the replay. */
    public void show(Shape shape, Pose pose) {
        if (recorder != null) {
            recorder.show(shape, pose);
        }
    }

    private void recordFrame(Recorder into) {
        charted.putAll(latestMetrics.get());
        into.frame(states, charted);
        charted.clear();
        skins.frame(nodesM);
    }

    public boolean brokeDown() {
        return breakdown != null;
    }

    /** The check that the motion stayed finite. It is an error if the engine gave up for another reason. */
    public Check finite() {
        return breakdown != null
                ? breakdown
                : Check.builder("finite", Status.PASS).build();
    }

    /** The result of these checks, with the engine's settings and substitutions, the timings and the replay. */
    public Result.Builder result(List<Check> checks) {
        double wallSeconds = (System.nanoTime() - startNanos) / NANOS_PER_SECOND;
        Result.Builder result = Verdicts.of(context.job(), checks)
                .note(Verdicts.contactModel(settings))
                .metric("simulatedSeconds", seconds())
                .metric("steppingSeconds", wallSeconds);
        if (breakdown == null) {
            // An engine may adapt its step as it goes, so it is asked again.
            settings.putAll(firstSubstitutions == null ? simulation.settingsUsed() : Map.of());
            result.metric(
                    "nativeSeconds", (earlierNanos + simulation.nativeTime().toNanos()) / NANOS_PER_SECOND);
            Objects.requireNonNullElseGet(firstSubstitutions, simulation::substitutions)
                    .forEach(result::note);
        }
        context.job().replayFile().ifPresent(file -> {
            save(file, wallSeconds);
            result.replayFile(file);
        });
        return result.settings(settings).setting("frameSeconds", frameSeconds);
    }

    @Override
    public void close() {
        simulation.close();
    }

    private void save(Path file, double wallSeconds) {
        Engine engine = context.engine();
        if (frames % framesPerRecord != 0 && breakdown == null) {
            // A run ends at the moment of a failure, which the replay must show even though no frame is due.
            recordFrame(Objects.requireNonNull(recorder));
        } else if (!charted.isEmpty()) {
            Objects.requireNonNull(recorder).amend(charted);
        }
        ReplayVariant variant = Objects.requireNonNull(recorder).finish(engine.id(), wallSeconds, overflowed);
        ReplayFile.write(
                Replay.of(
                        context.job().asset().orElse(null),
                        Map.of(engine.id(), engine.version()),
                        List.of(skins.addTo(variant))),
                file);
    }

    private int firstBodyNotFinite() {
        for (double[] values : List.of(
                states.centersM(), states.rotations(), states.linearVelocitiesMps(), states.angularVelocitiesRadps())) {
            for (int index = 0; index < values.length; index++) {
                if (!Double.isFinite(values[index])) {
                    return index / (values.length / states.count());
                }
            }
        }
        return -1;
    }
}
