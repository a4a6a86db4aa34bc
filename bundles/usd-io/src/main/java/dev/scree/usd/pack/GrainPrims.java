package dev.scree.usd.pack;

import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.Surface;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.MassProperties;
import dev.scree.usd.author.Specs;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Specifier;

/** What is each grain's own: its place, size, mass, colour and ground truth. */
final class GrainPrims {
    private final GrainPack pack;
    private final GroundTruth groundTruth = new GroundTruth("scree:", Specs.MOISTURE);

    GrainPrims(GrainPack pack) {
        this.pack = pack;
    }

    PrimSpec spec(Grain grain) {
        PrimSpec prim = Specs.referencing(
                new PrimSpec(grain.name(), Specifier.DEF, "Xform"),
                PackLayer.PROTOTYPES.child(shapeOf(grain).name()));
        Specs.placed(prim, grain.pose(), new Vec3(1, 1, 1).times(grain.diameterM()));
        if (grain.frozen()) {
            prim.add(PropertySpec.attribute("physics:rigidBodyEnabled", "bool", false));
        }
        groundTruth.addTo(prim, grain.groundTruth());
        if (pack.surfaces().size() > 1) {
            // Nothing that moisture changes may stand outside the variants, where it would hide them.
            Specs.addMoistureVariants(
                    prim,
                    pack.surfaces().keySet(),
                    grain.moisture(),
                    (variant, state) -> addState(variant, grain, state));
        } else {
            addState(prim, grain, Moisture.DRY);
        }
        return prim;
    }

    private void addState(PrimSpec prim, Grain grain, Moisture state) {
        Double massKg = grain.massesKg().get(state);
        Surface surface = pack.surfaces().get(state);
        if (massKg == null || surface == null) {
            throw new IllegalArgumentException(grain.name() + " needs a mass and a surface when " + state.id());
        }
        // USD scales the centre of mass with the prim, but not the inertia.
        MassProperties mass = shapeOf(grain).unitMass().scaled(grain.diameterM(), massKg);
        prim.add(Specs.number("physics:mass", massKg))
                .add(PropertySpec.attribute("physics:diagonalInertia", "float3", Specs.float3(mass.inertiaKgM2())))
                .add(Specs.displayColor(grain.color().times(surface.albedoFactor())));
    }

    private GrainShape shapeOf(Grain grain) {
        return pack.shapes().get(grain.shape());
    }
}
