package dev.scree.api.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The results of one command. */
public final class Report {
    private final String title;
    private final List<Result> results;
    private final List<String> notes;
    private final double seconds;

    private Report(Builder builder) {
        title = builder.title;
        results = builder.view == null ? List.copyOf(builder.results) : Collections.unmodifiableList(builder.view);
        notes = List.copyOf(builder.notes);
        seconds = builder.seconds;
    }

    public static Builder builder(String title) {
        return new Builder(title);
    }

    /** What was checked, in a few words. */
    public String title() {
        return title;
    }

    /**
     * In the order of their jobs, with those of one asset and {@link Result#parameters() parameters} together. A sweep's
     * list reads each result from disk as it is asked for, so walk it and do not copy it.
     */
    public List<Result> results() {
        return results;
    }

    /** What holds for the run as a whole, such as an engine that was left out. */
    public List<String> notes() {
        return notes;
    }

    /** Wall time. */
    public double seconds() {
        return seconds;
    }

    /** Collects the values that the accessors of {@link Report} describe. */
    public static final class Builder {
        private final String title;
        private final List<Result> results = new ArrayList<>();
        private @Nullable List<Result> view;
        private final List<String> notes = new ArrayList<>();
        private double seconds;

        private Builder(String title) {
            this.title = title;
        }

        public Builder result(Result added) {
            results.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder results(Collection<Result> all) {
            results.clear();
            results.addAll(all);
            return this;
        }

        /** Shows this list, which is not copied and must not change, in place of any results that were added. */
        public Builder resultsView(List<Result> view) {
            this.view = view;
            return this;
        }

        public Builder note(String added) {
            notes.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder notes(Collection<String> all) {
            notes.clear();
            notes.addAll(all);
            return this;
        }

        public Builder seconds(double seconds) {
            this.seconds = seconds;
            return this;
        }

        public Report build() {
            return new Report(this);
        }
    }
}
