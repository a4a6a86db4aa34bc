package dev.scree.sweep.plan;

import dev.scree.api.asset.Asset;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.Preset;
import dev.scree.api.scene.Scene;
import dev.scree.jobs.JobChoices;
import dev.scree.jobs.ServiceLookup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Works out what is checked of one asset, or of one preset at one seed. Called from several threads. */
final class Cases {
    /** What the suites are shown of a pack that has not been generated. */
    private static final Asset ANY_PACK =
            Asset.builder(Path.of(""), Scene.builder().build()).grainPack(true).build();

    /**
     * A source in one moisture state and one combination of variants.
     *
     * @param content the source's {@link ResultKeys#content}; empty if it has none, or could not be read
     * @param jobs before the plan's settings are applied
     * @param known the results that need no job
     */
    record Case(
            SceneSource source, String content, Map<String, Object> parameters, List<Job> jobs, List<Result> known) {}

    private final Plan plan;
    private final Installed installed;
    private final JobChoices choices;
    private final ResultKeys keys;
    private final AtomicInteger assetsWithoutMoisture = new AtomicInteger();
    private final Set<String> dryPresets = new ConcurrentSkipListSet<>();
    private final Set<String> sizeNotes = new ConcurrentSkipListSet<>();

    Cases(Plan plan, Installed installed, JobChoices choices, ResultKeys keys) {
        this.plan = plan;
        this.installed = installed;
        this.choices = choices;
        this.keys = keys;
    }

    List<Case> withoutSource() {
        return List.of(new Case(new SceneSource.None(), "", Map.of(), choices.jobsWithoutAsset(), List.of()));
    }

    List<Case> of(SceneSource.Pack pack) {
        String content = keys.content(pack);
        Map<String, Object> seed = Map.of("seed", pack.seed());
        Preset preset = pack.request(installed.presets(), 1).preset();
        preset.sizeNote().ifPresent(sizeNotes::add);
        if (pack.moisture() && preset.alwaysDry().isPresent()) {
            dryPresets.add(pack.name());
            Map<String, Object> dry = Maps.with(seed, Map.of(PlanJson.MOISTURE, Moisture.DRY.id()));
            return List.of(of(pack, content, ANY_PACK, Map.of(), dry));
        }
        return withMoisture(Map.of())
                .map(variants -> of(pack, content, ANY_PACK, variants, Maps.with(seed, variants)))
                .toList();
    }

    List<Case> of(Path file) {
        List<Case> cases = read(file, plan.variants().stream().flatMap(this::withMoisture));
        if (plan.moisture().isEmpty() || !areUnreadable(cases) || hasOtherMoisture(file)) {
            return cases;
        }
        List<Case> plain = read(file, plan.variants().stream());
        if (!areUnreadable(plain)) {
            assetsWithoutMoisture.incrementAndGet();
        }
        return plain;
    }

    /** What was left out of the product, once all cases have been made. */
    List<String> notes() {
        List<String> notes = new ArrayList<>(sizeNotes);
        if (!dryPresets.isEmpty()) {
            notes.add("Checked only dry, since they have no moisture states: " + String.join(", ", dryPresets) + ".");
        }
        if (assetsWithoutMoisture.get() > 0) {
            notes.add("Assets that have no moisture variants, and were checked as they are: " + assetsWithoutMoisture
                    + ".");
        }
        return notes;
    }

    private Stream<Map<String, String>> withMoisture(Map<String, String> variants) {
        return plan.moisture().isEmpty()
                ? Stream.of(variants)
                : plan.moisture().stream().map(state -> Maps.with(Map.of(PlanJson.MOISTURE, state.id()), variants));
    }

    /** Whether it has some state that the plan does not ask for, so that the lack of the others is an error. */
    private boolean hasOtherMoisture(Path file) {
        return !areUnreadable(read(
                file,
                Arrays.stream(Moisture.values())
                        .filter(state -> !plan.moisture().contains(state))
                        .map(state -> Map.of(PlanJson.MOISTURE, state.id()))));
    }

    /** An error that several selections share is told once. */
    private List<Case> read(Path file, Stream<Map<String, String>> selections) {
        List<Case> cases = new ArrayList<>();
        Set<String> told = new HashSet<>();
        Set<Path> dependencies = null;
        for (Map<String, String> variants : selections.toList()) {
            try {
                Asset asset = ServiceLookup.read(
                        installed.readers(),
                        file,
                        ReadOptions.builder()
                                .variants(variants)
                                .imports(plan.check().imports())
                                .build());
                if (dependencies == null) {
                    dependencies =
                            ServiceLookup.readerOf(file, installed.readers()).dependencies(file);
                }
                // A reader keeps from its dependencies any file that is to stay an asset of its own.
                SceneSource source = new SceneSource.File(
                        file,
                        Stream.concat(dependencies.stream(), asset.layers().stream())
                                .distinct()
                                .toList());
                cases.add(of(source, keys.content(source), asset, variants, Maps.with(variants, Map.of())));
            } catch (RuntimeException unreadable) {
                Result error = JobChoices.unreadable(file, unreadable);
                List<Result> untold = told.add(error.reason()) ? List.of(error) : List.of();
                cases.add(new Case(new SceneSource.File(file, List.of()), "", Map.of(), List.of(), untold));
            }
        }
        return cases;
    }

    private Case of(
            SceneSource source,
            String content,
            Asset asset,
            Map<String, String> variants,
            Map<String, Object> parameters) {
        Path file = source instanceof SceneSource.File own ? own.asset() : asset.file();
        List<Job> jobs = choices.jobsFor(file, asset).stream()
                .map(job -> job.toBuilder().variants(variants).build())
                .toList();
        return new Case(source, content, parameters, jobs, choices.skipsFor(file, asset));
    }

    private static boolean areUnreadable(List<Case> cases) {
        return cases.stream().allMatch(each -> each.content.isEmpty());
    }
}
