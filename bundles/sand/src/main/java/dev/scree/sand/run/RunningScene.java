package dev.scree.sand.run;

import dev.scree.api.InputException;
import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandDevice;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandOptions;
import dev.scree.api.sand.SandSimulation;
import dev.scree.geometry.Bounds;
import dev.scree.sand.scene.GrainSource;
import dev.scree.sand.scene.Placer;
import dev.scree.sand.scene.SandScene;
import dev.scree.sand.scene.SandSceneFile;
import dev.scree.sand.solver.CardTrial;
import dev.scree.sand.solver.Devices;
import dev.scree.sand.solver.MeshSurface;
import dev.scree.sand.solver.Solver;
import dev.scree.sand.solver.SphereArray;
import dev.scree.sand.wind.Air;
import dev.scree.sand.wind.Region;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scene and its solver. A changed setting makes the scene anew from its file, and the solver carries on under it. */
public final class RunningScene implements SandSimulation {
    private final SandSceneFile file;
    private final int threads;
    private final SandDevice device;
    private final Optional<String> deviceNote;
    private final Map<String, String> overrides = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private SandScene scene;
    private boolean windOn;
    private Solver solver;
    private Emitters emitters;
    private Zones zones;
    private LoadMeter meter;
    private List<String> placingNotes;
    private long steps;
    private long substeps;
    private @Nullable EngineException blowUp;
    private boolean closed;

    RunningScene(SandSceneFile file, SandOptions options) {
        this.file = file;
        threads = options.threads();
        overrides.putAll(options.settings().asMap());
        scene = file.scene(options.settings(), 0);
        windOn = !scene.startsCalm();
        device = options.device().orElseGet(Devices::usual);
        deviceNote = options.device().isEmpty() ? Devices.fallbackNote() : Optional.empty();
        if (device == SandDevice.CUDA) {
            CardTrial.require();
        }
        start();
    }

    private void start() {
        solver = new Solver(scene.physics(windOn), scene.periodic(), threads, device);
        try {
            placingNotes = Placer.start(scene, solver);
        } catch (InputException refused) {
            solver.close();
            throw refused;
        }
        emitters = new Emitters(scene);
        zones = new Zones(scene);
        meter = new LoadMeter(scene.props());
        steps = 0;
        substeps = 0;
        blowUp = null;
    }

    public SandScene scene() {
        return scene;
    }

    @Override
    public void advance(long count) {
        requireSound();
        if (count < 0) {
            throw new IllegalArgumentException("steps must be 0 or more, was " + count);
        }
        try {
            for (long left = Math.multiplyExact(count, scene.timing().substeps()); left > 0; ) {
                left -= advanceToNextTurn(left);
            }
        } catch (EngineException failure) {
            blowUp = failure;
            throw failure;
        }
        steps += count;
    }

    private long advanceToNextTurn(long most) {
        long made = most;
        if (emitters.haveMore(scene) || zones.exist()) {
            long sinceTurn = substeps % Emitters.SUBSTEPS_BETWEEN_TURNS;
            if (sinceTurn == 0) {
                emitters.takeTurn(scene, solver, substeps);
                if (zones.exist()) {
                    zones.takeTurn(solver);
                }
            }
            made = Math.min(most, Emitters.SUBSTEPS_BETWEEN_TURNS - sinceTurn);
        }
        solver.advance(made);
        substeps += made;
        return made;
    }

    @Override
    public double stepSeconds() {
        return scene.timing().stepSeconds();
    }

    @Override
    public int stepsPerFrame() {
        return scene.timing().stepsPerFrame();
    }

    @Override
    public SandFrame frame() {
        requireSound();
        return new Snapshot(scene, solver, steps, meter.read(solver, scene.up()), zones);
    }

    @Override
    public List<Setting> settings() {
        return scene.settings();
    }

    @Override
    public Settings values() {
        return scene.values();
    }

    @Override
    public void set(String key, String value) {
        requireOpen();
        Map<String, String> wanted = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        wanted.putAll(overrides);
        wanted.put(key, value);
        SphereArray grains = solver.editGrains();
        SandScene changed = file.scene(
                Settings.of(wanted),
                IntStream.range(0, grains.count())
                        .mapToDouble(slot -> grains.velocity(slot).length())
                        .filter(speed -> blowUp == null)
                        .max()
                        .orElse(0));
        for (int slot = 0; slot < grains.count(); slot++) {
            int kind = grains.kind(slot);
            grains.scaleMass(
                    slot,
                    changed.materials().get(kind).density()
                            / scene.materials().get(kind).density());
        }
        overrides.put(key, value);
        scene = changed;
        solver.setPhysics(scene.physics(windOn));
    }

    @Override
    public void saveScene(Path target) {
        file.save(scene, windOn, target);
    }

    @Override
    public double longestStepSeconds() {
        return scene.timing().longestStepSeconds();
    }

    @Override
    public boolean hasWind() {
        Air air = scene.air();
        return air != null && !air.winds().isEmpty();
    }

    @Override
    public boolean windOn() {
        return windOn;
    }

    @Override
    public void setWindOn(boolean on) {
        requireOpen();
        windOn = on;
        solver.setPhysics(scene.physics(on));
    }

    @Override
    public void reset() {
        requireOpen();
        solver.close();
        scene = file.scene(Settings.of(overrides), 0);
        start();
    }

    @Override
    public Vec3 up() {
        return scene.up().vector();
    }

    @Override
    public Bounds bounds() {
        return boundsOf(scene.bounds());
    }

    @Override
    public Optional<Bounds> box() {
        return Optional.ofNullable(scene.box()).map(RunningScene::boundsOf);
    }

    @Override
    public List<String> notes() {
        return Stream.of(scene.notes().stream(), placingNotes.stream(), deviceNote.stream())
                .flatMap(Function.identity())
                .toList();
    }

    @Override
    public SandDevice device() {
        return device;
    }

    /** The card's name, the CPU's instructions, or Java. */
    public String deviceName() {
        return solver.deviceName();
    }

    /** How many grains there will be once the emitters have finished, if asked at time zero. */
    public long mostGrains() {
        return solver.grains().count()
                + scene.sources().stream()
                        .mapToLong(source -> source instanceof GrainSource.Emitter emitter ? emitter.count() : 0)
                        .sum();
    }

    public int contactCount() {
        return solver.contactCount();
    }

    int threads() {
        return threads;
    }

    /** All that decides the motion besides the grains at the start. */
    String definition() {
        return file.text()
                + values()
                + windOn
                + scene.props().stream()
                        .map(prop -> prop.obstacle().surface() instanceof MeshSurface surface
                                ? Integer.toString(
                                        Arrays.hashCode(surface.mesh().points()))
                                : "")
                        .collect(Collectors.joining());
    }

    void save(DataOutput out) throws IOException {
        out.writeLong(steps);
        out.writeLong(substeps);
        emitters.save(out);
        meter.save(out);
        solver.save(out);
        zones.save(out);
    }

    /** Only at time zero, and with the definition that was saved. */
    void restore(DataInput in) throws IOException {
        steps = in.readLong();
        substeps = in.readLong();
        emitters.restore(in);
        meter.restore(in);
        solver.restore(in);
        zones.restore(in, solver.grains());
    }

    @Override
    public void close() {
        closed = true;
        solver.close();
    }

    private static Bounds boundsOf(Region region) {
        return new Bounds(region.min(), region.max());
    }

    private void requireSound() {
        requireOpen();
        if (blowUp != null) {
            throw blowUp;
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the simulation is closed");
        }
    }
}
