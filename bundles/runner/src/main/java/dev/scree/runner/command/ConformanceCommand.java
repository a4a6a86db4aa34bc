package dev.scree.runner.command;

import dev.scree.api.command.Command;
import dev.scree.api.engine.Engine;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code scree conformance}. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=conformance", Command.SUMMARY + "=" + ConformanceCommand.PURPOSE})
public final class ConformanceCommand extends OptionsCommand<ConformanceCommand.Arguments> {
    static final String PURPOSE = "Test engines against closed forms.";

    private static final String SUITE = "conformance";

    private final Publisher publisher;
    private final List<Engine> engines;

    @Activate
    public ConformanceCommand(
            @Reference Publisher publisher,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Engine> engines) {
        this.publisher = publisher;
        this.engines = engines;
    }

    @CommandLine.Command(
            name = SUITE,
            description = PURPOSE,
            footer = "  scree conformance --engine bullet --native-contacts")
    static final class Arguments {
        @Option(
                names = "--out",
                paramLabel = "DIR",
                description = "Where to write the reports (default: output/conformance).")
        private @Nullable Path out;

        @Mixin
        private EngineOptions engine = new EngineOptions(EngineOptions.Named.TUNED);
    }

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected int execute(Arguments arguments, Console console) throws InterruptedException {
        Path folder = console.outFolder(arguments.out, SUITE);
        publisher.claim(folder, console);
        return publisher.publish(arguments.engine.plan(console).suite(SUITE), folder, Optional.empty(), console);
    }

    @Override
    protected List<String> valuesOf(String option) {
        return EngineOptions.valuesOf(option, engines);
    }
}
