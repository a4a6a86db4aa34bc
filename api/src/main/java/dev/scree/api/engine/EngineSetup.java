package dev.scree.api.engine;

import dev.scree.api.Settings;
import dev.scree.api.scene.Material;

/**
 * How an engine is to run one scene. Lengths and speeds, those of the settings too, are in the units of the scene.
 */
public final class EngineSetup {
    private final double frameSeconds;
    private final Sizing sizing;
    private final Tuning tuning;
    private final boolean nativeContacts;
    private final Settings settings;

    private EngineSetup(Builder builder) {
        frameSeconds = builder.frameSeconds;
        sizing = builder.sizing;
        tuning = builder.tuning;
        nativeContacts = builder.nativeContacts;
        settings = builder.settings;
    }

    public static Builder builder(double frameSeconds, Sizing sizing) {
        return new Builder(frameSeconds, sizing);
    }

    /** A builder with these values, and another frame. */
    public Builder withFrame(double seconds) {
        return builder(seconds, sizing)
                .tuning(tuning)
                .nativeContacts(nativeContacts)
                .settings(settings);
    }

    /** The time that one frame of {@link Simulation#advance} covers. The engine splits it into equal steps. */
    public double frameSeconds() {
        return frameSeconds;
    }

    public Sizing sizing() {
        return sizing;
    }

    public Tuning tuning() {
        return tuning;
    }

    /** Whether to combine materials the engine's own way, and not by {@link Material#against}. */
    public boolean nativeContacts() {
        return nativeContacts;
    }

    /** The user's values for {@link Engine#settings()}. They win over the tuning. */
    public Settings settings() {
        return settings;
    }

    /** Collects the values that the accessors of {@link EngineSetup} describe. */
    public static final class Builder {
        private final double frameSeconds;
        private Sizing sizing;
        private Tuning tuning = Tuning.TUNED;
        private boolean nativeContacts;
        private Settings settings = Settings.NONE;

        private Builder(double frameSeconds, Sizing sizing) {
            this.frameSeconds = frameSeconds;
            this.sizing = sizing;
        }

        public Builder sizing(Sizing sizing) {
            this.sizing = sizing;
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

        public Builder settings(Settings settings) {
            this.settings = settings;
            return this;
        }

        public EngineSetup build() {
            return new EngineSetup(this);
        }
    }
}
