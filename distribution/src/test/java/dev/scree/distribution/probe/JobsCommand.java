package dev.scree.distribution.probe;

import dev.scree.api.check.Job;
import dev.scree.api.check.JobRunner;
import dev.scree.api.check.RunOptions;
import dev.scree.api.command.Command;
import dev.scree.api.command.Terminal;
import dev.scree.files.JsonWriter;
import dev.scree.jobs.ResultJson;
import java.time.Duration;
import java.util.List;
import org.osgi.framework.BundleContext;

/** {@code jobs WORKERS STALL_SECONDS BEHAVIOUR...} runs a probe job for each behaviour, and prints a line for each. */
record JobsCommand(BundleContext context) implements Command {
    @Override
    public int run(List<String> arguments, Terminal terminal) {
        JobRunner runner = context.getService(context.getServiceReference(JobRunner.class));
        RunOptions options = RunOptions.builder()
                .workers(Integer.parseInt(arguments.get(0)))
                .stallLimit(Duration.ofSeconds(Long.parseLong(arguments.get(1))))
                .build();
        try {
            runner.run(arguments.stream().skip(2).map(JobsCommand::job).iterator(), options, (job, result) -> {
                terminal.out().println(JsonWriter.line(ResultJson.write(result)));
                terminal.out().flush();
            });
            return PASSED;
        } catch (InterruptedException stopped) {
            return NOT_CHECKED;
        }
    }

    /** A job with an engine goes to a worker; the probe suite reads the engine's name as what to do. */
    private static Job job(String behaviour) {
        return behaviour.equals("in-process")
                ? Job.builder("probe").build()
                : Job.builder("probe").engine(behaviour).build();
    }
}
