package dev.scree.usd.pack;

import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.grain.Ingredient;
import dev.scree.api.grain.Moisture;
import dev.scree.usd.author.Specs;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.Texts;
import dev.scree.usd.layer.Token;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.ValueType;

/**
 * What all grains of one shape share.
 *
 * <p>Only the render mesh is instanced, for two reasons. OpenUSD shares nothing between instances that have variants of
 * their own, as grains with moisture do. And its ComputeMassProperties sees no collider within an instance, while it
 * needs one for any inertia below 1e-5, which it takes as not authored.
 */
final class PrototypePrims {
    private static final String TAXONOMY = "class";

    private final GrainPack pack;
    private final GroundTruth groundTruth = new GroundTruth("scree:shape:");

    PrototypePrims(GrainPack pack) {
        this.pack = pack;
    }

    static PrimSpec renderMesh(GrainShape shape) {
        return new PrimSpec(shape.name(), Specifier.DEF, "Xform")
                .add(Specs.mesh("Mesh", shape.mesh().points(), shape.mesh().triangles()));
    }

    PrimSpec body(GrainShape shape) {
        PrimSpec body = Specs.applying(
                        new PrimSpec(shape.name(), Specifier.DEF, "Xform"),
                        "PhysicsRigidBodyAPI",
                        "PhysicsMassAPI",
                        Specs.BINDING_API,
                        "SemanticsLabelsAPI:" + TAXONOMY)
                .add(PropertySpec.attribute(
                        "physics:centerOfMass",
                        "point3f",
                        Specs.float3(shape.unitMass().centerOfMassM())))
                .add(PropertySpec.attribute(
                        "physics:principalAxes",
                        "quatf",
                        Specs.quatf(shape.unitMass().principalAxes())))
                .add(PropertySpec.attribute(
                        "semantics:labels:" + TAXONOMY,
                        "token[]",
                        new Texts(
                                ValueType.TOKEN,
                                true,
                                shape.ingredient().map(Ingredient::labels).orElse(pack.labels()))));
        groundTruth.addTo(body, shape.groundTruth());
        PrimSpec collider = GeometryPrims.collider(shape.collider());
        if (pack.surfaces().size() > 1) {
            Specs.addMoistureVariants(body, pack.surfaces().keySet(), Moisture.DRY, (variant, state) -> {
                PrimSpec colliderInState = new PrimSpec(GeometryPrims.COLLIDER, Specifier.OVER, "");
                bind(variant.add(colliderInState), colliderInState, state, MaterialPrims.pathOf(state));
            });
        } else {
            bind(
                    body,
                    collider,
                    Moisture.DRY,
                    shape.ingredient().map(MaterialPrims::pathOf).orElse(MaterialPrims.pathOf(Moisture.DRY)));
        }
        PrimSpec render = new PrimSpec("Render", Specifier.DEF, "Xform").with(Fields.INSTANCEABLE, true);
        return body.add(Specs.referencing(render, PackLayer.MESHES.child(shape.name())))
                .add(collider);
    }

    private static void bind(PrimSpec body, PrimSpec collider, Moisture state, UsdPath material) {
        body.add(MaterialPrims.lookBinding(material))
                .add(Specs.custom("scree:" + Specs.MOISTURE, "token", new Token(state.id())));
        collider.add(MaterialPrims.physicsBinding(material));
    }
}
