package dev.scree.api.check;

import java.time.Duration;

/** How a batch of jobs shares the machine. */
public final class RunOptions {
    private final int workers;
    private final Duration stallLimit;

    private RunOptions(Builder builder) {
        workers = builder.workers;
        stallLimit = builder.stallLimit;
        if (workers < 1 || stallLimit.isNegative() || stallLimit.isZero()) {
            throw new IllegalArgumentException("workers and the stall limit must be above 0");
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.workers = workers;
        builder.stallLimit = stallLimit;
        return builder;
    }

    /** How many jobs run side by side; one for each core unless set. */
    public int workers() {
        return workers;
    }

    /** How long a job may report no progress before it is killed and fails; 120 s unless set. */
    public Duration stallLimit() {
        return stallLimit;
    }

    public static RunOptions standard() {
        return builder().build();
    }

    /** Collects the values that the accessors of {@link RunOptions} describe. */
    public static final class Builder {
        private int workers = Runtime.getRuntime().availableProcessors();
        private Duration stallLimit = Duration.ofMinutes(2);

        private Builder() {}

        public Builder workers(int workers) {
            this.workers = workers;
            return this;
        }

        public Builder stallLimit(Duration stallLimit) {
            this.stallLimit = stallLimit;
            return this;
        }

        public RunOptions build() {
            return new RunOptions(this);
        }
    }
}
