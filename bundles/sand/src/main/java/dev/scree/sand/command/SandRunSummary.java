package dev.scree.sand.command;

import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandDevice;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandObstacle;
import dev.scree.api.sand.SandTool;
import dev.scree.cli.Console;
import dev.scree.files.Numbers;
import dev.scree.files.TextTable;
import dev.scree.sand.run.Recording;
import dev.scree.sand.run.RunningScene;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How a run ended.
 *
 * @param blowUp the cause, if it stopped early
 */
record SandRunSummary(
        Recording recording, RunningScene simulation, double wallSeconds, List<Path> files, @Nullable String blowUp) {
    void print(Console console) {
        SandFrame last = recording.last();
        if (blowUp != null) {
            console.warn(blowUp + " The files hold the last good frame, at " + Numbers.brief(last.seconds()) + " s.");
        }
        console.json(this::json);
        PrintWriter out = console.text();
        out.println((last.count() - last.removed()) + " grains, " + last.steps() + " steps of "
                + Numbers.brief(recording.scene().timing().stepSeconds()) + " s: " + Numbers.brief(last.seconds())
                + " s simulated in " + Numbers.brief(wallSeconds) + " s on " + device()
                + (simulation.device() == SandDevice.JAVA ? "" : " (" + simulation.deviceName() + ")"));
        TextTable table = new TextTable();
        table.add("kinetic energy", Numbers.brief(last.kineticEnergyJ()) + " J");
        table.add("centre of mass", brief(last.centerOfMassM()) + " m");
        last.obstacles().stream()
                .filter(obstacle -> obstacle.kind() != SandObstacle.Kind.WALL)
                .forEach(obstacle -> table.add(
                        "load on " + obstacle.name(),
                        brief(obstacle.loadN()) + " N"
                                + obstacle.tool()
                                        .map(tool -> "; torque " + brief(tool.torqueNm()) + " N m; depth "
                                                + Numbers.brief(tool.depthM()) + " m")
                                        .orElse("")));
        last.gauges()
                .forEach(gauge -> table.add(
                        gauge.name(),
                        (gauge.sink() ? "removed " : "holds ") + gauge.count() + " grains, "
                                + Numbers.brief(gauge.massKg()) + " kg"
                                + (gauge.sink() ? "" : "; passed " + brief(gauge.passedKg()) + " kg")));
        files.forEach(file -> table.add("wrote", file.toString()));
        table.print(out, "  ");
        if (files.size() == 1) {
            out.println("To see it, add --record picture, or --record mp4.");
        }
    }

    private Object json() {
        SandFrame last = recording.last();
        Map<String, Object> loads = new LinkedHashMap<>();
        last.obstacles().forEach(obstacle -> loads.put(obstacle.name(), parts(obstacle.loadN())));
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("particles", last.count() - last.removed());
        json.put("contacts", simulation.contactCount());
        json.put("device", device());
        json.put("steps", last.steps());
        json.put("kineticEnergyJ", last.kineticEnergyJ());
        json.put("centerOfMassM", parts(last.centerOfMassM()));
        json.put("seconds", last.seconds());
        json.put("stepSeconds", recording.scene().timing().stepSeconds());
        json.put("substeps", recording.scene().timing().substeps());
        json.put("loadsN", loads);
        json.put("torquesNm", ofTools(tool -> parts(tool.torqueNm())));
        json.put("depthsM", ofTools(SandTool::depthM));
        Map<String, Object> gauges = new LinkedHashMap<>();
        last.gauges()
                .forEach(gauge -> gauges.put(
                        gauge.name(),
                        new TreeMap<>(Map.of(
                                "particles",
                                gauge.count(),
                                "massKg",
                                gauge.massKg(),
                                "passedKg",
                                parts(gauge.passedKg())))));
        json.put("gauges", gauges);
        json.put("wallSeconds", wallSeconds);
        json.put("blowUp", blowUp);
        json.put("notes", simulation.notes());
        json.put("files", files.stream().map(Path::toString).toList());
        return json;
    }

    private String device() {
        return simulation.device().name().toLowerCase(Locale.ROOT);
    }

    private Map<String, Object> ofTools(Function<SandTool, Object> value) {
        Map<String, Object> values = new LinkedHashMap<>();
        recording.last().obstacles().forEach(obstacle -> obstacle.tool()
                .ifPresent(tool -> values.put(obstacle.name(), value.apply(tool))));
        return values;
    }

    private static List<Double> parts(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }

    private static String brief(Vec3 vector) {
        return parts(vector).stream().map(Numbers::brief).collect(Collectors.joining(", "));
    }
}
