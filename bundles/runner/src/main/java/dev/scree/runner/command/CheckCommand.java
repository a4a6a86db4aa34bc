package dev.scree.runner.command;

import dev.scree.api.check.CheckPlan;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.command.Command;
import dev.scree.api.engine.Engine;
import dev.scree.cli.Console;
import dev.scree.cli.ImportOptions;
import dev.scree.cli.OptionsCommand;
import dev.scree.cli.VariantOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code scree check}. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=check", Command.SUMMARY + "=" + CheckCommand.PURPOSE})
public final class CheckCommand extends OptionsCommand<CheckCommand.Arguments> {
    static final String PURPOSE = "Judge USD, URDF, MJCF and mesh files in every engine, and write reports.";

    private static final String SUITE = "--suite";

    private final Publisher publisher;
    private final List<Engine> engines;
    private final List<CheckSuite> suites;

    @Activate
    public CheckCommand(
            @Reference Publisher publisher,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Engine> engines,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<CheckSuite> suites) {
        this.publisher = publisher;
        this.engines = engines;
        this.suites = suites;
    }

    @CommandLine.Command(
            name = "check",
            description = PURPOSE,
            footer = "  scree check examples/props --suite slope-drop,lint --engine physx,mujoco")
    static final class Arguments {
        @Parameters(arity = "1..*", paramLabel = "PATH", description = "Files, or folders to search.")
        private List<Path> paths = new ArrayList<>();

        @Option(
                names = SUITE,
                paramLabel = "ID",
                split = ",",
                description =
                        "Which suites (default: pile for a grain pack; slope-drop, ground-drop and lint for the rest, with joints and grasp where they apply).")
        private List<String> suites = new ArrayList<>();

        @Mixin
        private VariantOption variant = new VariantOption();

        @Mixin
        private ImportOptions imports = new ImportOptions();

        @Mixin
        private ReportOptions report = new ReportOptions();

        @Mixin
        private EngineOptions engine = new EngineOptions(EngineOptions.Named.STOCK);
    }

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected int execute(Arguments arguments, Console console) throws InterruptedException {
        Path folder = arguments.report.folder(console, "check");
        publisher.claim(folder, console);
        CheckPlan.Builder plan = arguments
                .engine
                .plan(console)
                .paths(arguments.paths)
                .suites(arguments.suites)
                .variants(arguments.variant.variants())
                .imports(arguments.imports.settings());
        return publisher.publish(plan, folder, arguments.report.videoFormat(), console);
    }

    @Override
    protected List<String> valuesOf(String option) {
        return option.equals(SUITE)
                ? suites.stream().map(CheckSuite::id).toList()
                : EngineOptions.valuesOf(option, engines);
    }
}
