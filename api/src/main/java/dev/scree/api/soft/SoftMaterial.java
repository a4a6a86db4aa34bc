package dev.scree.api.soft;

import dev.scree.api.internal.Require;

/** What holds a body together and keeps others out. M is an element's length or area, C the area or volume that the elements enclose, L an edge's length and t a hinge's angle; 0 marks a rest value. Each coefficient but {@link #young} is 0 by default, which drops its energy. */
public final class SoftMaterial {
    /** Which rest values follow the shape. There is no yield threshold. */
    public enum Plasticity {
        NONE,
        /** Each edge's length. */
        EDGE,
        /** The sum of the edges' lengths; their ratios stay. */
        PERIMETER,
        /** Each hinge's angle. */
        BENDING
    }

    private final double young;
    private final double measure;
    private final double content;
    private final double bending;
    private final double edge;
    private final double tension;
    private final Plasticity plasticity;
    private final double relaxationSeconds;

    private SoftMaterial(Builder builder) {
        young = builder.young;
        measure = builder.measure;
        content = builder.content;
        bending = builder.bending;
        edge = builder.edge;
        tension = builder.tension;
        plasticity = builder.plasticity;
        relaxationSeconds = builder.relaxationSeconds;
        for (double coefficient : new double[] {young, measure, content, bending, edge, tension}) {
            Require.that(
                    coefficient >= 0 && Double.isFinite(coefficient),
                    "a coefficient must be finite and at least 0, was " + coefficient);
        }
        Require.positive("the relaxation time", relaxationSeconds);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** The stiffness of its contacts in N/m, before mixing; 1 by default. */
    public double young() {
        return young;
    }

    /** em in em (M - M0)² / (2 M0), in N (2D) or N/m (3D). */
    public double measure() {
        return measure;
    }

    /** ec in ec (C - C0)² / (2 C0), in N/m (2D) or Pa (3D). */
    public double content() {
        return content;
    }

    /** eb in eb w (t - t0)² / 2, in J m (2D) or J (3D). The weight w is fixed by the rest shape. */
    public double bending() {
        return bending;
    }

    /** el in el (L - L0)² / 2, in N/m. */
    public double edge() {
        return edge;
    }

    /** gamma in gamma M, in N (2D) or N/m (3D). It shrinks a body at rest. */
    public double tension() {
        return tension;
    }

    /** None by default. */
    public Plasticity plasticity() {
        return plasticity;
    }

    /** The time in which plastic rest values follow the shape. */
    public double relaxationSeconds() {
        return relaxationSeconds;
    }

    /** Collects the values that the accessors of {@link SoftMaterial} describe. */
    public static final class Builder {
        private double young = 1;
        private double measure = 0;
        private double content = 0;
        private double bending = 0;
        private double edge = 0;
        private double tension = 0;
        private Plasticity plasticity = Plasticity.NONE;
        private double relaxationSeconds = 1;

        private Builder() {}

        public Builder young(double young) {
            this.young = young;
            return this;
        }

        public Builder measure(double measure) {
            this.measure = measure;
            return this;
        }

        public Builder content(double content) {
            this.content = content;
            return this;
        }

        public Builder bending(double bending) {
            this.bending = bending;
            return this;
        }

        public Builder edge(double edge) {
            this.edge = edge;
            return this;
        }

        public Builder tension(double tension) {
            this.tension = tension;
            return this;
        }

        public Builder plasticity(Plasticity plasticity) {
            this.plasticity = plasticity;
            return this;
        }

        public Builder relaxationSeconds(double relaxationSeconds) {
            this.relaxationSeconds = relaxationSeconds;
            return this;
        }

        public SoftMaterial build() {
            return new SoftMaterial(this);
        }
    }
}
