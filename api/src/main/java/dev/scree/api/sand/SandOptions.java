package dev.scree.api.sand;

import dev.scree.api.Settings;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How to open a sand scene. */
public final class SandOptions {
    private final int threads;
    private final Settings settings;
    private final @Nullable Path particles;
    private final @Nullable SandDevice device;

    private SandOptions(Builder builder) {
        threads = builder.threads;
        settings = builder.settings;
        particles = builder.particles;
        device = builder.device;
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be 1 or more, was " + threads);
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    /** All cores unless set. The motion does not depend on it. */
    public int threads() {
        return threads;
    }

    /** Values that replace the scene's own, by the keys of {@link SandSimulation#settings()}. */
    public Settings settings() {
        return settings;
    }

    /** A CSV file of x, y, z and diameter in m, whose grains replace the scene's. */
    public Optional<Path> particles() {
        return Optional.ofNullable(particles);
    }

    /** Unless set, it is the CPU, or Java where the native solver is missing. */
    public Optional<SandDevice> device() {
        return Optional.ofNullable(device);
    }

    /** Collects the values that the accessors of {@link SandOptions} describe. */
    public static final class Builder {
        private int threads = Runtime.getRuntime().availableProcessors();
        private Settings settings = Settings.NONE;
        private @Nullable Path particles;
        private @Nullable SandDevice device;

        private Builder() {}

        public Builder threads(int threads) {
            this.threads = threads;
            return this;
        }

        public Builder settings(Settings settings) {
            this.settings = settings;
            return this;
        }

        public Builder particles(Path particles) {
            this.particles = particles;
            return this;
        }

        public Builder device(SandDevice device) {
            this.device = device;
            return this;
        }

        public SandOptions build() {
            return new SandOptions(this);
        }
    }
}
