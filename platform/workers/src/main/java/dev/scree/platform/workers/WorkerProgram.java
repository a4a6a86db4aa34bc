package dev.scree.platform.workers;

import dev.scree.api.Progress;
import dev.scree.api.check.Job;
import dev.scree.api.check.JobExecutor;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonWriter;
import dev.scree.jobs.JobJson;
import dev.scree.jobs.ResultJson;
import dev.scree.platform.spi.Faults;
import dev.scree.platform.spi.Program;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** The worker's side: runs the jobs that arrive, one at a time, until its parent closes the pipe. */
@Component(property = Program.ROLE + "=" + Program.WORKER)
public final class WorkerProgram implements Program {
    private static final long HEARTBEAT_NANOS = Duration.ofMillis(50).toNanos();

    private final JobExecutor executor;

    @Activate
    public WorkerProgram(@Reference(policyOption = ReferencePolicyOption.GREEDY) JobExecutor executor) {
        this.executor = executor;
    }

    @Override
    public int run(List<String> arguments) {
        BufferedReader jobs = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try (PrintWriter replies =
                new PrintWriter(new FileOutputStream(Protocol.REPLIES.toFile(), true), true, StandardCharsets.UTF_8)) {
            replies.println(Protocol.READY);
            for (String job = jobs.readLine(); job != null; job = jobs.readLine()) {
                replies.println(answer(job, heartbeat(replies)));
            }
            return 0;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private String answer(String line, Progress progress) {
        try {
            Job job = JobJson.read(JsonReader.parse(line, Path.of("job")));
            return Protocol.RESULT + JsonWriter.line(ResultJson.write(executor.execute(job, progress)));
        } catch (RuntimeException | Error fault) {
            Faults.print("worker", fault, new PrintWriter(System.err, true, StandardCharsets.UTF_8));
            return Protocol.FAULT + Faults.explain(fault);
        }
    }

    private static Progress heartbeat(PrintWriter replies) {
        AtomicLong sentAt = new AtomicLong(System.nanoTime());
        return (task, done, total) -> {
            long now = System.nanoTime();
            if (now - sentAt.get() >= HEARTBEAT_NANOS) {
                sentAt.set(now);
                replies.println(Protocol.ALIVE + done + " " + total);
            }
        };
    }
}
