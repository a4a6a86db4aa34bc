package dev.scree.shapes.mesh;

import dev.scree.api.grain.GrainShape;
import dev.scree.api.math.Vec3;
import dev.scree.geometry.Tetrahedra;

/**
 * A finished shape at a nominal diameter of 1, with the measures that sizing and layout need.
 *
 * @param axes the long, intermediate and short extents
 * @param radius how far its mesh and its collider reach from the centre of mass
 */
public record Prototype(GrainShape shape, Vec3 axes, double area, double sieveSize, double radius) {
    /** Of every prototype: that of a sphere of diameter 1. */
    public static final double VOLUME = Math.PI / 6;

    /** The same shape again. */
    public Prototype named(String name) {
        GrainShape.Builder copy = GrainShape.builder(name, shape.mesh(), shape.collider(), shape.unitMass())
                .groundTruth(shape.groundTruth());
        shape.tetrahedra().ifPresent(copy::tetrahedra);
        return new Prototype(copy.build(), axes, area, sieveSize, radius);
    }

    /**
     * The same shape, filled so that it can deform.
     *
     * @throws IllegalArgumentException if it is too thin
     */
    public Prototype withTetrahedra() {
        return new Prototype(
                shape.toBuilder().tetrahedra(Tetrahedra.fill(shape.mesh())).build(), axes, area, sieveSize, radius);
    }
}
