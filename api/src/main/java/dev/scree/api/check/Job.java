package dev.scree.api.check;

import dev.scree.api.Settings;
import dev.scree.api.engine.SimulationOptions;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One suite on one asset in one engine, as plain data that can travel to another process. */
public final class Job {
    private final String suite;
    private final @Nullable Path asset;
    private final @Nullable String engine;
    private final Map<String, String> variants;
    private final Settings suiteSettings;
    private final SimulationOptions simulation;
    private final @Nullable Path replayFile;
    private final @Nullable Path modelStem;
    private final Settings imports;

    private Job(Builder builder) {
        imports = builder.imports;
        suite = builder.suite;
        asset = builder.asset;
        engine = builder.engine;
        variants = Collections.unmodifiableMap(new LinkedHashMap<>(builder.variants));
        suiteSettings = builder.suiteSettings;
        simulation = builder.simulation;
        replayFile = builder.replayFile;
        modelStem = builder.modelStem;
    }

    public static Builder builder(String suite) {
        return new Builder(suite);
    }

    public Builder toBuilder() {
        Builder builder = new Builder(suite);
        builder.asset = asset;
        builder.engine = engine;
        builder.variants.putAll(variants);
        builder.suiteSettings = suiteSettings;
        builder.simulation = simulation;
        builder.replayFile = replayFile;
        builder.modelStem = modelStem;
        builder.imports = imports;
        return builder;
    }

    /** A {@link CheckSuite#id()}. */
    public String suite() {
        return suite;
    }

    /** As the user named it. Absent for a suite that brings its own scenes. */
    public Optional<Path> asset() {
        return Optional.ofNullable(asset);
    }

    /** An engine's id. Absent for a suite that needs no engine. */
    public Optional<String> engine() {
        return Optional.ofNullable(engine);
    }

    /** The variants to select in the asset. */
    public Map<String, String> variants() {
        return variants;
    }

    /** Values for {@link CheckSuite#settings()}, by their keys. */
    public Settings suiteSettings() {
        return suiteSettings;
    }

    /** The user's choices. The suite sets the frame and the impact speed. */
    public SimulationOptions simulation() {
        return simulation;
    }

    /** Where to record the run. Nothing is recorded when absent. */
    public Optional<Path> replayFile() {
        return Optional.ofNullable(replayFile);
    }

    /** Where a suite may save the engine's own model: a file's path without its ending. Nothing is saved when absent. */
    public Optional<Path> modelStem() {
        return Optional.ofNullable(modelStem);
    }

    /** What the asset's file does not say itself, as in {@code ReadOptions}. */
    public Settings imports() {
        return imports;
    }

    /** Collects the values that the accessors of {@link Job} describe. */
    public static final class Builder {
        private final String suite;
        private @Nullable Path asset;
        private @Nullable String engine;
        private final Map<String, String> variants = new LinkedHashMap<>();
        private Settings suiteSettings = Settings.NONE;
        private SimulationOptions simulation = SimulationOptions.standard();
        private @Nullable Path replayFile;
        private @Nullable Path modelStem;
        private Settings imports = Settings.NONE;

        private Builder(String suite) {
            this.suite = suite;
        }

        public Builder asset(Path asset) {
            this.asset = asset;
            return this;
        }

        public Builder engine(String engine) {
            this.engine = engine;
            return this;
        }

        public Builder variant(String key, String value) {
            variants.put(key, value);
            return this;
        }

        /** Adds to those already set. */
        public Builder variants(Map<String, String> more) {
            variants.putAll(more);
            return this;
        }

        public Builder suiteSettings(Settings suiteSettings) {
            this.suiteSettings = suiteSettings;
            return this;
        }

        public Builder simulation(SimulationOptions simulation) {
            this.simulation = simulation;
            return this;
        }

        public Builder replayFile(Path replayFile) {
            this.replayFile = replayFile;
            return this;
        }

        public Builder modelStem(Path modelStem) {
            this.modelStem = modelStem;
            return this;
        }

        public Builder imports(Settings imports) {
            this.imports = imports;
            return this;
        }

        public Job build() {
            return new Job(this);
        }
    }
}
