package dev.scree.export.usd;

import dev.scree.api.export.ExportContext;
import dev.scree.api.export.UnitScale;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.MassProperties;
import dev.scree.usd.author.Overrides;
import dev.scree.usd.author.Overrides.Target;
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
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Enlarges a stage, or changes its units, from a layer above it. A transform scales only geometry, so all else is stated anew. */
final class Rescaling {
    private static final String SCALE_OP = "xformOp:scale:screeUnits";
    private static final String RESET = "!resetXformStack!";
    private static final List<Dimension> DIMENSIONS = List.of(
            new Dimension(
                    "physxCollision:(contact|rest)Offset|newton:(contactGap|contactMargin|shellThickness|(rolling|torsional)Friction)|scree:rollingResistance",
                    1,
                    0),
            new Dimension(
                    "physics:(velocity|(min|max)Distance)|limit:(trans.|linear|distance):physics:(low|high)|(drive|state):(linear|trans.):physics:(target\\w+|position|velocity)",
                    1,
                    0),
            new Dimension("physics:mass|drive:(linear|trans.):physics:(stiffness|damping)", 0, 1),
            new Dimension("physics:breakForce|drive:(linear|trans.):physics:maxForce", 1, 1),
            new Dimension(
                    "physics:(diagonalInertia|breakTorque)|drive:(angular|rot.):physics:(stiffness|damping|maxForce)",
                    2,
                    1),
            new Dimension("physics:density", -3, 1));
    private static final Dimension SLIDE_LIMITS = new Dimension("physics:(lower|upper)Limit", 1, 0);

    private final StagePhysics physics;
    private final Overrides overrides;
    private final ExportContext context;
    private final UnitScale scale;
    private final StageUnits units;

    /** The attributes whose unit has these powers of length and mass. */
    private record Dimension(Pattern names, int length, int mass) {
        Dimension(String names, int length, int mass) {
            this(Pattern.compile(names), length, mass);
        }
    }

    /** @param units the layer's own */
    Rescaling(StagePhysics physics, Overrides overrides, ExportContext context, StageUnits units) {
        this.physics = physics;
        this.overrides = overrides;
        this.context = context;
        this.units = units;
        scale = context.scale();
    }

    /** What a number of the stage that is a length is multiplied by. */
    double lengthFactor() {
        return scale.length() * physics.units().metersPerUnit() / units.metersPerUnit();
    }

    private double massFactor() {
        return scale.mass() * physics.units().kilogramsPerUnit() / units.kilogramsPerUnit();
    }

    void apply(Target scene) {
        if (lengthFactor() == 1 && massFactor() == 1) {
            return;
        }
        physics.bodies().stream()
                .filter(body -> !body.placed().isFromInstancer())
                .forEach(this::restate);
        for (PlacedPrim placed : physics.prims()) {
            Prim prim = placed.prim();
            if (lengthFactor() != 1 && startsTransforms(placed)) {
                enlarge(prim);
            }
            prim.forEachPropertyName(name -> Stream.concat(
                            DIMENSIONS.stream(), Stream.of(SLIDE_LIMITS).filter(limits -> prim.typeName()
                                    .equals("PhysicsPrismaticJoint")))
                    .filter(dimension -> dimension.names.matcher(name).matches())
                    .forEach(dimension -> multiply(
                            prim,
                            name,
                            Math.pow(lengthFactor(), dimension.length) * Math.pow(massFactor(), dimension.mass))));
        }
        scene.set(Overrides.number(
                "physics:gravityMagnitude", physics.gravityMps2().length() * scale.length() / units.metersPerUnit()));
        context.note(
                "The layer states each mass and inertia anew, so choose variants with --variant, not on its stage.");
    }

    private void multiply(Prim prim, String name, double factor) {
        OptionalDouble number = UsdValues.number(prim.value(name));
        if (number.isPresent()) {
            overrides.over(prim).set(Overrides.number(name, number.getAsDouble() * factor));
        } else if (prim.value(name) instanceof Numeric) {
            overrides
                    .over(prim)
                    .set(PropertySpec.attribute(
                            name,
                            name.equals("physics:velocity") ? "vector3f" : "float3",
                            float3(prim.vector(name, Vec3.ZERO).times(factor))));
        }
    }

    /** Whether it has a transform, and none above it counts. */
    private static boolean startsTransforms(PlacedPrim placed) {
        return Types.isXformable(placed.prim())
                && !placed.isFromInstancer()
                && (placed.resets() || !transformsAtOrAbove(placed.parent()));
    }

    static boolean transformsAtOrAbove(@Nullable PlacedPrim placed) {
        return placed != null && (Types.isXformable(placed.prim()) || transformsAtOrAbove(placed.parent()));
    }

    private void enlarge(Prim prim) {
        List<String> order = new ArrayList<>(UsdValues.texts(prim.value("xformOpOrder")));
        // A layer over a scaled one folds its factor into the op that is there.
        double factor = lengthFactor()
                * (order.remove(SCALE_OP) ? prim.vector(SCALE_OP, Vec3.UNIT_X).x() : 1);
        order.add(order.lastIndexOf(RESET) + 1, SCALE_OP);
        overrides
                .over(prim)
                .set(PropertySpec.attribute(SCALE_OP, "float3", float3(new Vec3(factor, factor, factor))))
                .set(PropertySpec.uniform("xformOpOrder", "token[]", Texts.tokens(order.toArray(String[]::new))));
    }

    private void restate(RigidBody body) {
        Prim prim = body.placed().prim();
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
    }

    static Numeric float3(Vec3 vector) {
        return Numeric.of(
                ValueType.FLOAT3, false, new float[] {(float) vector.x(), (float) vector.y(), (float) vector.z()});
    }
}
