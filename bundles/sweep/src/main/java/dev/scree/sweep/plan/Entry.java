package dev.scree.sweep.plan;

import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import java.util.Map;

/** One line of a sweep's report, before it has run. */
public sealed interface Entry {
    /** A result that planning gave, such as that of an unreadable asset. It is never stored. */
    record Known(Result result) implements Entry {}

    /** A job, with the key of its result. A job on a pack has no asset until the pack is generated. */
    record Work(String key, Job job, SceneSource source, Map<String, Object> parameters) implements Entry {}
}
