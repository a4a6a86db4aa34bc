package dev.scree.api.bulk;

import dev.scree.api.Settings;
import dev.scree.api.check.RunOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.internal.Require;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Which engine pours, and what it is given. Equal options give the same result with any number of workers. */
public final class PourOptions {
    public static final int MIN_HULL_POINTS = 8;
    public static final int MAX_HULL_POINTS = 64;
    public static final int MAX_SHAPES = 2_000;

    private final String engine;
    private final Settings engineSettings;
    private final long seed;
    private final int shapes;
    private final @Nullable Integer hullPoints;
    private final boolean spheres;
    private final RunOptions run;
    private final Tuning tuning;

    private PourOptions(Builder builder) {
        engine = builder.engine;
        engineSettings = builder.engineSettings;
        seed = builder.seed;
        shapes = builder.shapes;
        hullPoints = builder.hullPoints;
        spheres = builder.spheres;
        run = builder.run;
        tuning = builder.tuning;
        Require.within("shapes", shapes, 1, MAX_SHAPES);
        hullPoints().ifPresent(points -> Require.within("hull points", points, MIN_HULL_POINTS, MAX_HULL_POINTS));
    }

    public static Builder builder(String engine) {
        return new Builder(engine);
    }

    public Builder toBuilder() {
        Builder builder = new Builder(engine);
        builder.engineSettings = engineSettings;
        builder.seed = seed;
        builder.shapes = shapes;
        builder.hullPoints = hullPoints;
        builder.spheres = spheres;
        builder.run = run;
        return builder;
    }

    /** An engine's id. */
    public String engine() {
        return engine;
    }

    /** Values for the engine's settings, which win over those that a pour would choose. */
    public Settings engineSettings() {
        return engineSettings;
    }

    /** 1 unless set. */
    public long seed() {
        return seed;
    }

    /** How many different shapes each preset has; 100 unless set. */
    public int shapes() {
        return shapes;
    }

    /** The most points of a grain's hull. Fewer collide faster, and make round grains angular. When absent, grains keep their own hulls, and are poured with lighter ones where those are next to the same. */
    public OptionalInt hullPoints() {
        return hullPoints == null ? OptionalInt.empty() : OptionalInt.of(hullPoints);
    }

    /** Whether grains collide as spheres of their own volume. In an engine without hulls they always do. */
    public boolean spheres() {
        return spheres;
    }

    public RunOptions run() {
        return run;
    }

    /** Whose contacts heaps are poured with, and beds end with. The commands ask for {@link Tuning#STOCK}. */
    public Tuning tuning() {
        return tuning;
    }

    /** Collects the values that the accessors of {@link PourOptions} describe. */
    public static final class Builder {
        private Tuning tuning = Tuning.TUNED;
        private String engine;
        private Settings engineSettings = Settings.NONE;
        private long seed = 1;
        private int shapes = 100;
        private @Nullable Integer hullPoints;
        private boolean spheres;
        private RunOptions run = RunOptions.standard();

        private Builder(String engine) {
            this.engine = engine;
        }

        public Builder engine(String engine) {
            this.engine = engine;
            return this;
        }

        public Builder engineSettings(Settings engineSettings) {
            this.engineSettings = engineSettings;
            return this;
        }

        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        public Builder shapes(int shapes) {
            this.shapes = shapes;
            return this;
        }

        public Builder hullPoints(int hullPoints) {
            this.hullPoints = hullPoints;
            return this;
        }

        public Builder spheres(boolean spheres) {
            this.spheres = spheres;
            return this;
        }

        public Builder run(RunOptions run) {
            this.run = run;
            return this;
        }

        public Builder tuning(Tuning tuning) {
            this.tuning = tuning;
            return this;
        }

        public PourOptions build() {
            return new PourOptions(this);
        }
    }
}
