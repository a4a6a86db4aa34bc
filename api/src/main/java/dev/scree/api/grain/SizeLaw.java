package dev.scree.api.grain;

import dev.scree.api.internal.Require;

/** How large the grains of a material are. */
public sealed interface SizeLaw permits SizeLaw.LogNormal, SizeLaw.Width, SieveCurve {
    /**
     * Nominal diameters whose logarithm is normal by grain count.
     *
     * @param sigmaPhi the standard deviation of the diameter's logarithm to base 2
     */
    record LogNormal(double medianM, double sigmaPhi) implements SizeLaw {
        public LogNormal {
            Require.positive("the median size", medianM);
            Require.within("the spread of sizes", sigmaPhi, 0, Double.MAX_VALUE);
        }
    }

    /** Every grain has the same intermediate axis, as pellets from one die have. Its size then follows from its shape. */
    record Width(double widthM) implements SizeLaw {
        public Width {
            Require.positive("the width", widthM);
        }
    }
}
