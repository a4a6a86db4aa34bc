package dev.scree.api.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What came of a job. Maps hold numbers, booleans, text, and lists and maps of those. */
public final class Result {
    private final String suite;
    private final Status status;
    private final String asset;
    private final String engine;
    private final String engineVersion;
    private final Map<String, Object> parameters;
    private final String reason;
    private final double seconds;
    private final List<Check> checks;
    private final Map<String, Object> metrics;
    private final Map<String, Object> settings;
    private final List<String> notes;
    private final @Nullable Path replayFile;
    private final @Nullable Path modelFile;

    private Result(Builder builder) {
        suite = builder.suite;
        status = builder.status;
        asset = builder.asset;
        engine = builder.engine;
        engineVersion = builder.engineVersion;
        parameters = Collections.unmodifiableMap(new LinkedHashMap<>(builder.parameters));
        reason = builder.reason;
        seconds = builder.seconds;
        checks = List.copyOf(builder.checks);
        metrics = Collections.unmodifiableMap(new LinkedHashMap<>(builder.metrics));
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(builder.settings));
        notes = List.copyOf(builder.notes);
        replayFile = builder.replayFile;
        modelFile = builder.modelFile;
    }

    public static Builder builder(String suite, Status status) {
        return new Builder(suite, status);
    }

    public Builder toBuilder() {
        Builder builder = new Builder(suite, status);
        builder.asset = asset;
        builder.engine = engine;
        builder.engineVersion = engineVersion;
        builder.parameters.putAll(parameters);
        builder.reason = reason;
        builder.seconds = seconds;
        builder.checks.addAll(checks);
        builder.metrics.putAll(metrics);
        builder.settings.putAll(settings);
        builder.notes.addAll(notes);
        builder.replayFile = replayFile;
        builder.modelFile = modelFile;
        return builder;
    }

    public String suite() {
        return suite;
    }

    public Status status() {
        return status;
    }

    /** The file as the job named it, or in a sweep the preset; empty if it had none. */
    public String asset() {
        return asset;
    }

    /** Empty if the job had none. */
    public String engine() {
        return engine;
    }

    public String engineVersion() {
        return engineVersion;
    }

    /** What a sweep chose for the job, such as the seed or a setting. Empty outside sweeps. */
    public Map<String, Object> parameters() {
        return parameters;
    }

    /** One line that says why it did not pass; empty if it did. */
    public String reason() {
        return reason;
    }

    /** Wall time. */
    public double seconds() {
        return seconds;
    }

    public List<Check> checks() {
        return checks;
    }

    /** Further measurements, in SI units. */
    public Map<String, Object> metrics() {
        return metrics;
    }

    /** The engine's and the rig's values in force, in real units. */
    public Map<String, Object> settings() {
        return settings;
    }

    /** What was substituted, approximated or left out. */
    public List<String> notes() {
        return notes;
    }

    /** The recording of the run. */
    public Optional<Path> replayFile() {
        return Optional.ofNullable(replayFile);
    }

    /** The scene in the engine's own format, if the suite saved it. */
    public Optional<Path> modelFile() {
        return Optional.ofNullable(modelFile);
    }

    /** Starts the result of a job, with its suite, asset and engine filled in. */
    public static Builder builder(Job job, Status status) {
        return builder(job.suite(), status)
                .asset(job.asset().map(Path::toString).orElse(""))
                .engine(job.engine().orElse(""));
    }

    /** Collects the values that the accessors of {@link Result} describe. */
    public static final class Builder {
        private String suite;
        private Status status;
        private String asset = "";
        private String engine = "";
        private String engineVersion = "";
        private final Map<String, Object> parameters = new LinkedHashMap<>();
        private String reason = "";
        private double seconds;
        private final List<Check> checks = new ArrayList<>();
        private final Map<String, Object> metrics = new LinkedHashMap<>();
        private final Map<String, Object> settings = new LinkedHashMap<>();
        private final List<String> notes = new ArrayList<>();
        private @Nullable Path replayFile;
        private @Nullable Path modelFile;

        private Builder(String suite, Status status) {
            this.suite = suite;
            this.status = status;
        }

        public Builder suite(String suite) {
            this.suite = suite;
            return this;
        }

        public Builder status(Status status) {
            this.status = status;
            return this;
        }

        public Builder asset(String asset) {
            this.asset = asset;
            return this;
        }

        public Builder engine(String engine) {
            this.engine = engine;
            return this;
        }

        public Builder engineVersion(String engineVersion) {
            this.engineVersion = engineVersion;
            return this;
        }

        /** Adds to those already set. */
        public Builder parameters(Map<String, ?> more) {
            parameters.putAll(more);
            return this;
        }

        public Builder reason(String reason) {
            this.reason = reason;
            return this;
        }

        public Builder seconds(double seconds) {
            this.seconds = seconds;
            return this;
        }

        public Builder check(Check added) {
            checks.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder checks(Collection<Check> all) {
            checks.clear();
            checks.addAll(all);
            return this;
        }

        public Builder metric(String key, Object value) {
            metrics.put(key, value);
            return this;
        }

        /** Adds to those already set. */
        public Builder metrics(Map<String, ?> more) {
            metrics.putAll(more);
            return this;
        }

        public Builder setting(String key, Object value) {
            settings.put(key, value);
            return this;
        }

        /** Adds to those already set. */
        public Builder settings(Map<String, ?> more) {
            settings.putAll(more);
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

        public Builder replayFile(Path replayFile) {
            this.replayFile = replayFile;
            return this;
        }

        public Builder modelFile(Path modelFile) {
            this.modelFile = modelFile;
            return this;
        }

        public Result build() {
            return new Result(this);
        }
    }
}
