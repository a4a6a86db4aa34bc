package dev.scree.shapes.mesh;

import dev.scree.api.grain.GrainShape;
import dev.scree.api.math.Vec3;

/**
 * A finished shape at a nominal diameter of 1, with the measures that sizing and layout need.
 *
 * @param axes the long, intermediate and short extents
 * @param radius how far its mesh and its collider reach from the centre of mass
 */
public record Prototype(GrainShape shape, Vec3 axes, double area, double sieveSize, double radius) {
    /** Of every prototype: that of a sphere of diameter 1. */
    public static final double VOLUME = Math.PI / 6;
}
