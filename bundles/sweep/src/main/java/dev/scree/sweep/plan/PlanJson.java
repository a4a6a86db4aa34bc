package dev.scree.sweep.plan;

import dev.scree.api.Settings;
import dev.scree.api.check.CheckPlan;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.Moisture;
import dev.scree.files.Imports;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.files.SieveFile;
import dev.scree.jobs.ServiceLookup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Reads a plan file. Its paths start from its own folder. */
final class PlanJson {
    static final String MOISTURE = "moisture";

    private static final int FORMAT = 1;
    private static final int SHAPES = 20;
    private static final int COPIES = 2;
    private static final int MOST_SEEDS = 100_000;
    private static final int MOST_VARIANTS = 1_000;
    private static final List<String> KEYS =
            List.of("format", "description", "assets", "presets", MOISTURE, "suites", "engines", "variants", "import");
    private static final List<String> PACK_KEYS = List.of("seeds", "shapes", "copies", "cells", "sieve");

    private final Path file;
    private final JsonValue json;
    private final Installed installed;

    private PlanJson(Path file, Installed installed) {
        this.file = file;
        this.json = JsonReader.read(file);
        this.installed = installed;
    }

    static Plan read(Path file, Installed installed) {
        return new PlanJson(file, installed).plan();
    }

    private Plan plan() {
        json.requireFormat(FORMAT);
        json.allowOnly(Stream.of(KEYS, PACK_KEYS, SettingsJson.KEYS)
                .flatMap(List::stream)
                .toArray(String[]::new));
        List<Path> assets = PlanValues.of(json, "assets", this::existing);
        List<SceneSource.Pack> packs = packs();
        boolean hasSubjects = !assets.isEmpty() || !packs.isEmpty();
        List<String> suites = PlanValues.of(json, "suites", item -> suite(item, hasSubjects));
        if (!hasSubjects && suites.isEmpty()) {
            throw json.refusal("it names nothing to check", "Add \"assets\" or \"presets\"");
        }
        refuseUnless(!packs.isEmpty(), PACK_KEYS, "presets");
        refuseUnless(!assets.isEmpty(), List.of("variants", "import"), "assets");
        refuseUnless(hasSubjects, List.of(MOISTURE), "presets");
        return new Plan(
                file,
                CheckPlan.builder()
                        .simulation(
                                SimulationOptions.builder().tuning(Tuning.STOCK).build())
                        .paths(assets)
                        .imports(json.find("import").map(this::imports).orElse(Settings.NONE))
                        .suites(suites)
                        .engines(PlanValues.of(
                                json, "engines", item -> named("engine", item, installed.engines(), Engine::id)
                                        .id()))
                        .build(),
                packs,
                json.find("seeds").map(PlanJson::seeds).orElse(List.of(1L)),
                moisture(),
                json.find("variants").map(PlanJson::variants).orElse(List.of(Map.of())),
                SettingsJson.read(json, installed));
    }

    private Settings imports(JsonValue given) {
        given.allowOnly("packages", "fixedBase", "unit", "up", "density", "mass");
        Map<String, Path> packages = new LinkedHashMap<>();
        given.find("packages")
                .ifPresent(all -> all.members().forEach((name, folder) -> packages.put(name, existing(folder))));
        Imports imports = new Imports(
                packages,
                given.find("fixedBase").map(JsonValue::flag).orElse(false),
                given.find("unit").map(JsonValue::plain).map(String::valueOf),
                given.find("up").map(JsonValue::text),
                given.find("density").map(JsonValue::number),
                given.find("mass").map(JsonValue::number));
        return PlanValues.at(given, imports::toSettings);
    }

    private void refuseUnless(boolean applies, List<String> keys, String needed) {
        keys.stream()
                .flatMap(key -> json.find(key).stream())
                .filter(given -> !applies)
                .forEach(given -> {
                    throw given.refusal(
                            "it has no effect without \"" + needed + "\"", "Add those, or leave this key out");
                });
    }

    private String suite(JsonValue item, boolean hasSubjects) {
        CheckSuite suite = named("suite", item, installed.suites(), CheckSuite::id);
        if (suite.needsAsset() != hasSubjects) {
            throw hasSubjects
                    ? item.refusal(suite.id() + " takes no asset", "Give it a plan of its own")
                    : item.refusal(suite.id() + " needs an asset", "Add \"assets\" or \"presets\"");
        }
        return suite.id();
    }

    private static <T> T named(String kind, JsonValue item, List<T> services, Function<T, String> idOf) {
        String id = item.text();
        return PlanValues.at(item, () -> ServiceLookup.named(kind, id, services, idOf));
    }

    private Path existing(JsonValue item) {
        try {
            Path path = file.resolveSibling(item.text());
            if (item.text().isBlank() || !Files.exists(path)) {
                throw item.refusal(
                        "there is no file or folder \"" + path + "\"",
                        "Check the path, which starts from the plan's folder and takes no wildcards");
            }
            // After a link, ".." leads elsewhere than the tidier path does.
            Path tidy = path.normalize();
            return !tidy.toString().isEmpty() && Files.exists(tidy) && Files.isSameFile(tidy, path) ? tidy : path;
        } catch (InvalidPathException | IOException unusable) {
            throw item.refusal("it is not a path that this system can read", "Check the path");
        }
    }

    private List<SceneSource.Pack> packs() {
        Optional<JsonValue> presets = json.find("presets");
        if (presets.isEmpty()) {
            return List.of();
        }
        int shapes = count("shapes", 1, GrainRequest.MAX_SHAPES, SHAPES);
        int copies = count("copies", 1, GrainRequest.MAX_GRAINS / shapes, COPIES);
        int cells = count("cells", GrainRequest.MIN_CELLS, GrainRequest.MAX_CELLS, GrainRequest.DEFAULT_CELLS);
        Optional<Path> sieve = json.find("sieve").map(this::existing);
        sieve.ifPresent(curve -> SieveFile.read(curve, Optional.empty()));
        boolean moist = json.find(MOISTURE).isPresent();
        Path folder = file.resolveSibling("");
        Map<String, SceneSource.Pack> packs = new LinkedHashMap<>();
        for (List<String> words : PlanValues.of(presets.get(), this::presets)) {
            for (String word : words) {
                // Names are told apart only as far as the catalog does, and files by their paths.
                String name = installed.presets().find(word, folder).name();
                String preset = name.equalsIgnoreCase(word.replaceAll("[- ]", "_"))
                                && installed.presets().names().contains(name)
                        ? name
                        : word;
                packs.put(preset, new SceneSource.Pack(preset, folder, sieve, shapes, copies, cells, 1, moist));
            }
        }
        return List.copyOf(packs.values());
    }

    private List<String> presets(JsonValue item) {
        if (isAll(item)) {
            return installed.presets().names();
        }
        String word = item.text().strip();
        PlanValues.at(item, () -> installed.presets().find(word, file.resolveSibling("")));
        return List.of(word);
    }

    private List<Moisture> moisture() {
        return PlanValues.of(
                        json,
                        MOISTURE,
                        item -> isAll(item)
                                ? List.of(Moisture.values())
                                : List.of(PlanValues.constant(item, Moisture.values())))
                .stream()
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    private static boolean isAll(JsonValue item) {
        return item.text().strip().equalsIgnoreCase("all");
    }

    private int count(String key, int minimum, int maximum, int fallback) {
        return json.find(key).map(value -> value.count(minimum, maximum)).orElse(fallback);
    }

    private static List<Long> seeds(JsonValue seeds) {
        if (!seeds.isObject()) {
            return PlanValues.of(seeds, PlanJson::seed);
        }
        seeds.allowOnly("from", "to");
        long from = seed(seeds.get("from"));
        long to = seed(seeds.get("to"));
        if (to < from || Long.compareUnsigned(to - from, MOST_SEEDS) >= 0) {
            throw seeds.refusal("the range must hold from 1 to " + MOST_SEEDS + " seeds", "Correct \"from\" or \"to\"");
        }
        return LongStream.rangeClosed(from, to).boxed().toList();
    }

    /** A long is not passed through a double, which would round it. */
    private static long seed(JsonValue item) {
        return item.plain() instanceof Long large ? large : item.count(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private static List<Map<String, String>> variants(JsonValue sets) {
        List<Map<String, String>> combinations = List.of(Map.of());
        for (Map.Entry<String, JsonValue> set : sets.members().entrySet()) {
            if (set.getKey().equals(MOISTURE)) {
                throw set.getValue().refusal("moisture has a key of its own", "Move it to the top of the plan");
            }
            List<String> names = PlanValues.of(set.getValue(), PlanValues::word);
            if ((long) combinations.size() * names.size() > MOST_VARIANTS) {
                throw sets.refusal("they make more than " + MOST_VARIANTS + " combinations", "Split the plan");
            }
            combinations = combinations.stream()
                    .flatMap(earlier -> names.stream().map(name -> Maps.with(earlier, Map.of(set.getKey(), name))))
                    .toList();
        }
        return combinations;
    }
}
