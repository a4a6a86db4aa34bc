package dev.scree.runner.command;

import dev.scree.api.InputException;
import dev.scree.api.check.Report;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.scene.CombineMode;
import dev.scree.cli.Console;
import dev.scree.files.CsvWriter;
import dev.scree.files.Numbers;
import dev.scree.files.TextTable;
import dev.scree.files.WholeFile;
import dev.scree.replay.Replay;
import dev.scree.replay.ReplayFile;
import dev.scree.replay.ReplayVariant;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The runs of one {@code simulate} command, as a table, as JSON and as one replay. */
final class SimulatedRuns {
    private static final int MOST_ROWS = 24;

    private final List<Entry> entries = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();

    private record Entry(Optional<String> mode, Result result) {
        String label() {
            return result.engine()
                    + mode.map(name -> " friction_combine=\"" + name + "\"").orElse("");
        }

        List<Map<?, ?>> bodies() {
            return rows("bodies");
        }

        List<Map<?, ?>> rows(String metric) {
            return result.metrics().get(metric) instanceof List<?> rows
                    ? rows.stream().<Map<?, ?>>map(Map.class::cast).toList()
                    : List.of();
        }
    }

    void add(Optional<CombineMode> mode, Report report) {
        notes.addAll(report.notes());
        for (Result result : report.results()) {
            // Only a file that could not be read gives a result with no engine.
            if (result.engine().isEmpty()) {
                throw new InputException(result.reason());
            }
            entries.add(new Entry(mode.map(each -> each.name().toLowerCase(Locale.ROOT)), result));
        }
    }

    List<Result> results() {
        return entries.stream().map(Entry::result).toList();
    }

    /** False if no run left anything to record. */
    boolean record(Path scene, Path file, boolean ghosts) {
        List<ReplayVariant> variants = new ArrayList<>();
        Map<String, String> versions = new TreeMap<>();
        Map<Optional<String>, Integer> slots = new HashMap<>();
        // The first engine's runs come first, so that a slot is also the index of the run that owns it.
        for (Entry entry : entries.stream()
                .sorted(Comparator.comparing(each ->
                        !each.result().engine().equals(entries.get(0).result().engine())))
                .toList()) {
            entry.result().replayFile().ifPresent(recorded -> {
                ReplayVariant variant =
                        ReplayFile.read(recorded).variants().get(0).labelled(entry.label());
                Integer slot = slots.putIfAbsent(entry.mode(), slots.size());
                variants.add(ghosts && slot != null ? variant.asGhostOf(slot) : variant);
                versions.put(entry.result().engine(), entry.result().engineVersion());
            });
        }
        if (!variants.isEmpty()) {
            ReplayFile.write(Replay.of(scene, versions, variants), file);
        }
        return !variants.isEmpty();
    }

    /** A row for each frame of each run. */
    void saveSeries(Path file) {
        Map<Entry, ReplayVariant> recorded = new LinkedHashMap<>();
        entries.forEach(entry -> entry.result()
                .replayFile()
                .ifPresent(replay ->
                        recorded.put(entry, ReplayFile.read(replay).variants().get(0))));
        List<String> columns = recorded.values().stream()
                .flatMap(run -> run.metrics().get(0).keySet().stream())
                .distinct()
                .toList();
        WholeFile.writeText(file, text -> {
            CsvWriter csv = new CsvWriter(text);
            csv.row(Stream.concat(Stream.of("engine", "frictionCombine", "seconds"), columns.stream())
                    .toList());
            for (Map.Entry<Entry, ReplayVariant> run : recorded.entrySet()) {
                Result result = run.getKey().result();
                double end = ((Number) Objects.requireNonNull(result.metrics().get("simulatedSeconds"))).doubleValue();
                for (int frame = 0; frame < run.getValue().frames(); frame++) {
                    csv.cell(result.engine());
                    csv.cell(run.getKey().mode().orElse(null));
                    csv.cell(Math.min(end, frame / run.getValue().fps()));
                    csv.row(columns.stream()
                            .map(run.getValue().metrics().get(frame)::get)
                            .toList());
                }
            }
        });
    }

    void print(Console console) {
        notes.forEach(console::warn);
        entries.stream()
                .filter(entry -> entry.result().status() != Status.PASS)
                .forEach(entry ->
                        console.warn(entry.label() + ": " + entry.result().reason()));
        PrintWriter out = console.text();
        Map<String, List<Entry>> byEngine = entries.stream()
                .filter(entry -> entry.result().status() == Status.PASS)
                .collect(Collectors.groupingBy(
                        entry -> entry.result().engine(), LinkedHashMap::new, Collectors.toList()));
        byEngine.values().forEach(runs -> print(runs, out));
    }

    /** The first run's keys stand at the top, where a script that asked for one engine expects them. */
    Map<String, Object> json(List<Path> written) {
        List<Map<String, Object>> runs =
                entries.stream().map(SimulatedRuns::json).toList();
        Map<String, Object> json = new LinkedHashMap<>(runs.get(0));
        if (runs.size() > 1) {
            json.put("runs", runs);
        }
        if (!written.isEmpty()) {
            json.put("written", written);
        }
        return json;
    }

    private static Map<String, Object> json(Entry entry) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("engine", entry.result().engine());
        entry.mode().ifPresent(mode -> json.put("frictionCombine", mode));
        json.put("status", entry.result().status().id());
        json.put("reason", entry.result().reason());
        json.put("bodies", entry.bodies());
        json.put("joints", entry.rows("joints"));
        json.put("settings", entry.result().settings());
        json.put("notes", entry.result().notes());
        return json;
    }

    private static void print(List<Entry> runs, PrintWriter out) {
        Entry first = runs.get(0);
        out.println(first.result().engine() + " " + first.result().engineVersion() + ", after "
                + brief(first.result().metrics().get("simulatedSeconds")) + " s"
                + (runs.size() > 1 ? ": metres moved" : ""));
        List<List<Map<?, ?>>> columns = runs.stream().map(Entry::bodies).toList();
        List<Map<?, ?>> bodies = columns.get(0);
        TextTable table = new TextTable();
        table.add(
                runs.size() > 1
                        ? Stream.concat(Stream.of("body"), runs.stream().map(run -> run.mode()
                                        .orElse("")))
                                .toList()
                        : List.of("body", "moved (m)", "ends at (m)", "velocity (m/s)"));
        for (int row = 0; row < Math.min(bodies.size(), MOST_ROWS); row++) {
            List<String> cells =
                    new ArrayList<>(List.of(String.valueOf(bodies.get(row).get("path"))));
            for (List<Map<?, ?>> column : columns) {
                cells.add(brief(column.get(row).get("distanceM")));
            }
            if (runs.size() == 1) {
                cells.add(brief(bodies.get(row).get("endM")));
                cells.add(brief(bodies.get(row).get("velocityMps")));
            }
            table.add(cells);
        }
        table.print(out, "  ");
        if (bodies.size() > MOST_ROWS) {
            out.println("  and " + (bodies.size() - MOST_ROWS) + " more; --json lists all");
        }
        if (runs.size() == 1) {
            printJoints(first.rows("joints"), out);
            bodies.stream()
                    .filter(body -> body.get("sinkageM") instanceof Number sunk && sunk.doubleValue() > 0)
                    .limit(MOST_ROWS)
                    .forEach(body -> out.println("  " + Console.printable(String.valueOf(body.get("path"))) + " is "
                            + brief(body.get("sinkageM")) + " m deep, under " + brief(body.get("terrainForceN"))
                            + " N"));
        }
        runs.stream()
                .flatMap(run -> run.result().notes().stream())
                .distinct()
                .forEach(note -> out.println("  note: " + Console.printable(note)));
        out.println();
    }

    private static void printJoints(List<Map<?, ?>> joints, PrintWriter out) {
        if (joints.isEmpty()) {
            return;
        }
        TextTable table = new TextTable();
        table.add(List.of("joint", "ends at (rad or m)", "velocity (per s)", "drive (N m or N)"));
        joints.stream()
                .limit(MOST_ROWS)
                .forEach(joint -> table.add(List.of(
                        String.valueOf(joint.get("path")),
                        brief(joint.get("position")),
                        brief(joint.get("velocity")),
                        brief(joint.get("effort")))));
        table.print(out, "  ");
        if (joints.size() > MOST_ROWS) {
            out.println("  and " + (joints.size() - MOST_ROWS) + " more; --json lists all");
        }
    }

    private static String brief(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(SimulatedRuns::brief).collect(Collectors.joining(", "));
        }
        return value instanceof Number number ? Numbers.brief(number.doubleValue()) : "?";
    }
}
