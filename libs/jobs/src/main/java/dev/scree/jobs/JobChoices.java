package dev.scree.jobs;

import dev.scree.api.InputException;
import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.asset.Asset;
import dev.scree.api.check.CheckPlan;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineDefaults;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The suites, engines and settings that a plan names, checked before any work starts. */
public final class JobChoices {
    private final CheckPlan plan;
    private final List<CheckSuite> installed;
    private final List<CheckSuite> named;
    private final List<Engine> engines;
    private final Map<String, Settings> settings = new HashMap<>();

    public JobChoices(
            CheckPlan plan,
            List<CheckSuite> suites,
            List<Engine> allEngines,
            EngineDefaults defaults,
            List<String> notes) {
        this.plan = plan;
        installed = suites.stream().sorted(Comparator.comparing(CheckSuite::id)).toList();
        named = plan.suites().stream()
                .map(id -> ServiceLookup.named("suite", id, suites, CheckSuite::id))
                .distinct()
                .toList();
        for (CheckSuite suite : named) {
            if (suite.needsAsset() == plan.paths().isEmpty()) {
                throw new InputException("The suite " + suite.id()
                        + (suite.needsAsset()
                                ? " needs an asset. Name a file or a folder."
                                : " takes no asset. Run it by itself."));
            }
        }
        boolean needsEngine = named.isEmpty() || named.stream().anyMatch(CheckSuite::needsEngine);
        engines = plan.engines().isEmpty() && needsEngine
                ? ServiceLookup.defaultEngines(allEngines, notes)
                : plan.engines().stream()
                        .map(id -> ServiceLookup.named("engine", id, allEngines, Engine::id))
                        .distinct()
                        .toList();
        engines.forEach(engine -> settings.put(engine.id(), defaults.of(engine.id())));

        Map<String, List<Setting>> declared = new TreeMap<>();
        suites.forEach(suite -> declared.put(suite.id(), suite.settings()));
        allEngines.forEach(engine -> declared.put(engine.id(), engine.settings()));
        plan.settings().forEach((typed, values) -> {
            Map.Entry<String, List<Setting>> owner =
                    ServiceLookup.named("engine or suite", typed, declared.entrySet(), Map.Entry::getKey);
            Map<String, String> merged =
                    new HashMap<>(settingsOf(owner.getKey()).asMap());
            merged.putAll(
                    SettingRules.check(owner.getKey(), owner.getValue(), values).asMap());
            settings.put(owner.getKey(), Settings.of(merged));
        });
    }

    public List<Job> jobsWithoutAsset() {
        return named.stream().flatMap(this::jobsOf).toList();
    }

    public List<Job> jobsFor(Path file, Asset asset) {
        return (named.isEmpty() ? defaultsFor(asset) : named.stream())
                .flatMap(this::jobsOf)
                .map(job -> job.toBuilder()
                        .asset(file)
                        .variants(plan.variants())
                        .imports(plan.imports())
                        .build())
                .toList();
    }

    /** A result for each of the asset's default suites that none of the engines can run. */
    public List<Result> skipsFor(Path file, Asset asset) {
        return defaultsFor(asset)
                .filter(suite -> named.isEmpty()
                        && suite.needsEngine()
                        && enginesFor(suite).isEmpty())
                .map(suite -> Result.builder(suite.id(), Status.SKIP)
                        .asset(file.toString())
                        .reason("It needs an engine with the capability "
                                + suite.neededCapabilities().stream()
                                        .map(Capability::id)
                                        .sorted()
                                        .collect(Collectors.joining(" and "))
                                + ". \"scree engines\" lists them.")
                        .build())
                .toList();
    }

    /** The one result of an asset that could not be read, in place of those of its jobs. */
    public static Result unreadable(Path file, RuntimeException failure) {
        return Result.builder("read", Status.ERROR)
                .asset(file.toString())
                .reason(
                        failure instanceof InputException
                                ? String.valueOf(failure.getMessage())
                                : file + ": its reader broke: " + failure + ". Please report this, with the asset.")
                .build();
    }

    private Stream<CheckSuite> defaultsFor(Asset asset) {
        return installed.stream().filter(suite -> suite.isDefaultFor(asset));
    }

    /** Those that can run it. What the user asked for by name is tried all the same, and refused with the reason. */
    private List<Engine> enginesFor(CheckSuite suite) {
        List<Engine> able = engines.stream()
                .filter(engine -> engine.capabilities().containsAll(suite.neededCapabilities()))
                .toList();
        return !named.isEmpty() && (able.isEmpty() || !plan.engines().isEmpty()) ? engines : able;
    }

    private Stream<Job> jobsOf(CheckSuite suite) {
        Job job = Job.builder(suite.id())
                .suiteSettings(settingsOf(suite.id()))
                .simulation(plan.simulation())
                .build();
        return suite.needsEngine()
                ? enginesFor(suite).stream().map(engine -> job.toBuilder()
                        .engine(engine.id())
                        .simulation(plan.simulation().toBuilder()
                                .engineSettings(settingsOf(engine.id()))
                                .build())
                        .build())
                : Stream.of(job);
    }

    private Settings settingsOf(String owner) {
        return settings.getOrDefault(owner, Settings.NONE);
    }
}
