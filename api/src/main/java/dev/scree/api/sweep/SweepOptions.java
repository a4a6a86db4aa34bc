package dev.scree.api.sweep;

import dev.scree.api.check.RunOptions;
import java.nio.file.Path;

/** Which plan to sweep, or which part of it, and where. */
public final class SweepOptions {
    private final Path plan;
    private final Path folder;
    private final int shard;
    private final int shards;
    private final RunOptions run;

    private SweepOptions(Builder builder) {
        plan = builder.plan;
        folder = builder.folder;
        shard = builder.shard;
        shards = builder.shards;
        run = builder.run;
        if (shard < 0 || shard >= shards) {
            throw new IllegalArgumentException("a shard must be from 0 to " + (shards - 1) + ", was " + shard);
        }
    }

    public static Builder builder(Path plan, Path folder) {
        return new Builder(plan, folder);
    }

    /** The plan's JSON file. */
    public Path plan() {
        return plan;
    }

    /** Where results are stored. */
    public Path folder() {
        return folder;
    }

    /** Which of the {@link #shards()} to take, from 0. */
    public int shard() {
        return shard;
    }

    /** Into how many parts the plan is dealt; 1 unless set. */
    public int shards() {
        return shards;
    }

    /** On Slurm, a task has one worker for each of its CPUs instead. */
    public RunOptions run() {
        return run;
    }

    /** Collects the values that the accessors of {@link SweepOptions} describe. */
    public static final class Builder {
        private final Path plan;
        private final Path folder;
        private int shard;
        private int shards = 1;
        private RunOptions run = RunOptions.standard();

        private Builder(Path plan, Path folder) {
            this.plan = plan;
            this.folder = folder;
        }

        public Builder shard(int shard, int shards) {
            this.shard = shard;
            this.shards = shards;
            return this;
        }

        public Builder run(RunOptions run) {
            this.run = run;
            return this;
        }

        public SweepOptions build() {
            return new SweepOptions(this);
        }
    }
}
