package dev.scree.soft.command;

import dev.scree.api.check.ReplayPlayer;
import dev.scree.api.command.Command;
import dev.scree.api.grain.GrainGenerator;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.soft.BodyMaker;
import dev.scree.api.soft.Packer;
import dev.scree.api.soft.SoftSimulator;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import dev.scree.soft.output.PackingFiles;
import dev.scree.soft.spec.PackingSpec;
import dev.scree.soft.spec.SpecReader;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** {@code scree soft}: builds a packing, takes it through its stages, and writes the last good state. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=soft", Command.SUMMARY + "=" + SoftCommand.PURPOSE})
public final class SoftCommand extends OptionsCommand<SoftArguments> {
    static final String PURPOSE = "Build, compress and run a packing of deformable particles or rigid clumps.";

    private final SpecReader reader;
    private final SoftSimulator simulator;

    private final @Nullable ReplayPlayer player;

    @Activate
    public SoftCommand(
            @Reference BodyMaker maker,
            @Reference Packer packer,
            @Reference SoftSimulator simulator,
            @Reference PresetCatalog presets,
            @Reference GrainGenerator generator,
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    ReplayPlayer player) {
        this.player = player;
        reader = new SpecReader(maker, packer, presets, generator);
        this.simulator = simulator;
    }

    @Override
    protected SoftArguments newArguments() {
        return new SoftArguments();
    }

    @Override
    protected int execute(SoftArguments arguments, Console console) throws InterruptedException {
        PackingSpec spec = reader.read(arguments.spec, arguments.seed, arguments.threads.count(), console.progress());
        Path folder = console.outFolder(arguments.out, arguments.runName());
        console.claim(folder, PackingFiles.OUTPUTS);
        SpecRun run = new SpecRun(spec, simulator, console.progress());
        run.run();
        PackingFiles.write(run.frames(), arguments.spec, folder);
        PackingSummary summary = new PackingSummary(run, folder);
        summary.print(console.text());
        if (player != null) {
            Path page = folder.resolve("replay.html");
            player.write(folder.resolve("replay.json"), page);
            console.text().println("Open " + Console.printable(page.toString()) + " to play it.");
        }
        console.json(summary::json);
        summary.failure().ifPresent(console::warn);
        if (run.last().measures().enclosedPhi() > 1) {
            console.warn(
                    "the meshes enclose more than the box, so bodies have passed into each other. Use more or larger asperities, or a solid core.");
        }
        return run.reason().succeeded() ? PASSED : FAILED;
    }
}
