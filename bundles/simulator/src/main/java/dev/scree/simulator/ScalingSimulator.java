package dev.scree.simulator;

import dev.scree.api.Settings;
import dev.scree.api.UncheckableException;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.ConvexDecomposer;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.ImportingEngine;
import dev.scree.api.engine.SceneOrigin;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Simulator;
import dev.scree.api.engine.StockModel;
import dev.scree.api.engine.Tuning;
import dev.scree.api.scene.EngineModel;
import dev.scree.api.scene.Scene;
import dev.scree.jobs.SettingRules;
import dev.scree.support.joints.Unfolding;
import dev.scree.support.scene.ConvexPieces;
import dev.scree.support.scene.EngineUnits;
import dev.scree.support.scene.Requirements;
import dev.scree.support.scene.SceneAdapter;
import dev.scree.support.scene.SceneMeasure;
import dev.scree.support.scene.Substitutions;
import dev.scree.support.stock.FixedStep;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Prepares a scene for an engine, and hides the engine's scaled units from the caller. */
@Component
public final class ScalingSimulator implements Simulator {
    private static final String STOCK = "stock";
    private static final String SCREE = "scree";

    private final ConvexPieces pieces;

    /** The first decomposer, if there is one, splits concave moving bodies. The list is read only when one is met. */
    @Activate
    public ScalingSimulator(
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<ConvexDecomposer> decomposers) {
        pieces = new ConvexPieces(decomposers);
    }

    @Override
    public Simulation open(Engine chosen, Scene given, SimulationOptions options, SceneOrigin origin) {
        Engine engine = chosen.configured(options.engineSettings());
        engine.unavailableReason().ifPresent(reason -> {
            throw new UncheckableException(engine.id() + " is unavailable: " + reason);
        });
        Settings settings = SettingRules.check(engine.id(), engine.settings(), options.engineSettings());
        if (engine instanceof ImportingEngine importing) {
            return importing.load(
                    given, options.toBuilder().engineSettings(settings).build(), origin);
        }
        Substitutions substitutions = new Substitutions();
        Optional<EngineModel> model = given.engineModel();
        if (model.filter(own -> own.intact()
                        && engine.stockModel().filter(any -> any.runs(own)).isPresent())
                .isPresent()) {
            if (settings.asMap().isEmpty()
                    && options.frictionScale() == 1
                    && options.frictionCombine().isEmpty()
                    && options.restitutionCombine().isEmpty()) {
                return openOwn(engine, given, options, model.orElseThrow().stepSeconds());
            }
            substitutions.add(
                    "The file's own model takes no settings from outside, so it is converted, as for any other engine.");
        }
        model.ifPresent(own -> own.losses().forEach(substitutions::add));
        Scene scene = given.toBuilder().engineModel(null).build();
        Optional<StockModel> stock =
                engine.stockModel().filter(any -> options.tuning().isUnmodified());
        Set<Capability> capabilities = stock.map(StockModel::capabilities).orElse(engine.capabilities());
        Scene adapted = new SceneAdapter("the engine", capabilities, options, pieces, substitutions).adapt(scene);
        Requirements.check(engine.id(), "engine", capabilities, adapted, substitutions);
        SimulationOptions checked = options.toBuilder().engineSettings(settings).build();
        Unfolding unfolding = new Unfolding(adapted, capabilities, stock.isPresent(), substitutions);
        return stock.isPresent()
                ? openStock(engine, stock.get(), scene, unfolding, checked, substitutions)
                : openAdapter(engine, unfolding, checked, substitutions);
    }

    /** Nothing is adapted or scaled, under any tuning. */
    private static Simulation openOwn(Engine engine, Scene scene, SimulationOptions options, double step) {
        EngineSetup setup = EngineSetup.builder(
                        step, new SceneMeasure(scene).sizing(options.impactSpeedMps(), EngineUnits.REAL))
                .tuning(Tuning.STOCK)
                .build();
        return new RealUnitSimulation(
                engine.open(scene, setup),
                new Unfolding(scene, Set.of(), true, new Substitutions()),
                scene,
                EngineUnits.REAL,
                engine.settings(),
                List.of(),
                new RealUnitSimulation.Pace(STOCK, options.frameSeconds() / step));
    }

    /** Measures the scene as it was given, as an export does. */
    private static Simulation openStock(
            Engine engine,
            StockModel stock,
            Scene given,
            Unfolding unfolding,
            SimulationOptions options,
            Substitutions substitutions) {
        SceneMeasure measure = new SceneMeasure(given);
        Function<EngineUnits, EngineSetup> setupIn =
                units -> FixedStep.setup(given, measure, options, units, engine.settings());
        EngineUnits units = options.tuning() == Tuning.AS_AUTHORED
                ? EngineUnits.REAL
                : EngineUnits.of(stock.scaleFor(given, setupIn.apply(EngineUnits.REAL), OptionalDouble.empty()));
        EngineSetup setup = setupIn.apply(units);
        double step = stock.stepSeconds(setup);
        Scene scaled = units.toEngine(unfolding.scene());
        Simulation stepped = engine.open(scaled, setup.withFrame(step).build());
        RealUnitSimulation.Pace pace = new RealUnitSimulation.Pace(STOCK, options.frameSeconds() * units.time() / step);
        return new RealUnitSimulation(
                Director.over(stepped, scaled, step, stock.capabilities()),
                unfolding,
                scaled,
                units,
                engine.settings(),
                substitutions.sentences(),
                pace);
    }

    private static Simulation openAdapter(
            Engine engine, Unfolding unfolding, SimulationOptions options, Substitutions substitutions) {
        SceneMeasure measure = new SceneMeasure(unfolding.given());
        EngineUnits units =
                options.tuning() == Tuning.AS_AUTHORED ? EngineUnits.REAL : measure.unitsFor(engine.workingScale());
        Scene scaled = units.toEngine(unfolding.scene());
        EngineSetup setup = EngineSetup.builder(options.frameSeconds(), measure.sizing(options.impactSpeedMps(), units))
                .tuning(options.tuning() == Tuning.STOCK ? Tuning.TUNED : options.tuning())
                .nativeContacts(options.nativeContacts())
                .settings(units.toEngine(options.engineSettings(), engine.settings()))
                .build();
        Simulation simulation = engine.open(scaled, setup);
        boolean braked = !engine.capabilities().contains(Capability.ROLLING_RESISTANCE) && SpinBrake.isNeeded(scaled);
        if (braked) {
            substitutions.add(
                    "Rolling resistance is a brake on each loose body's spin between frames, from its net contact force.");
            simulation = new SpinBrake(simulation, scaled, options.frameSeconds());
        }
        RealUnitSimulation.Pace pace =
                new RealUnitSimulation.Pace(braked || engine.stockModel().isPresent() ? SCREE : STOCK, 1);
        return new RealUnitSimulation(
                Director.over(simulation, scaled, options.frameSeconds(), engine.capabilities()),
                unfolding,
                scaled,
                units,
                engine.settings(),
                substitutions.sentences(),
                pace);
    }
}
