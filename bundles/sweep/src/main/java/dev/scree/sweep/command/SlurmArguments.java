package dev.scree.sweep.command;

import dev.scree.api.InputException;
import dev.scree.api.sweep.SlurmOptions;
import dev.scree.cli.Ranges;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code --executor slurm}, as a mixin. */
final class SlurmArguments {
    private static final int MOST_TASKS = 100_000;
    private static final int MOST_RETRIES = 100;

    @Option(names = "--partition", paramLabel = "NAME", description = "Slurm: the partition.")
    private @Nullable String partition;

    @Option(names = "--time", paramLabel = "TIME", description = "Slurm: each task's time limit, such as 2:00:00.")
    private @Nullable String time;

    @Option(
            names = {"--memory", "--mem"},
            paramLabel = "SIZE",
            description = "Slurm: each task's memory, such as 4G.")
    private @Nullable String memory;

    @Option(names = "--gres", paramLabel = "LIST", description = "Slurm: each task's resources, such as gpu:1.")
    private @Nullable String gres;

    @Option(
            names = "--cpus-per-task",
            paramLabel = "N",
            description = "Slurm: each task's CPUs, with a worker on each (default: 1).")
    private @Nullable String cpus;

    @Option(
            names = "--sbatch",
            paramLabel = "OPTION",
            description = "Slurm: one more option for sbatch, as in --sbatch=--account=lab. May be repeated.")
    private List<String> others = new ArrayList<>();

    @Option(
            names = "--tasks",
            paramLabel = "N",
            description = "Slurm: the most tasks in the array (default: 100, or the cluster's limit).")
    private @Nullable Integer tasks;

    @Option(
            names = "--retries",
            paramLabel = "N",
            description = "Slurm: how often a lost task is submitted again (default: 2).")
    private @Nullable Integer retries;

    boolean anyGiven() {
        return !options().sbatchOptions().isEmpty() || tasks != null || retries != null;
    }

    SlurmOptions options() {
        SlurmOptions.Builder options = SlurmOptions.builder();
        pass("--partition", partition, options);
        pass("--time", time, options);
        pass("--mem", memory, options);
        pass("--gres", gres, options);
        pass("--cpus-per-task", cpus, options);
        for (String other : others) {
            if (!other.startsWith("-")) {
                throw new InputException("--sbatch cannot be \"" + other
                        + "\". Give one option with its value, as in --sbatch=--account=lab.");
            }
            options.sbatchOption(other);
        }
        if (tasks != null) {
            options.tasks(Ranges.count("--tasks", tasks, 1, MOST_TASKS));
        }
        if (retries != null) {
            options.retries(Ranges.count("--retries", retries, 0, MOST_RETRIES));
        }
        return options.build();
    }

    private static void pass(String option, @Nullable String value, SlurmOptions.Builder options) {
        if (value != null) {
            options.sbatchOption(option + "=" + value);
        }
    }
}
