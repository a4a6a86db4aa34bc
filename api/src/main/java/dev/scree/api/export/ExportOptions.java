package dev.scree.api.export;

import dev.scree.api.engine.SimulationOptions;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** How a caller wants an asset exported. */
public final class ExportOptions {
    private final @Nullable String name;
    private final @Nullable Double lengthScale;
    private final @Nullable Double loadKg;
    private final boolean floor;
    private final @Nullable Look look;
    private final Map<String, String> variants;
    private final SimulationOptions simulation;

    private ExportOptions(Builder builder) {
        name = builder.name;
        lengthScale = builder.lengthScale;
        loadKg = builder.loadKg;
        floor = builder.floor;
        look = builder.look;
        variants = Collections.unmodifiableMap(new LinkedHashMap<>(builder.variants));
        simulation = builder.simulation;
        if (lengthScale != null && !(lengthScale > 0 && Double.isFinite(lengthScale))) {
            throw new IllegalArgumentException("the length scale must be above 0, was " + lengthScale);
        }
        if (loadKg != null && !(loadKg > 0 && Double.isFinite(loadKg))) {
            throw new IllegalArgumentException("the load must be above 0, was " + loadKg);
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    public static ExportOptions standard() {
        return builder().build();
    }

    /** What the files' names start with; that of the asset's file unless set. */
    public Optional<String> name() {
        return Optional.ofNullable(name);
    }

    /** What lengths are multiplied by. When absent, the format chooses. */
    public OptionalDouble lengthScale() {
        return lengthScale == null ? OptionalDouble.empty() : OptionalDouble.of(lengthScale);
    }

    /** The real mass of a body that the user will add, and that the asset's bodies must bear. */
    public OptionalDouble loadKg() {
        return loadKg == null ? OptionalDouble.empty() : OptionalDouble.of(loadKg);
    }

    /** Whether an asset with nothing to rest on gets a floor; true unless set. */
    public boolean floor() {
        return floor;
    }

    /** When absent, the format chooses. */
    public Optional<Look> look() {
        return Optional.ofNullable(look);
    }

    /** The variants that the asset was read with, for a format that refers to its file. */
    public Map<String, String> variants() {
        return variants;
    }

    /** The contact options, tuning and engine settings to carry. The frame counts only when the tuning is as authored. */
    public SimulationOptions simulation() {
        return simulation;
    }

    /** What bodies are drawn as. */
    public enum Look {
        /** Their render meshes, or their colliders where they have none. */
        RENDER,
        /** Their colliders, in their own colours. */
        COLLIDER
    }

    /** Collects the values that the accessors of {@link ExportOptions} describe. */
    public static final class Builder {
        private @Nullable String name;
        private @Nullable Double lengthScale;
        private @Nullable Double loadKg;
        private boolean floor = true;
        private @Nullable Look look;
        private final Map<String, String> variants = new LinkedHashMap<>();
        private SimulationOptions simulation = SimulationOptions.standard();

        private Builder() {}

        public Builder name(String name) {
            this.name = name;
            return this;
        }

        public Builder lengthScale(double lengthScale) {
            this.lengthScale = lengthScale;
            return this;
        }

        public Builder loadKg(double loadKg) {
            this.loadKg = loadKg;
            return this;
        }

        public Builder floor(boolean floor) {
            this.floor = floor;
            return this;
        }

        public Builder look(Look look) {
            this.look = look;
            return this;
        }

        /** Adds to those already set. */
        public Builder variants(Map<String, String> more) {
            variants.putAll(more);
            return this;
        }

        public Builder simulation(SimulationOptions simulation) {
            this.simulation = simulation;
            return this;
        }

        public ExportOptions build() {
            return new ExportOptions(this);
        }
    }
}
