package dev.scree.bulk.command;

import dev.scree.api.InputException;
import dev.scree.api.Settings;
import dev.scree.api.bulk.PourOptions;
import dev.scree.api.check.RunOptions;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Tuning;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.cli.Assignments;
import dev.scree.cli.Ranges;
import dev.scree.cli.ThreadsOption;
import dev.scree.jobs.ServiceLookup;
import dev.scree.jobs.SettingRules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that pours, as a mixin. */
final class PourArguments {
    static final String ENGINE = "--engine";

    /** For the commands that take one engine. */
    static final String USUAL_ENGINE = "physx";

    private static final double LONGEST_STALL_SECONDS = 1e6;
    private static final double SECONDS_A_MINUTE = 60;

    private enum Named {
        STOCK,
        TUNED
    }

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same pour (default: 1).")
    private long seed = 1;

    @Option(
            names = "--shapes",
            paramLabel = "N",
            description = "How many different shapes of each preset (default: 100).")
    private int shapes = 100;

    @Option(
            names = "--hull-points",
            paramLabel = "N",
            description = "Lighter colliders: the most points of a grain's hull, from 8 to 64.")
    private @Nullable Integer hullPoints;

    @Option(names = "--spheres", description = "The lightest colliders: a sphere of each grain's volume.")
    private boolean spheres;

    @Option(
            names = "--set",
            paramLabel = "ENGINE.KEY=VALUE",
            description = "Change a setting of an engine. \"scree engines\" lists them.")
    private List<String> assignments = new ArrayList<>();

    @Option(
            names = "--settings",
            paramLabel = "NAME",
            description =
                    "stock (the default): the export, in the unmodified engine. tuned: Scree's own contact model.")
    private Named named = Named.STOCK;

    @Option(
            names = "--stall-seconds",
            paramLabel = "S",
            description = "Give up a pour that makes no progress for this long (default: 600).")
    private double stallSeconds = 600;

    @Mixin
    private ThreadsOption threads = new ThreadsOption();

    /** What the shell offers after an option, or for a parameter. */
    static List<String> valuesOf(String option, PresetCatalog catalog, List<Engine> installed) {
        return switch (option) {
            case "" -> catalog.names();
            case ENGINE -> installed.stream().map(Engine::id).toList();
            default -> List.of();
        };
    }

    /** For a command that cannot run several engines. */
    PourOptions forOne(String engine, List<Engine> installed) {
        if (engine.contains(",")) {
            throw new InputException(
                    ENGINE + " takes one engine here, since the result belongs to it. Run the command once for each.");
        }
        return forEngine(engine, installed);
    }

    PourOptions forEngine(String id, List<Engine> installed) {
        Engine engine = ServiceLookup.named("engine", id, installed, Engine::id);
        if (spheres && hullPoints != null) {
            throw new InputException("--spheres and --hull-points both choose the colliders. Keep one.");
        }
        Map<String, Settings> settings = Assignments.byOwner(assignments);
        settings.forEach((owner, values) -> SettingRules.check(
                owner,
                ServiceLookup.named("engine", owner, installed, Engine::id).settings(),
                values));
        Duration stallLimit = Duration.ofMillis(
                Math.round(1000 * Ranges.number("--stall-seconds", stallSeconds, 0.001, LONGEST_STALL_SECONDS)));
        PourOptions.Builder options = PourOptions.builder(engine.id());
        if (hullPoints != null) {
            options.hullPoints(Ranges.count(
                    "--hull-points", hullPoints, PourOptions.MIN_HULL_POINTS, PourOptions.MAX_HULL_POINTS));
        }
        return options.engineSettings(settings.getOrDefault(engine.id(), Settings.NONE))
                .tuning(Tuning.valueOf(named.name()))
                .seed(seed)
                .shapes(Ranges.count("--shapes", shapes, 1, PourOptions.MAX_SHAPES))
                .spheres(spheres)
                .run(RunOptions.builder()
                        .workers(threads.count())
                        .stallLimit(stallLimit)
                        .build())
                .build();
    }

    /** A rough time, such as "about 4 min". */
    static String about(double seconds) {
        double minutes = seconds / SECONDS_A_MINUTE;
        if (minutes < 1.5) {
            return "about " + 5 * (long) Math.ceil(seconds / 5) + " s";
        }
        return "about "
                + (minutes < 100 ? Math.round(minutes) + " min" : Math.round(minutes / SECONDS_A_MINUTE) + " h");
    }

    static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String degrees(double angle) {
        return String.format(Locale.ROOT, "%.1f", angle);
    }
}
