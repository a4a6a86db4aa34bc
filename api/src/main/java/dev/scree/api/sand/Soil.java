package dev.scree.api.sand;

import dev.scree.api.internal.Require;

/**
 * Granular ground as resistive force theory has it.
 *
 * @param stiffnessNM3 a level plate that is pressed in bears 0.875 times this, times its depth and its area
 * @param friction the most shear over the pressure, between the ground and what is in it
 * @param gravityMps2 under which the stiffness holds; it grows in proportion
 */
public record Soil(double stiffnessNM3, double friction, double densityKgM3, double gravityMps2) {
    public Soil {
        Require.positive("a soil's stiffness", stiffnessNM3);
        Require.within("a soil's friction", friction, 0, Double.MAX_VALUE);
        Require.within("a soil's density", densityKgM3, 0, Double.MAX_VALUE);
        Require.positive("a soil's gravity", gravityMps2);
    }
}
