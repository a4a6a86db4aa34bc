package dev.scree.api;

import org.osgi.annotation.versioning.ConsumerType;

/** Hears how far long work has come. Calls are cheap, may come from any thread, and also show that a job is alive. */
@ConsumerType
@FunctionalInterface
public interface Progress {
    Progress NONE = (task, done, total) -> {};

    /** Reports that {@code done} of {@code total} parts of a task are finished. */
    void update(String task, long done, long total);
}
