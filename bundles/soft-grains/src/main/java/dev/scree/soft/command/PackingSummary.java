package dev.scree.soft.command;

import dev.scree.api.soft.BodyMesh;
import dev.scree.api.soft.Measures;
import dev.scree.api.soft.Outcome;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBody;
import dev.scree.api.soft.StopReason;
import dev.scree.cli.Console;
import dev.scree.files.Numbers;
import dev.scree.files.TextTable;
import dev.scree.soft.output.Frame;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What a finished run tells programs and people. */
record PackingSummary(SpecRun run, Path folder) {
    private static final int DIGITS = 8;

    Map<String, Object> json() {
        Frame first = run.frames().get(0);
        Packing last = run.last().packing();
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("bodies", last.bodies().size());
        json.put("nodes", last.nodeCount());
        json.put("elements", total(mesh -> mesh.elements().size()) / last.box().dimensions());
        json.put("edges", total(mesh -> mesh.edges().size()) / 2);
        json.put("hinges", total(mesh -> mesh.hinges().size()) / 2);
        json.put("initialBox", first.packing().box().sidesM());
        json.put("initialPhi", first.measures().phi());
        json.put("box", last.box().sidesM());
        json.putAll(run.last().figures());
        json.put("contacts", run.last().measures().contacts());
        json.put("reason", run.reason().name());
        json.put("stages", run.stages().stream().map(PackingSummary::json).toList());
        json.put("out", folder);
        return json;
    }

    private static Map<String, Object> json(SpecRun.Stage stage) {
        Outcome outcome = stage.outcome();
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", stage.name());
        json.put("reason", outcome.reason().name());
        json.put("steps", outcome.steps());
        if (outcome.minimizerReason() != null) {
            json.put("minimizerReason", outcome.minimizerReason().name());
            json.put("iterations", outcome.iterations());
        }
        return json;
    }

    void print(PrintWriter out) {
        Frame first = run.frames().get(0);
        Frame last = run.last();
        Measures end = last.measures();
        out.println(counted(last.packing().bodies().size(), "body", "bodies") + ", "
                + counted(last.packing().nodeCount(), "node", "nodes"));
        TextTable table = new TextTable();
        table.add("box", sides(first) + " -> " + sides(last));
        table.add(
                "packing fraction",
                String.format(
                        Locale.ROOT,
                        "%.4f -> %.4f nominal, %.4f enclosed",
                        first.measures().phi(),
                        end.phi(),
                        end.enclosedPhi()));
        table.add("pressure", Numbers.brief(end.pressurePa()));
        table.add(
                "contact number",
                Numbers.brief(end.contactNumber()) + " (" + counted(end.contacts(), "pair", "pairs") + " of nodes)");
        table.add(
                "energy",
                Numbers.brief(end.potentialEnergyJ()) + " potential, " + Numbers.brief(end.kineticEnergyJ())
                        + " kinetic");
        run.stages()
                .forEach(stage -> table.add(
                        stage.name(),
                        stage.outcome().reason() + " after "
                                + counted(stage.outcome().steps(), "step", "steps")));
        table.print(out, "  ");
        out.println("Wrote packing.png, packing.json, replay.json and the VTK series in "
                + Console.printable(folder.toString()));
    }

    /** Why the run stopped early, and what to do. */
    Optional<String> failure() {
        return run.stages().stream()
                .filter(stage -> !stage.outcome().reason().succeeded())
                .findFirst()
                .map(stage -> stage.name() + " stopped with " + stage.outcome().reason() + ": " + advice(stage)
                        + ". The files hold the last good state.");
    }

    private static String advice(SpecRun.Stage stage) {
        Outcome outcome = stage.outcome();
        return switch (outcome.reason()) {
            case MAX_STEPS -> "the steps ran out. Raise " + stage.name() + ".maxSteps or " + stage.name() + ".step";
            case MINIMIZATION_FAILED ->
                outcome.minimizerReason() == StopReason.MAX_STEPS
                        ? "the forces did not settle. Raise minimizer.maxIterations or minimizer.forceTolerance, or change minimizer.dt"
                        : "the minimiser blew up. Lower minimizer.dt";
            case NONFINITE, UNSTABLE -> "the motion blew up. Lower dynamics.dt";
            case INITIAL_OVERCOMPRESSED -> "the packing is jammed from the start. Start from a larger box";
            case BOX_TOO_SMALL -> "a smaller box has no room for a body. Add bodies, or aim lower";
            case BOX_FULL -> "a packing fraction cannot pass 1. Aim lower";
            case TARGET_REACHED, FORCE_TOLERANCE, BRACKET_CONVERGED ->
                throw new IllegalStateException("no failure: " + outcome);
        };
    }

    private static String counted(long count, String one, String many) {
        return count + " " + (count == 1 ? one : many);
    }

    private static String sides(Frame frame) {
        return frame.packing().box().sidesM().stream()
                .map(side -> Numbers.significant(side, DIGITS))
                .collect(Collectors.joining(" x "));
    }

    private long total(Function<BodyMesh, Integer> count) {
        return run.last().packing().bodies().stream()
                .map(SoftBody::mesh)
                .mapToLong(count::apply)
                .sum();
    }
}
