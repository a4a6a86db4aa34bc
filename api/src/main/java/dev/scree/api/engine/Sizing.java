package dev.scree.api.engine;

/**
 * What an engine needs to choose its step and tolerances. Taken over the dynamic bodies, in the units of the scene.
 */
public final class Sizing {
    private final double sizeM;
    private final double thicknessM;
    private final double thinnestM;
    private final double impactSpeedMps;
    private final double massRatio;
    private final double jointSwayRadps;

    private Sizing(Builder builder) {
        sizeM = builder.sizeM;
        thicknessM = builder.thicknessM;
        thinnestM = builder.thinnestM;
        impactSpeedMps = builder.impactSpeedMps;
        massRatio = builder.massRatio;
        jointSwayRadps = builder.jointSwayRadps;
    }

    public static Builder builder(double sizeM, double thicknessM, double thinnestM) {
        return new Builder(sizeM, thicknessM, thinnestM);
    }

    /** The median diameter of a sphere of the same volume as a body. */
    public double sizeM() {
        return sizeM;
    }

    /** The median of the bodies' smallest extents. */
    public double thicknessM() {
        return thicknessM;
    }

    /** The least of the bodies' smallest extents. */
    public double thinnestM() {
        return thinnestM;
    }

    /** The highest closing speed expected; 0 when nothing moves. */
    public double impactSpeedMps() {
        return impactSpeedMps;
    }

    /** The heaviest body's mass over the lightest's. */
    public double massRatio() {
        return massRatio;
    }

    /** The angular frequency at which a link sways, at most, under its drive or the weight that hangs from it; 0 without joints. */
    public double jointSwayRadps() {
        return jointSwayRadps;
    }

    /** Collects the values that the accessors of {@link Sizing} describe. */
    public static final class Builder {
        private final double sizeM;
        private final double thicknessM;
        private final double thinnestM;
        private double impactSpeedMps;
        private double massRatio = 1;
        private double jointSwayRadps;

        private Builder(double sizeM, double thicknessM, double thinnestM) {
            this.sizeM = sizeM;
            this.thicknessM = thicknessM;
            this.thinnestM = thinnestM;
        }

        public Builder impactSpeedMps(double impactSpeedMps) {
            this.impactSpeedMps = impactSpeedMps;
            return this;
        }

        public Builder massRatio(double massRatio) {
            this.massRatio = massRatio;
            return this;
        }

        public Builder jointSwayRadps(double jointSwayRadps) {
            this.jointSwayRadps = jointSwayRadps;
            return this;
        }

        public Sizing build() {
            return new Sizing(this);
        }
    }
}
