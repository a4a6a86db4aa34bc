package dev.scree.usd.pack;

import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.Ingredient;
import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.Surface;
import dev.scree.api.scene.Material;
import dev.scree.usd.author.Specs;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.UsdPath;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One material for each moisture state, holding both its physics and its look, and one for the ground. */
final class MaterialPrims {
    static final UsdPath GROUND = PackLayer.MATERIALS.child("ground");

    private static final String SHADER = "Surface";
    private static final String COLOR_READER = "Color";

    private MaterialPrims() {}

    static UsdPath pathOf(Moisture state) {
        return PackLayer.MATERIALS.child(state.id());
    }

    static UsdPath pathOf(Ingredient ingredient) {
        return PackLayer.MATERIALS.child("mix_" + ingredient.name());
    }

    /** Fixtures with equal materials share one. */
    static UsdPath ofFixture(GrainPack pack, Material material) {
        return PackLayer.MATERIALS.child("fixture_" + fixtureMaterials(pack).indexOf(material));
    }

    private static List<Material> fixtureMaterials(GrainPack pack) {
        return pack.fixtures().stream()
                .map(fixture -> fixture.colliders().get(0).material())
                .distinct()
                .toList();
    }

    static PropertySpec lookBinding(UsdPath material) {
        return PropertySpec.relationship("material:binding", material);
    }

    static PropertySpec physicsBinding(UsdPath material) {
        return PropertySpec.relationship("material:binding:physics", material);
    }

    static PrimSpec of(GrainPack pack) {
        PrimSpec scope = new PrimSpec(PackLayer.MATERIALS.name(), Specifier.DEF, "Scope");
        pack.surfaces().forEach((state, surface) -> scope.add(material(pathOf(state), surface)));
        pack.ground()
                .ifPresent(ground -> scope.add(material(
                        GROUND,
                        Surface.builder(ground.colliders().get(0).material()).build())));
        Map<UsdPath, Surface> further = new LinkedHashMap<>();
        pack.shapes().stream()
                .flatMap(shape -> shape.ingredient().stream())
                .forEach(ingredient -> further.put(pathOf(ingredient), ingredient.surface()));
        fixtureMaterials(pack)
                .forEach(material -> further.put(
                        ofFixture(pack, material), Surface.builder(material).build()));
        further.forEach((path, surface) -> scope.add(material(path, surface)));
        return scope;
    }

    private static PrimSpec material(UsdPath path, Surface surface) {
        PrimSpec material = Specs.material(path.name(), surface.material());
        if (surface.cohesionPa() > 0) {
            material.add(Specs.custom("scree:cohesionPa", "float", (float) surface.cohesionPa()));
        }
        return material.add(
                        connected("outputs:surface", "token", path.child(SHADER).property("outputs:surface")))
                .add(shader(SHADER, "UsdPreviewSurface", "outputs:surface", "token")
                        .add(connected(
                                "inputs:diffuseColor",
                                "color3f",
                                path.child(COLOR_READER).property("outputs:result")))
                        .add(Specs.number("inputs:roughness", surface.roughness()))
                        .add(Specs.number("inputs:clearcoat", surface.clearcoat())))
                .add(shader(COLOR_READER, "UsdPrimvarReader_float3", "outputs:result", "float3")
                        .add(PropertySpec.attribute("inputs:varname", "string", "displayColor")));
    }

    private static PrimSpec shader(String name, String id, String output, String outputType) {
        return new PrimSpec(name, Specifier.DEF, "Shader")
                .add(Specs.token("info:id", id))
                .add(new PropertySpec(output, outputType, false, false));
    }

    private static PropertySpec connected(String name, String typeName, UsdPath source) {
        return new PropertySpec(name, typeName, false, false)
                .with(Fields.CONNECTIONS, ListOp.of(ListOp.ItemType.PATH, ListOp.Edit.EXPLICIT, List.of(source)));
    }
}
