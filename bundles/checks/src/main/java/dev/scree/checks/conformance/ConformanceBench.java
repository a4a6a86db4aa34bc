package dev.scree.checks.conformance;

import dev.scree.api.UncheckableException;
import dev.scree.api.check.Check;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.jobs.Verdicts;
import dev.scree.support.adapter.Features;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Runs the scenes of conformance cases in one engine, at 240 frames a second unless a case says otherwise. */
public final class ConformanceBench {
    private final Engine engine;
    private final BiFunction<Scene, SimulationOptions, Simulation> opener;
    private final SimulationOptions options;
    private final Set<String> substitutions;
    private final Set<Object> contactModels;

    public ConformanceBench(
            Engine engine, BiFunction<Scene, SimulationOptions, Simulation> opener, SimulationOptions options) {
        this(engine, opener, options, new LinkedHashSet<>(), new LinkedHashSet<>());
    }

    private ConformanceBench(
            Engine engine,
            BiFunction<Scene, SimulationOptions, Simulation> opener,
            SimulationOptions options,
            Set<String> substitutions,
            Set<Object> contactModels) {
        this.contactModels = contactModels;
        this.engine = engine;
        this.opener = opener;
        this.options = options;
        this.substitutions = substitutions;
    }

    /** What was approximated in the scenes run so far. */
    public List<String> substitutions() {
        return List.copyOf(substitutions);
    }

    /** Scree's, if any scene so far had it. */
    String contactModel() {
        return contactModels.contains("scree") ? "scree" : "stock";
    }

    /** The same engine with changed options. */
    ConformanceBench with(UnaryOperator<SimulationOptions.Builder> change) {
        return new ConformanceBench(
                engine, opener, change.apply(options.toBuilder()).build(), substitutions, contactModels);
    }

    /** For what the simulator would otherwise only note and leave out. */
    void require(Capability capability) {
        if (!has(capability)) {
            throw new UncheckableException(engine.id() + " lacks a capability: " + capability.id() + ".");
        }
    }

    boolean has(Capability capability) {
        return engine.capabilities().contains(capability);
    }

    double frameSeconds() {
        return options.frameSeconds();
    }

    /** The state after some time. */
    BodyStates run(Scene scene, double seconds) {
        return watch(scene, seconds, states -> {});
    }

    /** Shows the observer the state after every frame, and returns the last. */
    BodyStates watch(Scene scene, double seconds, Consumer<BodyStates> observer) {
        return observe(scene, seconds, simulation -> observer);
    }

    /** Shows the observer a feature after every frame. */
    <T> void measure(Scene scene, double seconds, Class<T> type, Consumer<T> observer) {
        observe(scene, seconds, simulation -> {
            T feature = Features.required(simulation, type);
            return states -> observer.accept(feature);
        });
    }

    private BodyStates observe(Scene scene, double seconds, Function<Simulation, Consumer<BodyStates>> observers) {
        BodyStates states = new BodyStates(scene);
        try (Simulation simulation = opener.apply(scene, options)) {
            Consumer<BodyStates> observer = observers.apply(simulation);
            for (long frame = Math.round(seconds / frameSeconds()); frame > 0; frame--) {
                simulation.advance(1);
                simulation.read(states);
                observer.accept(states);
            }
            substitutions.addAll(simulation.substitutions());
            contactModels.add(simulation.settingsUsed().getOrDefault("contactModel", "stock"));
        }
        return states;
    }

    static Scene.Builder sceneOf(Body... bodies) {
        return Scene.builder().bodies(List.of(bodies));
    }

    /** A check, named later, that a measurement is within a share of its closed form. */
    static Check.Builder relative(double measured, double expected, double tolerance) {
        return error(Math.abs(measured / expected - 1), tolerance, "relative");
    }

    /** A check, named later, that an error is within its limit. */
    static Check.Builder error(double error, double limit, String unit) {
        return Verdicts.atMost("", error, limit).unit(unit);
    }

    static Check judged(Check.Builder check, String expectation) {
        return Verdicts.explained(
                check,
                "The engine misses the closed form: " + expectation + ".",
                "Remove settings that change it, or correct the engine's adapter.");
    }
}
