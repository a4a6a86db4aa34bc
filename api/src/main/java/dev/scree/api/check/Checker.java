package dev.scree.api.check;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.UncheckableException;
import org.osgi.annotation.versioning.ProviderType;

/** Judges assets: what {@code scree check} does, for Java callers. */
@ProviderType
public interface Checker {
    /**
     * Runs every job of the plan. An asset that cannot be read gives one error result, and the rest go on.
     *
     * @throws InputException if a path is missing, or a suite, an engine or a setting is unknown
     * @throws UncheckableException if an engine is needed and none is available
     * @throws InterruptedException after stopping the jobs under way
     */
    Report check(CheckPlan plan, Progress progress) throws InterruptedException;
}
