package dev.scree.api.sweep;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.UncheckableException;
import dev.scree.api.check.Report;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The jobs of a plan, and the folder of their results. A job is due if it has no stored result, or only an error. For
 * use by one thread; other processes may work in the same folder meanwhile.
 */
@ProviderType
public interface Sweep extends AutoCloseable {
    /**
     * Runs the jobs that are due on this machine's workers, and returns how many those were.
     *
     * @throws InputException if a result cannot be stored
     * @throws UncheckableException if the sweep is cancelled
     */
    int run(Progress progress) throws InterruptedException;

    /**
     * Runs the jobs that are due as a Slurm job array, waits for it, and returns how many those were. An array of this
     * folder that is still in the queue is waited for first. An interrupt leaves the array running.
     *
     * @param events gets a line for each submission and each lost task
     * @throws InputException if Slurm refuses the array
     * @throws UncheckableException if Slurm cannot be reached, or the sweep is cancelled
     */
    int runOnSlurm(SlurmOptions options, Progress progress, Consumer<String> events) throws InterruptedException;

    SweepStatus status(Progress progress) throws InterruptedException;

    /** The results as they stand, in the plan's order. A job that has none is an error. Valid until {@link #close}. */
    Report report(Progress progress) throws InterruptedException;

    @Override
    void close();
}
