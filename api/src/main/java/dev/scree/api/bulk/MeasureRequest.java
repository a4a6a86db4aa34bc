package dev.scree.api.bulk;

import dev.scree.api.internal.Require;

/** What to measure. */
public final class MeasureRequest {
    public static final int MIN_GRAINS = 200;
    public static final int DEFAULT_GRAINS = 1_000;
    public static final int MAX_GRAINS = 20_000;
    public static final int MAX_HEAPS = 100;

    private final Mix mix;
    private final PourOptions pour;
    private final int heaps;
    private final int grains;

    private MeasureRequest(Builder builder) {
        mix = builder.mix;
        pour = builder.pour;
        heaps = builder.heaps;
        grains = builder.grains;
        Require.within("heaps", heaps, 1, MAX_HEAPS);
        Require.within("grains", grains, MIN_GRAINS, MAX_GRAINS);
    }

    public static Builder builder(Mix mix, PourOptions pour) {
        return new Builder(mix, pour);
    }

    public Builder toBuilder() {
        Builder builder = new Builder(mix, pour);
        builder.heaps = heaps;
        builder.grains = grains;
        return builder;
    }

    public Mix mix() {
        return mix;
    }

    public PourOptions pour() {
        return pour;
    }

    /** 3 unless set. */
    public int heaps() {
        return heaps;
    }

    /** In each heap, and in the box where the packing is measured. Below 1,000 the angle scatters by several degrees. */
    public int grains() {
        return grains;
    }

    /** Collects the values that the accessors of {@link MeasureRequest} describe. */
    public static final class Builder {
        private Mix mix;
        private PourOptions pour;
        private int heaps = 3;
        private int grains = DEFAULT_GRAINS;

        private Builder(Mix mix, PourOptions pour) {
            this.mix = mix;
            this.pour = pour;
        }

        public Builder mix(Mix mix) {
            this.mix = mix;
            return this;
        }

        public Builder pour(PourOptions pour) {
            this.pour = pour;
            return this;
        }

        public Builder heaps(int heaps) {
            this.heaps = heaps;
            return this;
        }

        public Builder grains(int grains) {
            this.grains = grains;
            return this;
        }

        public MeasureRequest build() {
            return new MeasureRequest(this);
        }
    }
}
