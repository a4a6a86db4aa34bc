package dev.scree.usd.pack;

import dev.scree.api.grain.GrainPack;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.Visual;
import dev.scree.usd.author.Specs;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.UsdPath;

/** The static bodies of a pack besides its ground: walls, planes and baked surfaces. */
final class FixturePrims {
    private static final String SCOPE = "Fixtures";

    private FixturePrims() {}

    static PrimSpec of(GrainPack pack) {
        PrimSpec scope = new PrimSpec(SCOPE, Specifier.DEF, "Scope");
        pack.fixtures().forEach(fixture -> scope.add(fixture(pack, fixture)));
        return scope;
    }

    private static PrimSpec fixture(GrainPack pack, Body fixture) {
        String prefix = PackLayer.WORLD.child(SCOPE) + "/";
        if (!fixture.path().startsWith(prefix) || fixture.colliders().size() != 1) {
            throw new IllegalArgumentException(fixture.path() + " must lie under " + prefix + " and have one collider");
        }
        Collider collider = fixture.colliders().get(0);
        UsdPath material = MaterialPrims.ofFixture(pack, collider.material());
        PrimSpec prim = geometry(fixture.path().substring(prefix.length()), collider.shape())
                .add(Specs.displayColor(fixture.visuals().stream()
                        .findFirst()
                        .map(Visual::color)
                        .orElse(GeometryPrims.GROUND_COLOR)))
                .add(MaterialPrims.lookBinding(material))
                .add(MaterialPrims.physicsBinding(material));
        Vec3 scale =
                collider.shape() instanceof Shape.Box box ? box.halfExtentsM().times(2) : new Vec3(1, 1, 1);
        return Specs.placed(prim, fixture.pose().times(collider.pose()), scale);
    }

    private static PrimSpec geometry(String name, Shape shape) {
        if (shape instanceof Shape.Box) {
            return colliding(new PrimSpec(name, Specifier.DEF, "Cube"))
                    .add(Specs.cubeExtent(0.5))
                    .add(PropertySpec.attribute("size", "double", 1.0));
        }
        if (shape instanceof Shape.Plane) {
            // It collides without end, and any size that it were drawn at would mislead.
            return colliding(new PrimSpec(name, Specifier.DEF, "Plane"))
                    .add(Specs.token("axis", "Z"))
                    .add(Specs.token("purpose", "guide"));
        }
        if (shape instanceof Shape.Mesh mesh) {
            return Specs.applying(
                            Specs.mesh(
                                    name,
                                    mesh.triangles().points(),
                                    mesh.triangles().triangles()),
                            GeometryPrims.COLLISION_API,
                            "PhysicsMeshCollisionAPI",
                            Specs.BINDING_API)
                    .add(Specs.token("physics:approximation", "none"));
        }
        throw new IllegalArgumentException("a fixture must be a box, a plane or a mesh, was " + shape);
    }

    private static PrimSpec colliding(PrimSpec prim) {
        return Specs.applying(prim, GeometryPrims.COLLISION_API, Specs.BINDING_API);
    }
}
