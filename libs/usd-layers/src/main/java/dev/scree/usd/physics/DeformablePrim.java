package dev.scree.usd.physics;

import dev.scree.api.scene.DeformableBody;
import dev.scree.api.scene.Elasticity;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.TetMesh;
import dev.scree.usd.geom.Affine;
import dev.scree.usd.geom.MaterialBindings;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.stage.Prim;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * An enabled OmniPhysics volume deformable.
 *
 * @param placed the prim with the body's schema
 * @param mesh its simulation TetMesh: the same prim, or one below it
 */
public record DeformablePrim(PlacedPrim placed, PlacedPrim mesh) {
    private static final String BODY = "OmniPhysicsDeformableBodyAPI";
    private static final String VOLUME = "OmniPhysicsVolumeDeformableSimAPI";
    private static final String MATERIAL = "OmniPhysicsDeformableMaterialAPI";
    private static final double WATER_KG_M3 = 1000;

    /** The schemas that are read here, or that only say how the render mesh follows. */
    private static final Set<String> SCHEMAS = Set.of(BODY, VOLUME, MATERIAL, "PhysxDeformableMaterialAPI");

    /** Those of a stage. A body without all that a simulation needs is named in the warnings and left out. */
    public static List<DeformablePrim> allOf(List<PlacedPrim> prims) {
        MaterialBindings bindings = new MaterialBindings("physics");
        List<DeformablePrim> found = new ArrayList<>();
        for (PlacedPrim placed : prims) {
            if (placed.prim().hasApi(BODY) && placed.prim().flag("omniphysics:deformableBodyEnabled", true)) {
                placed.subtree().stream()
                        .filter(below -> isSimulationMesh(below.prim())
                                && material(bindings, below).isPresent())
                        .findFirst()
                        .ifPresentOrElse(mesh -> found.add(new DeformablePrim(placed, mesh)), () -> placed.prim()
                                .stage()
                                .warnings()
                                .add(
                                        "Deformable bodies without a simulation TetMesh and a Young's modulus are left out",
                                        placed));
            }
        }
        return found;
    }

    static boolean isSimulationMesh(Prim prim) {
        return prim.typeName().equals("TetMesh") && prim.hasApi(VOLUME);
    }

    static boolean covers(String schema) {
        return SCHEMAS.contains(schema) || schema.startsWith("OmniPhysicsDeformablePoseAPI:");
    }

    /**
     * The body in SI units with Z up.
     *
     * @throws IllegalArgumentException if its mesh is broken or a value is out of range
     */
    public DeformableBody toBody(StageUnits units, MaterialBindings bindings) {
        Prim material = material(bindings, mesh).orElseThrow();
        TetMesh solid = solid(Affine.of(units.toZUp()).times(mesh.world()));
        double massKg = placed.prim().number("omniphysics:mass", 0) * units.kilogramsPerUnit();
        double density = material.number("omniphysics:density", 0) * units.density();
        Elasticity elasticity = new Elasticity(
                material.number("omniphysics:youngsModulus", 0) * units.kilogramsPerUnit() / units.metersPerUnit(),
                material.number("omniphysics:poissonsRatio", 0),
                material.number("physxDeformableMaterial:elasticityDamping", 0));
        return DeformableBody.builder(
                        placed.path(),
                        solid,
                        massKg != 0 ? massKg : solid.volume() * (density != 0 ? density : WATER_KG_M3),
                        elasticity)
                .material(Material.builder()
                        .friction(material.number("omniphysics:dynamicFriction", 0))
                        .build())
                .build();
    }

    private TetMesh solid(Affine toScene) {
        Prim prim = mesh.prim();
        Numeric points = prim.array("points", 3);
        Numeric indices = prim.array("tetVertexIndices", 4);
        if (points == null || indices == null) {
            throw new IllegalArgumentException("its TetMesh needs points and tetVertexIndices");
        }
        Numeric rest = prim.array("omniphysics:restShapePoints", 3);
        if (rest != null && !Arrays.equals(rest.floats(), points.floats())) {
            prim.stage().warnings().add("Rest shapes are ignored, so deformable bodies start unstrained", placed);
        }
        int[] corners = indices.ints().clone();
        if ((toScene.determinant() < 0) != prim.text("orientation", "").equals("leftHanded")) {
            for (int at = 0; at < corners.length; at += 4) {
                int first = corners[at];
                corners[at] = corners[at + 1];
                corners[at + 1] = first;
            }
        }
        return new TetMesh(toScene.points(points.doubles()), corners);
    }

    private static Optional<Prim> material(MaterialBindings bindings, PlacedPrim mesh) {
        return bindings.material(mesh.prim())
                .filter(bound -> bound.hasApi(MATERIAL) && bound.value("omniphysics:youngsModulus") != null);
    }
}
