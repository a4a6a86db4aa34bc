package dev.scree.sweep.command;

import dev.scree.api.InputException;
import dev.scree.api.check.Report;
import dev.scree.api.check.Reporter;
import dev.scree.api.check.RunOptions;
import dev.scree.api.check.Status;
import dev.scree.api.command.Command;
import dev.scree.api.sweep.Sweep;
import dev.scree.api.sweep.SweepOptions;
import dev.scree.api.sweep.SweepStatus;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import dev.scree.cli.Reports;
import dev.scree.cli.StallOption;
import dev.scree.cli.ThreadsOption;
import dev.scree.sweep.FolderSweeper;
import dev.scree.sweep.slurm.ArrayRun;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code scree sweep}. */
@Component(
        service = Command.class,
        property = {Command.NAME + "=sweep", Command.SUMMARY + "=" + SweepCommand.PURPOSE})
public final class SweepCommand extends OptionsCommand<SweepCommand.Arguments> {
    static final String PURPOSE = "Check every combination in a plan, here or on Slurm. A rerun does only what is new.";

    private final FolderSweeper sweeper;
    private final List<Reporter> reporters;

    @Activate
    public SweepCommand(
            @Reference FolderSweeper sweeper,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Reporter> reporters) {
        this.sweeper = sweeper;
        this.reporters = reporters;
    }

    enum Executor {
        LOCAL,
        SLURM
    }

    @CommandLine.Command(
            name = "sweep",
            description = PURPOSE,
            footer = {
                "  scree sweep examples/sweep/props.json",
                "  scree sweep examples/sweep/overnight.json --executor slurm --partition batch --time 4:00:00"
            })
    static final class Arguments {
        @Parameters(
                arity = "0..1",
                paramLabel = "PLAN.json",
                description = "The assets or presets, moisture, seeds, engines, suites and settings to combine.")
        private @Nullable Path plan;

        @Option(
                names = "--out",
                paramLabel = "DIR",
                description = "Where results are stored (default: a folder under output/, named after the plan).")
        private @Nullable Path out;

        @Mixin
        private ThreadsOption threads = new ThreadsOption();

        @Mixin
        private StallOption stall = new StallOption();

        @Option(names = "--status", description = "Only say how many jobs have results, and what Slurm is doing.")
        private boolean status;

        @Option(names = "--cancel", description = "Stop the sweep wherever it runs. Finished results stay.")
        private boolean cancel;

        @Option(
                names = "--shard",
                paramLabel = "I/N",
                description = "Run one of N parts, counted from 1 to N or from 0 to N-1.")
        private @Nullable String shard;

        @Option(names = "--merge", description = "Only write the reports, from the results that are stored.")
        private boolean merge;

        @Option(names = "--executor", paramLabel = "NAME", description = "local (the default) or slurm.")
        private Executor executor = Executor.LOCAL;

        @Mixin
        private SlurmArguments slurm = new SlurmArguments();

        /** How an array's script starts a task. */
        @Option(names = "--task", hidden = true)
        private @Nullable Path task;
    }

    @Override
    protected Arguments newArguments() {
        return new Arguments();
    }

    @Override
    protected int execute(Arguments arguments, Console console) throws InterruptedException {
        RunOptions run = RunOptions.builder()
                .workers(arguments.threads.count())
                .stallLimit(arguments.stall.limit())
                .build();
        if (arguments.task != null && arguments.out != null) {
            int ran = sweeper.runTask(arguments.task, arguments.out, run, console.progress());
            console.text().println("Jobs that ran: " + ran + ".");
            return PASSED;
        }
        Path plan = arguments.plan;
        if (plan == null) {
            throw new InputException("Name a plan, such as examples/sweep/props.json. See \"scree sweep --help\".");
        }
        refuseContradictions(arguments);
        Path folder = console.outFolder(arguments.out, folderName(plan));
        if (arguments.cancel) {
            sweeper.cancel(folder);
            console.text().println(Console.printable("Cancelled the sweep in " + folder + ". Its results are kept."));
            console.json(() -> Map.of("cancelled", true));
            return PASSED;
        }
        Optional<Shard> shard = Optional.ofNullable(arguments.shard).map(Shard::parse);
        SweepOptions.Builder options = SweepOptions.builder(plan, folder).run(run);
        shard.ifPresent(part -> options.shard(part.index(), part.count()));
        Path reports = shard.map(part -> part.reportFolder(folder)).orElse(folder);
        if (!arguments.status) {
            Reports.withdraw(reporters, reports, ResultTable.NAME);
        }
        try (Sweep sweep = sweeper.open(options.build())) {
            if (arguments.status) {
                show(sweep.status(console.progress()), console);
                return PASSED;
            }
            int ran = arguments.merge ? 0 : run(sweep, arguments, console);
            return publish(sweep, ran, reports, console);
        }
    }

    private static String folderName(Path plan) {
        String stem = String.valueOf(plan.getFileName()).replaceFirst("\\.[^.]*$", "");
        return stem.matches("\\.*") ? "sweep" : stem;
    }

    private static void refuseContradictions(Arguments arguments) {
        if (Stream.of(arguments.status, arguments.cancel, arguments.merge)
                        .filter(given -> given)
                        .count()
                > 1) {
            throw new InputException("--status, --cancel and --merge each do one thing. Keep one.");
        }
        if (arguments.shard != null && (arguments.merge || arguments.cancel || arguments.executor == Executor.SLURM)) {
            throw new InputException(
                    "--merge, --cancel and --executor slurm act on the whole plan. Leave out --shard.");
        }
        if (arguments.slurm.anyGiven() && arguments.executor != Executor.SLURM) {
            throw new InputException("Slurm's options have no effect on this machine. Add --executor slurm.");
        }
    }

    private static int run(Sweep sweep, Arguments arguments, Console console) throws InterruptedException {
        if (arguments.executor == Executor.LOCAL) {
            return sweep.run(console.progress());
        }
        try {
            return sweep.runOnSlurm(arguments.slurm.options(), console.progress(), console::tell);
        } catch (InterruptedException stopped) {
            console.tell("Slurm's tasks go on. Repeat the command to wait for them, or add --cancel to stop them.");
            throw stopped;
        }
    }

    private int publish(Sweep sweep, int ran, Path folder, Console console) throws InterruptedException {
        Report report = sweep.report(console.progress());
        Path table = ResultTable.write(report.results(), folder);
        List<Path> written = Reports.write(report, reporters, folder, console);
        written.add(table);
        console.text().println("Ran " + ran + " of " + report.results().size() + " jobs now.");
        return Reports.conclude(report, written, Map.of("ran", ran), console);
    }

    private static void show(SweepStatus status, Console console) {
        Map<Status, Integer> results = status.results();
        int found = results.values().stream().mapToInt(Integer::intValue).sum();
        int jobs = found + status.missing();
        console.text()
                .println(found + " of " + jobs + " jobs have a result: " + results.get(Status.PASS) + " passed, "
                        + results.get(Status.FAIL) + " failed, " + results.get(Status.ERROR)
                        + " could not be checked, " + results.get(Status.SKIP) + " did not apply.");
        if (!status.tasks().isEmpty()) {
            console.text().println(Console.printable("Slurm's tasks: " + ArrayRun.describe(status.tasks()) + "."));
        }
        console.json(() -> {
            Map<String, Object> json = new LinkedHashMap<>();
            json.put("jobs", jobs);
            json.put("missing", status.missing());
            results.forEach((verdict, count) -> json.put(verdict.id(), count));
            json.put("tasks", status.tasks());
            return json;
        });
    }
}
