package dev.scree.api.check;

import dev.scree.api.Settings;
import dev.scree.api.engine.SimulationOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which assets to judge, by which suites, in which engines. */
public final class CheckPlan {
    private final List<Path> paths;
    private final List<String> suites;
    private final List<String> engines;
    private final Map<String, String> variants;
    private final Map<String, Settings> settings;
    private final SimulationOptions simulation;
    private final RunOptions run;
    private final @Nullable Path replayFolder;
    private final @Nullable Path modelFolder;
    private final Settings imports;

    private CheckPlan(Builder builder) {
        imports = builder.imports;
        paths = List.copyOf(builder.paths);
        suites = List.copyOf(builder.suites);
        engines = List.copyOf(builder.engines);
        variants = Collections.unmodifiableMap(new LinkedHashMap<>(builder.variants));
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(builder.settings));
        simulation = builder.simulation;
        run = builder.run;
        replayFolder = builder.replayFolder;
        modelFolder = builder.modelFolder;
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.paths.addAll(paths);
        builder.suites.addAll(suites);
        builder.engines.addAll(engines);
        builder.variants.putAll(variants);
        builder.settings.putAll(settings);
        builder.simulation = simulation;
        builder.run = run;
        builder.replayFolder = replayFolder;
        builder.modelFolder = modelFolder;
        builder.imports = imports;
        return builder;
    }

    /** Files, and folders to search. Empty when the suites bring their own scenes. */
    public List<Path> paths() {
        return paths;
    }

    /** When empty, each asset gets the suites that are its default. */
    public List<String> suites() {
        return suites;
    }

    /** When empty, every available engine that can collide hulls. */
    public List<String> engines() {
        return engines;
    }

    /** The variants to select in each asset. */
    public Map<String, String> variants() {
        return variants;
    }

    /** The user's values, by the id of the engine or suite that owns them. */
    public Map<String, Settings> settings() {
        return settings;
    }

    /** Its engine settings are replaced by those of {@link #settings()}. */
    public SimulationOptions simulation() {
        return simulation;
    }

    public RunOptions run() {
        return run;
    }

    /** Where each run is recorded, in place of earlier recordings. Nothing is recorded when absent. */
    public Optional<Path> replayFolder() {
        return Optional.ofNullable(replayFolder);
    }

    /** Where suites may save the engines' own models, in place of earlier ones. Nothing is saved when absent. */
    public Optional<Path> modelFolder() {
        return Optional.ofNullable(modelFolder);
    }

    /** What the assets' files do not say themselves, as in {@code ReadOptions}. */
    public Settings imports() {
        return imports;
    }

    /** Collects the values that the accessors of {@link CheckPlan} describe. */
    public static final class Builder {
        private final List<Path> paths = new ArrayList<>();
        private final List<String> suites = new ArrayList<>();
        private final List<String> engines = new ArrayList<>();
        private final Map<String, String> variants = new LinkedHashMap<>();
        private final Map<String, Settings> settings = new LinkedHashMap<>();
        private SimulationOptions simulation = SimulationOptions.standard();
        private RunOptions run = RunOptions.standard();
        private @Nullable Path replayFolder;
        private @Nullable Path modelFolder;
        private Settings imports = Settings.NONE;

        private Builder() {}

        public Builder path(Path added) {
            paths.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder paths(Collection<Path> all) {
            paths.clear();
            paths.addAll(all);
            return this;
        }

        public Builder suite(String added) {
            suites.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder suites(Collection<String> all) {
            suites.clear();
            suites.addAll(all);
            return this;
        }

        public Builder engine(String added) {
            engines.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder engines(Collection<String> all) {
            engines.clear();
            engines.addAll(all);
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

        public Builder setting(String key, Settings value) {
            settings.put(key, value);
            return this;
        }

        /** Adds to those already set. */
        public Builder settings(Map<String, Settings> more) {
            settings.putAll(more);
            return this;
        }

        public Builder simulation(SimulationOptions simulation) {
            this.simulation = simulation;
            return this;
        }

        public Builder run(RunOptions run) {
            this.run = run;
            return this;
        }

        public Builder replayFolder(Path replayFolder) {
            this.replayFolder = replayFolder;
            return this;
        }

        public Builder modelFolder(Path modelFolder) {
            this.modelFolder = modelFolder;
            return this;
        }

        public Builder imports(Settings imports) {
            this.imports = imports;
            return this;
        }

        public CheckPlan build() {
            return new CheckPlan(this);
        }
    }
}
