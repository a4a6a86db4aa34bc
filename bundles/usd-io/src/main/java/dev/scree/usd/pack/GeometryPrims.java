package dev.scree.usd.pack;

import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.ConvexHull;
import dev.scree.usd.author.Specs;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Specifier;

/** Meshes, colliders and the ground. */
final class GeometryPrims {
    static final String COLLIDER = "Collider";

    static final String COLLISION_API = "PhysicsCollisionAPI";
    static final Color GROUND_COLOR = new Color(0.3, 0.3, 0.3);

    private GeometryPrims() {}

    static PrimSpec collider(Shape shape) {
        PrimSpec collider;
        if (shape instanceof Shape.Sphere sphere) {
            collider = Specs.applying(new PrimSpec(COLLIDER, Specifier.DEF, "Sphere"), COLLISION_API, Specs.BINDING_API)
                    .add(Specs.cubeExtent(sphere.radiusM()))
                    .add(PropertySpec.attribute("radius", "double", sphere.radiusM()));
        } else if (shape instanceof Shape.Hull points) {
            ConvexHull hull = ConvexHull.of(points.pointsM());
            collider = Specs.applying(
                            Specs.mesh(COLLIDER, Specs.floats(hull.points()), hull.triangles()),
                            COLLISION_API,
                            "PhysicsMeshCollisionAPI",
                            Specs.BINDING_API)
                    .add(Specs.token("physics:approximation", "convexHull"));
        } else {
            throw new IllegalArgumentException("a grain's collider must be a hull or a sphere, was " + shape);
        }
        return collider.add(Specs.token("purpose", "guide"));
    }

    static PrimSpec ground(Body ground) {
        Collider collider = ground.colliders().get(0);
        if (ground.colliders().size() > 1 || !(collider.shape() instanceof Shape.Box box)) {
            throw new IllegalArgumentException("a pack's ground must be one box");
        }
        PrimSpec cube = Specs.applying(new PrimSpec("Ground", Specifier.DEF, "Cube"), COLLISION_API, Specs.BINDING_API)
                .add(Specs.cubeExtent(0.5))
                .add(PropertySpec.attribute("size", "double", 1.0))
                .add(Specs.displayColor(GROUND_COLOR))
                .add(MaterialPrims.lookBinding(MaterialPrims.GROUND))
                .add(MaterialPrims.physicsBinding(MaterialPrims.GROUND));
        return Specs.placed(
                cube, ground.pose().times(collider.pose()), box.halfExtentsM().times(2));
    }
}
