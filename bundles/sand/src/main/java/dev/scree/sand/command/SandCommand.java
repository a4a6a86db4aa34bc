package dev.scree.sand.command;

import dev.scree.api.InputException;
import dev.scree.api.check.ReplayPlayer;
import dev.scree.api.command.Command;
import dev.scree.api.engine.EngineException;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import dev.scree.sand.output.RecordingWriter;
import dev.scree.sand.output.ReplayWriter;
import dev.scree.sand.output.SandTables;
import dev.scree.sand.run.BatchRun;
import dev.scree.sand.run.Recording;
import dev.scree.sand.run.RunningScene;
import dev.scree.sand.run.SceneSimulator;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** {@code scree sand}: runs a scene to its end or to a blow-up, and writes what there is. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=sand", Command.SUMMARY + "=" + SandCommand.PURPOSE})
public final class SandCommand extends OptionsCommand<SandArguments> {
    static final String PURPOSE = "Simulate sand as spheres: heaps, dunes, storms, wheels and scoops.";

    private static final String PAGE = "replay.html";

    private final SceneSimulator simulator;
    private final List<RecordingWriter> writers;
    private final @Nullable ReplayPlayer player;

    @Activate
    public SandCommand(
            @Reference SceneSimulator simulator,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<RecordingWriter> writers,
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    ReplayPlayer player) {
        this.player = player;
        this.simulator = simulator;
        this.writers = writers;
    }

    @Override
    protected SandArguments newArguments() {
        return new SandArguments();
    }

    @Override
    protected List<String> valuesOf(String option) {
        return option.equals("--record") ? List.copyOf(available().keySet()) : List.of();
    }

    @Override
    protected int execute(SandArguments arguments, Console console) throws InterruptedException {
        Map<String, RecordingWriter> chosen = choose(arguments.formats);
        Duration interval = arguments.checkpointInterval();
        Path folder = console.outFolder(arguments.out, arguments.runName());
        try (RunningScene simulation = simulator.open(arguments.scene, arguments.options())) {
            if (arguments.wind != null) {
                simulation.setWindOn(arguments.wind == SandArguments.WindSwitch.ON);
            }
            long steps = arguments.totalSteps(simulation.scene().timing());
            chosen.values()
                    .forEach(writer ->
                            writer.requireRoom(simulation.mostGrains(), 1 + steps / simulation.stepsPerFrame()));
            // A blow-up writes the last grains too, whatever was asked for.
            List<String> outputs = new ArrayList<>(List.of("series.csv", "final.csv"));
            chosen.forEach((format, writer) -> outputs.addAll(writer.outputs(format)));
            if (outputs.contains(ReplayWriter.FILE)) {
                outputs.add(PAGE);
            }
            console.claim(folder, outputs);
            simulation.notes().forEach(console::warn);
            BatchRun run = new BatchRun(
                    simulation,
                    arguments.scene,
                    folder,
                    chosen.entrySet().stream().anyMatch(each -> each.getValue().needsFrames(each.getKey())));
            start(run, arguments, steps);
            boolean keep = arguments.checkpointSeconds != null;
            long began = System.nanoTime();
            String blowUp = null;
            try {
                run.runTo(steps, interval, keep, console.progress());
            } catch (EngineException failure) {
                blowUp = String.valueOf(failure.getMessage());
                chosen.putIfAbsent("csv", new SandTables());
            }
            double wallSeconds = (System.nanoTime() - began) / 1e9;
            List<Path> files = write(chosen, run.recording(), folder, console);
            if (player != null && outputs.contains(PAGE)) {
                player.write(folder.resolve(ReplayWriter.FILE), folder.resolve(PAGE));
                files.add(folder.resolve(PAGE));
            }
            if (!keep) {
                run.discardCheckpoint();
            }
            new SandRunSummary(run.recording(), simulation, wallSeconds, files, blowUp).print(console);
            return blowUp == null ? PASSED : FAILED;
        }
    }

    private static void start(BatchRun run, SandArguments arguments, long steps) {
        if (arguments.resume && arguments.restart) {
            throw new InputException("--resume continues the checkpoint, and --restart deletes it. Keep one.");
        }
        if (!arguments.resume) {
            run.begin(arguments.restart);
            return;
        }
        run.resume();
        long made = run.recording().last().steps();
        if (made > steps) {
            throw new InputException("The checkpoint is at step " + made + ", past the " + steps
                    + " asked for. Ask for a longer run, or give --restart in place of --resume.");
        }
    }

    private static List<Path> write(
            Map<String, RecordingWriter> chosen, Recording recording, Path folder, Console console) {
        List<Path> files = new ArrayList<>(List.of(SandTables.writeSeries(recording, folder)));
        chosen.forEach((format, writer) -> files.add(writer.write(format, recording, folder, console.progress())));
        return files;
    }

    private Map<String, RecordingWriter> choose(List<String> formats) {
        Map<String, RecordingWriter> available = available();
        Map<String, RecordingWriter> chosen = new LinkedHashMap<>();
        for (String typed : formats) {
            String format = typed.strip().toLowerCase(Locale.ROOT);
            RecordingWriter writer = available.get(format);
            if (writer == null) {
                throw new InputException("--record cannot be \"" + typed + "\". Use some of: "
                        + String.join(", ", available.keySet()) + ".");
            }
            chosen.put(format, writer);
        }
        return chosen;
    }

    private Map<String, RecordingWriter> available() {
        Map<String, RecordingWriter> available = new TreeMap<>();
        writers.forEach(writer -> writer.formats().forEach(format -> available.put(format, writer)));
        return available;
    }
}
