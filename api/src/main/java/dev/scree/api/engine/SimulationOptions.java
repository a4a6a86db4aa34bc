package dev.scree.api.engine;

import dev.scree.api.Settings;
import dev.scree.api.scene.CombineMode;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** How a caller wants a scene run, in real units. */
public final class SimulationOptions {
    private final double frameSeconds;
    private final @Nullable Double impactSpeedMps;
    private final Tuning tuning;
    private final boolean nativeContacts;
    private final @Nullable CombineMode frictionCombine;
    private final @Nullable CombineMode restitutionCombine;
    private final double frictionScale;
    private final Settings engineSettings;

    private SimulationOptions(Builder builder) {
        frameSeconds = builder.frameSeconds;
        impactSpeedMps = builder.impactSpeedMps;
        tuning = builder.tuning;
        nativeContacts = builder.nativeContacts;
        frictionCombine = builder.frictionCombine;
        restitutionCombine = builder.restitutionCombine;
        frictionScale = builder.frictionScale;
        engineSettings = builder.engineSettings;
        if (!(frameSeconds > 0 && Double.isFinite(frameSeconds))) {
            throw new IllegalArgumentException("a frame must be above 0 s, was " + frameSeconds);
        }
        if (!(frictionScale >= 0 && Double.isFinite(frictionScale))) {
            throw new IllegalArgumentException("the friction scale must be 0 or more, was " + frictionScale);
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.frameSeconds = frameSeconds;
        builder.impactSpeedMps = impactSpeedMps;
        builder.tuning = tuning;
        builder.nativeContacts = nativeContacts;
        builder.frictionCombine = frictionCombine;
        builder.restitutionCombine = restitutionCombine;
        builder.frictionScale = frictionScale;
        builder.engineSettings = engineSettings;
        return builder;
    }

    /** The time that one frame of {@link Simulation#advance} covers; 1/240 s unless set. */
    public double frameSeconds() {
        return frameSeconds;
    }

    /** The highest closing speed expected. When absent, it is estimated from heights and velocities. */
    public OptionalDouble impactSpeedMps() {
        return impactSpeedMps == null ? OptionalDouble.empty() : OptionalDouble.of(impactSpeedMps);
    }

    public Tuning tuning() {
        return tuning;
    }

    /** Whether each engine combines materials its own way. */
    public boolean nativeContacts() {
        return nativeContacts;
    }

    /** Replaces every material's own mode. */
    public Optional<CombineMode> frictionCombine() {
        return Optional.ofNullable(frictionCombine);
    }

    /** Replaces every material's own mode. */
    public Optional<CombineMode> restitutionCombine() {
        return Optional.ofNullable(restitutionCombine);
    }

    /** Multiplies each material's friction before pairs are combined. */
    public double frictionScale() {
        return frictionScale;
    }

    /** Values for {@link Engine#settings()}, by their keys. */
    public Settings engineSettings() {
        return engineSettings;
    }

    public static SimulationOptions standard() {
        return builder().build();
    }

    /** Collects the values that the accessors of {@link SimulationOptions} describe. */
    public static final class Builder {
        private double frameSeconds = 1.0 / 240;
        private @Nullable Double impactSpeedMps;
        private Tuning tuning = Tuning.TUNED;
        private boolean nativeContacts;
        private @Nullable CombineMode frictionCombine;
        private @Nullable CombineMode restitutionCombine;
        private double frictionScale = 1;
        private Settings engineSettings = Settings.NONE;

        private Builder() {}

        public Builder frameSeconds(double frameSeconds) {
            this.frameSeconds = frameSeconds;
            return this;
        }

        public Builder impactSpeedMps(double impactSpeedMps) {
            this.impactSpeedMps = impactSpeedMps;
            return this;
        }

        public Builder tuning(Tuning tuning) {
            this.tuning = tuning;
            return this;
        }

        public Builder nativeContacts(boolean nativeContacts) {
            this.nativeContacts = nativeContacts;
            return this;
        }

        public Builder frictionCombine(CombineMode frictionCombine) {
            this.frictionCombine = frictionCombine;
            return this;
        }

        public Builder restitutionCombine(CombineMode restitutionCombine) {
            this.restitutionCombine = restitutionCombine;
            return this;
        }

        public Builder frictionScale(double frictionScale) {
            this.frictionScale = frictionScale;
            return this;
        }

        public Builder engineSettings(Settings engineSettings) {
            this.engineSettings = engineSettings;
            return this;
        }

        public SimulationOptions build() {
            return new SimulationOptions(this);
        }
    }
}
