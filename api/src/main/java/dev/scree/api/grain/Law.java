package dev.scree.api.grain;

import dev.scree.api.internal.Require;

/** How a parameter varies from shape to shape. Bounds are inclusive. */
public sealed interface Law {
    double minimum();

    double maximum();

    /** The law of a parameter that does not vary. */
    static Law fixed(double value) {
        return new Uniform(value, value);
    }

    /** Every value is as likely as any other. */
    record Uniform(double minimum, double maximum) implements Law {
        public Uniform {
            Require.within("a law's minimum", minimum, -Double.MAX_VALUE, maximum);
        }
    }

    /** Every ratio is as likely as any other. */
    record LogUniform(double minimum, double maximum) implements Law {
        public LogUniform {
            Require.within("a logarithmic law's minimum", minimum, Double.MIN_NORMAL, maximum);
        }
    }

    /** A beta law, whose mean is alpha / (alpha + beta), stretched over an interval. Lower draws are raised to the floor. */
    record Beta(double alpha, double beta, double from, double maximum, double floor) implements Law {
        public Beta {
            Require.positive("alpha", alpha);
            Require.positive("beta", beta);
            Require.within("a law's floor", floor, from, maximum);
        }

        @Override
        public double minimum() {
            return floor;
        }
    }
}
