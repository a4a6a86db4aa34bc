package dev.scree.export.usd;

import dev.scree.api.InputException;
import dev.scree.api.export.ExportContext;
import dev.scree.api.export.UnitScale;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import dev.scree.export.usd.Overrides.Target;
import dev.scree.geometry.Enlargement;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.geom.Types;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Texts;
import dev.scree.usd.layer.UsdValues;
import dev.scree.usd.layer.ValueType;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.RigidBody;
import dev.scree.usd.physics.Schemas;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.stage.Prim;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Enlarges a stage from a layer above it. A transform scales only geometry, so all else is stated anew. */
final class Rescaling {
    private static final String SCALE_OP = "xformOp:scale:screeUnits";
    private static final String RESET = "!resetXformStack!";
    private static final List<String> LENGTHS = List.of(
            "physxCollision:contactOffset",
            "physxCollision:restOffset",
            "newton:contactGap",
            "newton:contactMargin",
            "newton:shellThickness",
            "scree:rollingResistance");

    private final StagePhysics physics;
    private final Overrides overrides;
    private final ExportContext context;
    private final UnitScale scale;

    Rescaling(StagePhysics physics, Overrides overrides, ExportContext context) {
        this.physics = physics;
        this.overrides = overrides;
        this.context = context;
        scale = context.scale();
    }

    void apply(Target scene) {
        for (PlacedPrim placed : physics.prims()) {
            Prim prim = placed.prim();
            if (scale.length() != 1 && startsTransforms(placed)) {
                enlarge(prim);
            }
            for (String name : LENGTHS) {
                UsdValues.number(prim.value(name))
                        .ifPresent(value -> overrides.over(prim).set(Overrides.number(name, value * scale.length())));
            }
        }
        physics.bodies().forEach(this::restate);
        double gravity = physics.gravityMps2().length()
                * scale.length()
                / physics.units().metersPerUnit();
        scene.set(Overrides.number("physics:gravityMagnitude", gravity));
        context.note(
                "The layer states each mass and inertia anew, so choose variants with --variant, not on its stage.");
    }

    /** Whether it has a transform, and none above it counts. */
    private static boolean startsTransforms(PlacedPrim placed) {
        if (!Types.isXformable(placed.prim()) || placed.isFromInstancer()) {
            return false;
        }
        for (PlacedPrim above = placed.parent(); above != null && !placed.resets(); above = above.parent()) {
            if (Types.isXformable(above.prim())) {
                return false;
            }
        }
        return true;
    }

    private void enlarge(Prim prim) {
        List<String> order = new ArrayList<>(UsdValues.texts(prim.value("xformOpOrder")));
        // A layer over a scaled one folds its factor into the op that is there.
        double factor = scale.length()
                * (order.remove(SCALE_OP) ? prim.vector(SCALE_OP, Vec3.UNIT_X).x() : 1);
        order.add(order.lastIndexOf(RESET) + 1, SCALE_OP);
        overrides
                .over(prim)
                .set(PropertySpec.attribute(SCALE_OP, "float3", float3(new Vec3(factor, factor, factor))))
                .set(PropertySpec.uniform("xformOpOrder", "token[]", Texts.tokens(order.toArray(String[]::new))));
    }

    private void restate(RigidBody body) {
        Prim prim = body.placed().prim();
        StageUnits units = physics.units();
        MassProperties mass = body.mass().scaled(scale.length(), scale.mass());
        Quat axes = mass.principalAxes();
        Target target = overrides
                .over(prim)
                .apply(Schemas.MASS)
                .set(Overrides.number("physics:mass", mass.massKg() / units.kilogramsPerUnit()))
                .set(PropertySpec.attribute(
                        "physics:diagonalInertia",
                        "float3",
                        float3(mass.inertiaKgM2().times(1 / units.inertia()))))
                .set(PropertySpec.attribute(
                        "physics:principalAxes", "quatf", Numeric.of(ValueType.QUATF, false, new float[] {
                            (float) axes.w(), (float) axes.x(), (float) axes.y(), (float) axes.z()
                        })));
        if (prim.value("newton:inertia") != null) {
            // It would win over the scaled inertia, and an empty one has no say.
            target.set(PropertySpec.attribute(
                    "newton:inertia", "double[]", Numeric.of(ValueType.DOUBLE, true, new double[0])));
        }
        Vec3 velocity = prim.vector("physics:velocity", Vec3.ZERO);
        if (velocity.length() > 0) {
            target.set(PropertySpec.attribute("physics:velocity", "vector3f", float3(velocity.times(scale.length()))));
        }
    }

    static Numeric float3(Vec3 vector) {
        return Numeric.of(
                ValueType.FLOAT3, false, new float[] {(float) vector.x(), (float) vector.y(), (float) vector.z()});
    }
}
