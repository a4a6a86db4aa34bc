package dev.scree.api.scene;

import dev.scree.api.internal.Require;

/**
 * How an isotropic solid yields.
 *
 * @param youngsModulusPa stress over strain; about 0.5 MPa for a ripe tomato
 * @param poissonRatio sideways swelling over shortening, from 0 to below 0.5, where the volume would be fixed
 * @param dampingPerSecond PhysX's elasticity damping; an engine that damps another way says so
 */
public record Elasticity(double youngsModulusPa, double poissonRatio, double dampingPerSecond) {
    public Elasticity {
        Require.positive("Young's modulus", youngsModulusPa);
        Require.that(
                poissonRatio >= 0 && poissonRatio < 0.5,
                "the Poisson ratio must be from 0 to below 0.5, was " + poissonRatio);
        Require.notNegative("elasticity damping", dampingPerSecond);
    }
}
