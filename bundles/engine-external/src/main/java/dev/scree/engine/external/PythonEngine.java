package dev.scree.engine.external;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.UncheckableException;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.ImportingEngine;
import dev.scree.api.engine.SceneOrigin;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.export.SceneStager;
import dev.scree.api.export.StagedScene;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Scene;
import dev.scree.files.ScratchFolder;
import dev.scree.support.adapter.OpenSimulations;
import dev.scree.support.adapter.StepRule;
import dev.scree.support.scene.Requirements;
import dev.scree.support.scene.Substitutions;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.stream.Stream;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Deactivate;

/** A program as an engine. Its Python stays up between simulations, since starting it takes seconds. */
class PythonEngine implements ImportingEngine {
    private static final Setting PYTHON = Setting.builder("python", Setting.Kind.PATH, "The Python that has it.")
            .defaultText("the first on the PATH that has it")
            .build();
    private static final Setting STEP = Setting.builder(
                    StepRule.STEP.key(), Setting.Kind.TIME, StepRule.STEP.description())
            .defaultText("that of its export")
            .minimum(StepRule.STEP.minimum())
            .build();

    private static final Duration MISS_KEPT = Duration.ofSeconds(3);

    private final Shared shared;
    private final Optional<String> python;

    /** What all configurations of one engine have in common. */
    private record Shared(
            Program program,
            BundleContext context,
            OpenSimulations open,
            Map<Optional<String>, Interpreter.Search> searches,
            Queue<ScriptProcess> idle) {}

    PythonEngine(Program program, BundleContext context) {
        this(
                new Shared(
                        program,
                        context,
                        new OpenSimulations(program.id()),
                        new ConcurrentHashMap<>(),
                        new ConcurrentLinkedQueue<>()),
                Optional.empty());
    }

    private PythonEngine(Shared shared, Optional<String> python) {
        this.shared = shared;
        this.python = python;
    }

    @Override
    public String id() {
        return shared.program().id();
    }

    @Override
    public Engine configured(Settings settings) {
        return new PythonEngine(
                shared, Optional.ofNullable(settings.asMap().get(PYTHON.key())).or(() -> python));
    }

    @Override
    public String version() {
        return search().found().map(Interpreter::version).orElse("");
    }

    @Override
    public Optional<String> unavailableReason() {
        return Optional.of(search().reason()).filter(reason -> !reason.isEmpty());
    }

    @Override
    public Set<Capability> capabilities() {
        return shared.program().capabilities();
    }

    @Override
    public List<Setting> settings() {
        return Stream.concat(Stream.of(PYTHON, STEP), shared.program().settings().stream())
                .toList();
    }

    @Override
    public Simulation load(Scene scene, SimulationOptions options, SceneOrigin origin) {
        Interpreter.Search search = search();
        Path interpreter = search.found()
                .orElseThrow(() -> new UncheckableException(id() + " is unavailable: " + search.reason()))
                .python();
        Substitutions notes = new Substitutions();
        Requirements.check(id(), "engine", capabilities(), scene, notes);
        refuseAnimation(scene);
        return shared.open().open(scene, () -> {
            try (ScratchFolder folder = new ScratchFolder()) {
                Optional<String> layer = shared.program().layer().filter(any -> options.tuning() != Tuning.AS_AUTHORED);
                StagedScene staged = withStager(stager -> stager.stage(scene, options, origin, layer, folder.path()));
                staged.notes().forEach(notes::add);
                Program.Launch launch = shared.program().launch(staged, options, notes);
                ScriptProcess process = borrow(interpreter);
                try {
                    return new ScriptSimulation(
                            id(),
                            scene,
                            staged,
                            launch,
                            options,
                            notes,
                            new ScriptSimulation.Loan(process, origin.progress(), shared.idle()::add));
                } catch (RuntimeException failure) {
                    process.close();
                    throw failure;
                }
            }
        });
    }

    @Deactivate
    protected void end() {
        shared.open().endAll();
        for (ScriptProcess process = shared.idle().poll();
                process != null;
                process = shared.idle().poll()) {
            process.close();
        }
    }

    /** It is looked up when needed, since it depends on the engines itself. */
    private StagedScene withStager(Function<SceneStager, StagedScene> use) {
        ServiceReference<SceneStager> reference = shared.context().getServiceReference(SceneStager.class);
        SceneStager stager = reference == null ? null : shared.context().getService(reference);
        if (stager == null) {
            throw new UncheckableException(id() + " needs the export bundle. See \"scree doctor\".");
        }
        try {
            return use.apply(stager);
        } finally {
            shared.context().ungetService(reference);
        }
    }

    /** A miss is soon forgotten, so that a package which is installed meanwhile is found. */
    private Interpreter.Search search() {
        return shared.searches()
                .compute(
                        python,
                        (named, earlier) -> earlier != null
                                        && (earlier.found().isPresent()
                                                || earlier.when()
                                                        .plus(MISS_KEPT)
                                                        .isAfter(Instant.now()))
                                ? earlier
                                : Interpreter.search(shared.program(), named));
    }

    private ScriptProcess borrow(Path interpreter) {
        for (ScriptProcess process = shared.idle().poll();
                process != null;
                process = shared.idle().poll()) {
            if (process.canServe(interpreter)) {
                return process;
            }
            process.close();
        }
        return new ScriptProcess(id(), interpreter);
    }

    private void refuseAnimation(Scene scene) {
        Stream.concat(
                        scene.bodies().stream()
                                .filter(body -> body.trajectory().isPresent())
                                .map(Body::path),
                        scene.coordinates().stream()
                                .filter(each ->
                                        each.drive().filter(Drive::isAnimated).isPresent())
                                .map(Coordinate::name))
                .findFirst()
                .ifPresent(path -> {
                    throw new UncheckableException(
                            id() + " does not play the animation of " + path + ". Use another engine.");
                });
    }
}
