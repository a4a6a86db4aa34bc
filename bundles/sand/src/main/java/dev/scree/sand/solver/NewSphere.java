package dev.scree.sand.solver;

import dev.scree.api.math.Vec3;

/**
 * A sphere to add to a solver, in SI units.
 *
 * @param kind its row in the {@link ContactTable}
 * @param mass infinite for one that keeps its velocity whatever hits it
 * @param inertia infinite for one that keeps its spin
 */
public record NewSphere(
        int kind, Vec3 position, double radius, double mass, double inertia, Vec3 velocity, Vec3 spin) {}
