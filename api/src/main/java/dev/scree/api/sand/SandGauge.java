package dev.scree.api.sand;

import dev.scree.api.math.Vec3;

/**
 * A gauge or a sink of a sand scene, at one moment.
 *
 * @param name its key in the scene
 * @param count the grains whose centres are in a gauge, or that a sink has removed
 * @param massKg of those grains
 * @param passedKg the mass that has crossed a gauge's middle along each axis, less what has crossed back
 */
public record SandGauge(
        String name, boolean sink, SandSimulation.Bounds bounds, int count, double massKg, Vec3 passedKg) {}
