package dev.scree.platform.workers;

import dev.scree.api.check.Check;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.files.Numbers;
import java.time.Duration;

/** The results of jobs that did not give one themselves. */
final class LostJobResults {
    private static final double MILLIS_PER_SECOND = 1000;

    private LostJobResults() {}

    static Result error(Job job, String reason, Duration taken) {
        return Result.builder(job, Status.ERROR)
                .reason(reason)
                .seconds(seconds(taken))
                .build();
    }

    static Result hang(Job job, Duration silence, Duration limit, Duration taken) {

        String stalled = "made no progress for " + Numbers.brief(seconds(limit)) + " s and was killed";
        Check hang = Check.builder("hang", Status.FAIL)
                .value(seconds(silence))
                .limit(seconds(limit), Check.Bound.MOST)
                .unit("s")
                .cause(
                        "The job " + stalled
                                + (job.engine().isEmpty()
                                        ? ", before it had measured all of the asset."
                                        : ". Likely causes: a mesh that cuts through itself, a collider that is missing or has no volume, bodies that start inside each other, or an extreme mass or inertia."))
                .fix(job.engine()
                                .map(engine -> "Look for those in the asset, and step it in " + engine
                                        + " to see what the engine reports. ")
                                .orElse("")
                        + "If the scene is only very large, raise the stall limit.")
                .build();
        return Result.builder(job, Status.FAIL)
                .reason("hang: the job " + stalled + ".")
                .check(hang)
                .seconds(seconds(taken))
                .build();
    }

    static double seconds(Duration duration) {
        return duration.toSeconds() + duration.toMillisPart() / MILLIS_PER_SECOND;
    }
}
