package dev.scree.usd.pack;

import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.grain.Moisture;
import dev.scree.api.scene.Elasticity;
import dev.scree.api.scene.TetMesh;
import dev.scree.usd.author.Specs;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.LayerOffset;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.SubLayer;
import dev.scree.usd.layer.Texts;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.ValueType;
import dev.scree.usd.stage.Dependencies;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Lays out the OmniPhysics layer that turns the rigid grains of its one sublayer into deformable bodies. */
final class DeformableLayer {
    private static final int FORMAT = 1;
    private static final String POSE_API = "OmniPhysicsDeformablePoseAPI:custom";
    private static final String POSE = "deformablePose:custom:omniphysics:";

    private final GrainPack pack;
    private final Elasticity elasticity;

    DeformableLayer(GrainPack pack, Elasticity elasticity) {
        this.pack = pack;
        this.elasticity = elasticity;
    }

    /** The layer over a rigid file in the same folder. */
    Layer build(String rigidFile) {
        PrimSpec world = over(PackLayer.WORLD.name())
                .add(scope(
                        PackLayer.MATERIALS.name(), List.copyOf(pack.surfaces().keySet()), this::material))
                .add(scope(PackLayer.MESHES.name(), pack.shapes(), DeformableLayer::renderMesh))
                .add(scope(PackLayer.PROTOTYPES.name(), pack.shapes(), this::body))
                .add(scope(PackLayer.GRAINS, pack.grains(), this::grain));
        Layer layer =
                PackLayer.holding(world, Map.of("scree", Map.of("format", FORMAT, "kind", Dependencies.ENGINE_LAYER)));
        layer.root().with(Fields.SUB_LAYERS, List.of(new SubLayer("./" + rigidFile, LayerOffset.IDENTITY)));
        return layer;
    }

    /** PhysX gives a deformable body one friction, the dynamic one, and no restitution. */
    private PrimSpec material(Moisture state) {
        double friction =
                Objects.requireNonNull(pack.surfaces().get(state)).material().dynamicFriction();
        Grain first = pack.grains().get(0);
        double diameterM = first.diameterM();
        return Specs.applying(
                        new PrimSpec(materialPath(state).name(), Specifier.DEF, "Material"),
                        "OmniPhysicsBaseMaterialAPI",
                        "OmniPhysicsDeformableMaterialAPI",
                        "PhysxDeformableMaterialAPI")
                .add(Specs.number(
                        "omniphysics:density",
                        massKg(first, Moisture.DRY) / (Math.PI / 6 * diameterM * diameterM * diameterM)))
                .add(Specs.number("omniphysics:staticFriction", friction))
                .add(Specs.number("omniphysics:dynamicFriction", friction))
                .add(Specs.number("omniphysics:youngsModulus", elasticity.youngsModulusPa()))
                .add(Specs.number("omniphysics:poissonsRatio", elasticity.poissonRatio()))
                .add(Specs.number("physxDeformableMaterial:elasticityDamping", elasticity.dampingPerSecond()));
    }

    private static PrimSpec renderMesh(GrainShape shape) {
        return over(shape.name())
                .add(bindPose(
                        Specs.applying(over("Mesh"), POSE_API),
                        points(shape.mesh().points())));
    }

    private PrimSpec body(GrainShape shape) {
        PrimSpec body = over(shape.name())
                .with(
                        Fields.API_SCHEMAS,
                        ListOp.of(
                                        ListOp.ItemType.TOKEN,
                                        ListOp.Edit.DELETE,
                                        List.of("PhysicsRigidBodyAPI", "PhysicsMassAPI"))
                                .with(ListOp.Edit.PREPEND, List.of("OmniPhysicsDeformableBodyAPI")))
                .add(PropertySpec.attribute("omniphysics:deformableBodyEnabled", "bool", true));
        inEachState(body, Moisture.DRY, (prim, state) -> prim.add(MaterialPrims.physicsBinding(materialPath(state))));
        // Each grain's render mesh takes a shape of its own, so it cannot stay an instance.
        return body.add(over("Render").with(Fields.INSTANCEABLE, false))
                .add(over(GeometryPrims.COLLIDER).with(Fields.ACTIVE, false))
                .add(tetMesh(shape.tetrahedra()
                        .orElseThrow(() -> new IllegalArgumentException(
                                shape.name() + " needs tetrahedra, since its pack is elastic"))));
    }

    private static PrimSpec tetMesh(TetMesh mesh) {
        float[] nodes = Specs.floats(mesh.nodes());
        Numeric tetrahedra = Numeric.of(ValueType.INT4, true, mesh.tetrahedra());
        PrimSpec prim = Specs.applying(
                        new PrimSpec("Tetrahedra", Specifier.DEF, "TetMesh"),
                        "OmniPhysicsVolumeDeformableSimAPI",
                        "PhysicsCollisionAPI",
                        POSE_API)
                .add(Specs.extent(nodes))
                .add(PropertySpec.attribute("points", "point3f[]", points(nodes)))
                .add(PropertySpec.attribute("tetVertexIndices", "int4[]", tetrahedra))
                .add(PropertySpec.attribute(
                        "surfaceFaceVertexIndices", "int3[]", Numeric.of(ValueType.INT3, true, mesh.surface())))
                .add(PropertySpec.attribute("omniphysics:restShapePoints", "point3f[]", points(nodes)))
                .add(PropertySpec.attribute("omniphysics:restTetVtxIndices", "int4[]", tetrahedra))
                .add(Specs.token("purpose", "guide"));
        return bindPose(prim, points(nodes));
    }

    private PrimSpec grain(Grain grain) {
        PrimSpec prim = over(grain.name());
        inEachState(
                prim,
                grain.moisture(),
                (spec, state) -> spec.add(Specs.number("omniphysics:mass", massKg(grain, state))));
        return prim;
    }

    private void inEachState(PrimSpec prim, Moisture selected, BiConsumer<PrimSpec, Moisture> fill) {
        if (pack.surfaces().size() > 1) {
            Specs.addMoistureVariants(prim, pack.surfaces().keySet(), selected, fill);
        } else {
            fill.accept(prim, Moisture.DRY);
        }
    }

    private static double massKg(Grain grain, Moisture state) {
        return Objects.requireNonNull(grain.massesKg().get(state));
    }

    private static UsdPath materialPath(Moisture state) {
        return PackLayer.MATERIALS.child("deformable_" + state.id());
    }

    private static PrimSpec bindPose(PrimSpec prim, Numeric points) {
        return prim.add(PropertySpec.uniform(POSE + "purposes", "token[]", Texts.tokens("bindPose")))
                .add(PropertySpec.attribute(POSE + "points", "point3f[]", points));
    }

    private static Numeric points(float[] coordinates) {
        return Numeric.of(ValueType.FLOAT3, true, coordinates);
    }

    private static <T> PrimSpec scope(String name, List<T> items, Function<T, PrimSpec> spec) {
        return over(name).withGeneratedChildren(items.size(), index -> spec.apply(items.get(index)));
    }

    private static PrimSpec over(String name) {
        return new PrimSpec(name, Specifier.OVER, "");
    }
}
