package dev.scree.sweep.plan;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.check.CheckPlan;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.sweep.SweepOptions;
import dev.scree.files.Numbers;
import dev.scree.jobs.AssetSearch;
import dev.scree.jobs.JobChoices;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Lists a plan's entries in order, holding a few assets at a time. Shards are dealt rows in turn. A row is one case in one
 * combination of settings, and has its number whatever other assets hold, so a shard reads only its own.
 */
public final class Planner {
    private static final int MOST_ROWS = 1_000_000;

    private record Reading(long firstRow, Future<List<Cases.Case>> cases) {}

    private final SweepOptions options;
    private final Plan plan;
    private final ResultKeys keys;
    private final List<String> notes = new ArrayList<>();
    private final Cases cases;
    private final List<Path> assets;
    private final int combinations;
    private final int rowsOfAnAsset;
    private final int rowsOfAPack;
    private final long rows;
    private long nextEntry;

    /**
     * Reads the plan and searches its folders.
     *
     * @param generated the folder of the sweep's own packs, which are no assets even if a search reaches them
     */
    public Planner(SweepOptions options, Installed installed, Path generated) {
        this.options = options;
        plan = PlanJson.read(options.plan(), installed);
        keys = new ResultKeys(installed);
        // Choices asks only whether there are paths, and presets stand for some.
        CheckPlan check = plan.packs().isEmpty()
                ? plan.check()
                : plan.check().toBuilder().path(generated).build();
        cases = new Cases(
                plan,
                installed,
                new JobChoices(check, installed.suites(), installed.engines(), installed.defaults(), notes),
                keys);
        Path own = generated.toAbsolutePath().normalize();
        assets = new AssetSearch(installed.readers())
                .find(plan.check().paths(), notes).stream()
                        .filter(asset -> !asset.toAbsolutePath().normalize().startsWith(own)
                                || plan.check().paths().contains(asset))
                        .toList();

        double ofAPack = PlanAxis.combinations(plan.settings())
                * Math.max(1, plan.moisture().size());
        double all = ofAPack
                * Math.max(
                        1,
                        (double) assets.size() * plan.variants().size()
                                + (double) plan.packs().size() * plan.seeds().size());
        if (all > MOST_ROWS) {
            throw InputException.in(
                    plan.file(),
                    "",
                    "it makes " + Numbers.brief(all) + " combinations before suites and engines, over the limit of "
                            + MOST_ROWS,
                    "Split it into several plans");
        }
        combinations = (int) PlanAxis.combinations(plan.settings());
        rowsOfAPack = (int) ofAPack;
        rowsOfAnAsset = rowsOfAPack * plan.variants().size();
        rows = (long) all;
    }

    /** What holds for the whole sweep. It is complete once the entries have been listed. */
    public List<String> notes() {
        return Stream.concat(notes.stream(), cases.notes().stream()).toList();
    }

    /** Gives the entries of this shard to the consumer, on the calling thread. */
    public void list(Consumer<Entry> entries, Progress progress) throws InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(options.run().workers());
        try {
            long nextRow = 0;
            nextEntry = 0;
            Deque<Reading> ahead = new ArrayDeque<>();
            int subjects = Math.max(
                    1, assets.size() + plan.packs().size() * plan.seeds().size());
            for (int subject = 0; subject < subjects; subject++) {
                progress.update("planning", subject, subjects);
                int count = subject < assets.size() ? rowsOfAnAsset : rowsOfAPack;
                if (dealsEntries() || Math.floorMod(options.shard() - nextRow, options.shards()) < count) {
                    ahead.add(new Reading(nextRow, threads.submit(casesOf(subject))));
                }
                nextRow += count;
                if (ahead.size() > 2 * options.run().workers()) {
                    emit(ahead.remove(), entries);
                }
            }
            for (Reading reading : ahead) {
                emit(reading, entries);
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private Callable<List<Cases.Case>> casesOf(int subject) {
        if (subject < assets.size()) {
            return () -> cases.of(assets.get(subject));
        }
        int pack = subject - assets.size();
        int seeds = plan.seeds().size();
        return plan.packs().isEmpty()
                ? cases::withoutSource
                : () -> cases.of(
                        plan.packs().get(pack / seeds).seeded(plan.seeds().get(pack % seeds)));
    }

    private void emit(Reading reading, Consumer<Entry> entries) throws InterruptedException {
        long row = reading.firstRow;
        for (Cases.Case each : await(reading.cases)) {
            for (int combination = 0; combination < combinations; combination++, row++) {
                if (dealsEntries() || isOwn(row)) {
                    for (Entry entry : entriesOf(each, combination)) {
                        if (!dealsEntries() || isOwn(nextEntry++)) {
                            entries.accept(entry);
                        }
                    }
                }
            }
        }
    }

    /** With too few rows to go round, single entries are dealt instead. */
    private boolean dealsEntries() {
        return rows < options.shards();
    }

    private boolean isOwn(long number) {
        return number % options.shards() == options.shard();
    }

    /** Those with the same parameters come together, as reports need them, and the plainest first. */
    private List<Entry> entriesOf(Cases.Case each, int combination) {
        Map<Map<String, Object>, List<Entry>> groups = new LinkedHashMap<>();
        for (Job job : each.jobs()) {
            PlanAxis.apply(plan.settings(), combination, job).ifPresent(point -> {
                Map<String, Object> parameters = Maps.with(each.parameters(), point.parameters());
                groups.computeIfAbsent(parameters, first -> new ArrayList<>())
                        .add(new Entry.Work(
                                keys.of(point.job(), each.content()), point.job(), each.source(), parameters));
            });
        }
        for (Result known : combination == 0 ? each.known() : List.<Result>of()) {
            groups.computeIfAbsent(each.parameters(), first -> new ArrayList<>())
                    .add(new Entry.Known(known.toBuilder()
                            .asset(each.source().name())
                            .parameters(each.parameters())
                            .build()));
        }
        return groups.entrySet().stream()
                .sorted(Comparator.comparingInt(group -> group.getKey().size()))
                .flatMap(group -> group.getValue().stream())
                .toList();
    }

    private static <T> T await(Future<T> future) throws InterruptedException {
        try {
            return future.get();
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof RuntimeException refusal) {
                throw refusal;
            }
            if (failed.getCause() instanceof Error fault) {
                throw fault;
            }
            throw new IllegalStateException(failed);
        }
    }
}
