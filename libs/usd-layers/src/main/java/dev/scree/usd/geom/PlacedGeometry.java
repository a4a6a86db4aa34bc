package dev.scree.usd.geom;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Solid;
import dev.scree.geometry.SymmetricMatrix;
import dev.scree.usd.stage.Prim;
import java.util.Optional;

/** A piece of geometry at its place in the world. It may be degenerate. */
public sealed interface PlacedGeometry permits BoxForm, RoundForm, PlaneForm, MeshForm {
    /** The inertia of a point. */
    SymmetricMatrix NO_INERTIA = SymmetricMatrix.diagonal(Vec3.ZERO);

    /** A shape with all scale baked in, and where it stands in the world. */
    record Posed(Shape shape, Pose pose) {}

    /** The form of a prim, if physics knows its type. */
    static Optional<PlacedGeometry> of(Prim prim, Affine world, String approximation, MeshLibrary meshes) {
        return switch (prim.typeName()) {
            case "Mesh" -> Optional.of(new MeshForm(meshes.of(prim), world, approximation));
            case "Cube" -> Optional.of(new BoxForm(world.times(Affine.scaling(prim.number("size", 2) / 2))));
            case "Plane" -> Optional.of(new PlaneForm(RoundForm.alongAxis(prim, world)));
            default -> RoundForm.of(prim, world);
        };
    }

    /** One of mesh, cube, sphere, capsule, cylinder, cone and plane. */
    String kind();

    /** What it fills at density 1. What is flat or endless has mass 0. */
    Solid solid();

    /** Tight; empty for a plane and for a mesh without points. */
    Optional<Bounds> bounds();

    /**
     * The shape that collides.
     *
     * @param dynamic whether it must have a volume
     * @throws IllegalArgumentException with the reason, if there is none
     */
    Posed shape(boolean dynamic);
}
