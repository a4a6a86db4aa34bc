package dev.scree.api.sweep;

import java.util.ArrayList;
import java.util.List;

/** How a sweep is submitted to Slurm. */
public final class SlurmOptions {
    private final List<String> sbatchOptions;
    private final int tasks;
    private final int retries;

    private SlurmOptions(Builder builder) {
        sbatchOptions = List.copyOf(builder.sbatchOptions);
        tasks = builder.tasks;
        retries = builder.retries;
        if (tasks < 1 || retries < 0) {
            throw new IllegalArgumentException("tasks must be 1 or more, and retries 0 or more");
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    public static SlurmOptions standard() {
        return builder().build();
    }

    /** Words for {@code sbatch}, such as {@code --partition=batch}. */
    public List<String> sbatchOptions() {
        return sbatchOptions;
    }

    /** The most tasks that share the jobs; 100 unless set. The cluster's array limit may lower it. */
    public int tasks() {
        return tasks;
    }

    /** How often a lost task is submitted again; 2 unless set. */
    public int retries() {
        return retries;
    }

    /** Collects the values that the accessors of {@link SlurmOptions} describe. */
    public static final class Builder {
        private final List<String> sbatchOptions = new ArrayList<>();
        private int tasks = 100;
        private int retries = 2;

        private Builder() {}

        public Builder sbatchOption(String added) {
            sbatchOptions.add(added);
            return this;
        }

        public Builder tasks(int tasks) {
            this.tasks = tasks;
            return this;
        }

        public Builder retries(int retries) {
            this.retries = retries;
            return this;
        }

        public SlurmOptions build() {
            return new SlurmOptions(this);
        }
    }
}
