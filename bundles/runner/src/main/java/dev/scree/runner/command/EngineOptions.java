package dev.scree.runner.command;

import dev.scree.api.InputException;
import dev.scree.api.check.CheckPlan;
import dev.scree.api.check.RunOptions;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.scene.CombineMode;
import dev.scree.cli.Assignments;
import dev.scree.cli.Console;
import dev.scree.cli.Ranges;
import dev.scree.cli.StallOption;
import dev.scree.cli.ThreadsOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that runs an engine, as a mixin. */
final class EngineOptions {
    private static final String ENGINE = "--engine";

    /** The tunings that {@code --settings} offers. */
    enum Named {
        STOCK,
        TUNED,
        REFERENCE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Option(
            names = ENGINE,
            paramLabel = "ID",
            split = ",",
            description =
                    "Which engines (default: every available one that can collide hulls, but for those that run in your Python).")
    private List<String> engines = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "OWNER.KEY=VALUE",
            description = "Change a setting of an engine or a suite. \"scree engines\" and \"scree suites\" list them.")
    private List<String> assignments = new ArrayList<>();

    @Option(
            names = "--settings",
            paramLabel = "NAME",
            description =
                    "stock: the export, in the unmodified engine. tuned: Scree's own contact model. reference: slower settings to compare with. Default: ${DEFAULT-VALUE}.")
    private Named named;

    @Option(
            names = "--as-authored",
            description =
                    "Run at real scale with the defaults of MuJoCo, PyBullet and Isaac Sim, and nothing of Scree's.")
    private boolean asAuthored;

    @Option(
            names = "--friction-combine",
            paramLabel = "MODE",
            split = ",",
            description = "Force average, min, multiply or max on every pair of materials.")
    private List<CombineMode> frictionModes = new ArrayList<>();

    @Option(names = "--restitution-combine", paramLabel = "MODE", description = "The same, for restitution.")
    private @Nullable CombineMode restitutionMode;

    @Option(
            names = "--friction-scale",
            paramLabel = "FACTOR",
            description = "Multiply each material's friction, before combining.")
    private double frictionScale = 1;

    @Option(names = "--native-contacts", description = "Let each engine combine materials its own way.")
    private boolean nativeContacts;

    @Mixin
    private StallOption stall = new StallOption();

    @Mixin
    private ThreadsOption threads = new ThreadsOption();

    private final Named usual;

    EngineOptions(Named usual) {
        this.usual = usual;
        named = usual;
    }

    /** What the shell offers after one of these options. */
    static List<String> valuesOf(String option, List<Engine> installed) {
        return option.equals(ENGINE) ? installed.stream().map(Engine::id).toList() : List.of();
    }

    int threads() {
        return threads.count();
    }

    /** The modes to compare; more than one makes sense only for {@code simulate}. */
    List<CombineMode> frictionModes() {
        return frictionModes.stream().distinct().toList();
    }

    /** A plan with all that these options say, for the command to add its assets and suites to. */
    CheckPlan.Builder plan(Console console) {
        if (frictionModes().size() > 1) {
            throw new InputException(
                    "--friction-combine takes one mode here. Compare several with \"scree simulate\".");
        }
        return plan(frictionModes.stream().findFirst(), console);
    }

    CheckPlan.Builder plan(Optional<CombineMode> frictionMode, Console console) {
        if (asAuthored && named != usual) {
            throw new InputException(
                    "--as-authored and --settings " + named + " both choose the engines' settings. Keep one.");
        }
        SimulationOptions.Builder simulation = SimulationOptions.builder()
                .tuning(asAuthored ? Tuning.AS_AUTHORED : Tuning.valueOf(named.name()))
                .nativeContacts(nativeContacts)
                .frictionScale(Ranges.number("--friction-scale", frictionScale, 0, 1000));
        frictionMode.ifPresent(simulation::frictionCombine);
        if (restitutionMode != null) {
            simulation.restitutionCombine(restitutionMode);
        }
        return CheckPlan.builder()
                .engines(engines)
                .settings(Assignments.byOwner(assignments.stream()
                        .map(each -> resolved(each, console))
                        .toList()))
                .simulation(simulation.build())
                .run(RunOptions.builder()
                        .workers(threads())
                        .stallLimit(stall.limit())
                        .build());
    }

    /** Only a path has a slash, and workers do not know the working folder. */
    private static String resolved(String assignment, Console console) {
        int start = assignment.indexOf('=') + 1;
        String value = assignment.substring(start).strip();
        return start > 0 && value.contains("/") ? assignment.substring(0, start) + console.resolve(value) : assignment;
    }
}
