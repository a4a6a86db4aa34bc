package dev.scree.api.bulk;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.UncheckableException;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Pours grains in worker processes, and measures what comes of it with Scree's own geometry.
 *
 * <p>Each method throws {@link InputException} for an unknown engine or setting, or a request that is too large, and
 * {@link UncheckableException} if the engine is unavailable, crashes, hangs or blows up.
 */
@ProviderType
public interface BulkLab {
    /** Answers in about a second, and refuses what {@link #settle} would. */
    Estimate estimate(SettleRequest request) throws InterruptedException;

    Estimate estimate(MeasureRequest request) throws InterruptedException;

    /** Pours, then reloads the written grains until they stay where they are. */
    Settled settle(SettleRequest request, Progress progress) throws InterruptedException;

    Measurement measure(MeasureRequest request, Progress progress) throws InterruptedException;

    /**
     * Searches for the friction and rolling resistance at which a single preset stands at an angle, and confirms them
     * with the request's heaps on a seed that the search has not used.
     */
    Calibration calibrate(MeasureRequest request, double reposeDeg, Progress progress) throws InterruptedException;
}
