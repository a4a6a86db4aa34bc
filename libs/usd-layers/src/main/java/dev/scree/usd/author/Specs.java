package dev.scree.usd.author;

import dev.scree.api.grain.Moisture;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.CombineMode;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Material;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Reference;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.Texts;
import dev.scree.usd.layer.Token;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Short forms of the specs and values that Scree writes. */
public final class Specs {
    public static final String MOISTURE = "moisture";
    public static final String BINDING_API = "MaterialBindingAPI";

    private static final ListOp<String> MOISTURE_SET =
            ListOp.of(ListOp.ItemType.STRING, ListOp.Edit.PREPEND, List.of(MOISTURE));
    private static final PropertySpec TRANSFORM_ORDER = PropertySpec.uniform(
            "xformOpOrder", "token[]", Texts.tokens("xformOp:translate", "xformOp:orient", "xformOp:scale"));

    private Specs() {}

    public static PrimSpec applying(PrimSpec prim, String... schemas) {
        return prim.with(Fields.API_SCHEMAS, ListOp.of(ListOp.ItemType.TOKEN, ListOp.Edit.PREPEND, List.of(schemas)));
    }

    public static PrimSpec referencing(PrimSpec prim, UsdPath target) {
        return prim.with(
                Fields.REFERENCES,
                ListOp.of(ListOp.ItemType.REFERENCE, ListOp.Edit.PREPEND, List.of(new Reference("", target))));
    }

    public static PrimSpec placed(PrimSpec prim, Pose pose, Vec3 scale) {
        Vec3 at = pose.position();
        return prim.add(PropertySpec.attribute(
                        "xformOp:translate",
                        "double3",
                        Numeric.of(ValueType.DOUBLE3, false, new double[] {at.x(), at.y(), at.z()})))
                .add(PropertySpec.attribute("xformOp:orient", "quatf", quatf(pose.rotation())))
                .add(PropertySpec.attribute("xformOp:scale", "float3", float3(scale)))
                .add(TRANSFORM_ORDER);
    }

    /** Gives a prim the variant set {@code moisture}, with {@code fill} saying what holds in each state. */
    public static void addMoistureVariants(
            PrimSpec prim, Set<Moisture> states, Moisture selected, BiConsumer<PrimSpec, Moisture> fill) {
        prim.with(Fields.VARIANT_SELECTION, Map.of(MOISTURE, selected.id()))
                .with(Fields.VARIANT_SET_NAMES, MOISTURE_SET);
        for (Moisture state : states) {
            PrimSpec variant = new PrimSpec(state.id(), Specifier.OVER, "");
            fill.accept(variant, state);
            prim.editVariantSet(MOISTURE).put(variant.name(), variant);
        }
    }

    public static PropertySpec token(String name, String value) {
        return PropertySpec.uniform(name, "token", new Token(value));
    }

    public static PropertySpec number(String name, double value) {
        return PropertySpec.attribute(name, "float", (float) value);
    }

    public static PropertySpec custom(String name, String typeName, Object value) {
        return new PropertySpec(name, typeName, true, false).with(Fields.DEFAULT, value);
    }

    public static PropertySpec displayColor(Color color) {
        return PropertySpec.attribute(
                "primvars:displayColor",
                "color3f[]",
                Numeric.of(ValueType.FLOAT3, true, floats(color.red(), color.green(), color.blue())));
    }

    public static Numeric float3(Vec3 vector) {
        return Numeric.of(ValueType.FLOAT3, false, floats(vector.x(), vector.y(), vector.z()));
    }

    public static Numeric quatf(Quat rotation) {
        return Numeric.of(ValueType.QUATF, false, floats(rotation.w(), rotation.x(), rotation.y(), rotation.z()));
    }

    public static float[] floats(double... values) {
        float[] floats = new float[values.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) values[i];
        }
        return floats;
    }

    public static PrimSpec mesh(String name, float[] points, int[] triangles) {
        int[] counts = new int[triangles.length / 3];
        Arrays.fill(counts, 3);
        return new PrimSpec(name, Specifier.DEF, "Mesh")
                .add(extent(points))
                .add(PropertySpec.attribute("faceVertexCounts", "int[]", Numeric.of(ValueType.INT, true, counts)))
                .add(PropertySpec.attribute("faceVertexIndices", "int[]", Numeric.of(ValueType.INT, true, triangles)))
                .add(PropertySpec.attribute("points", "point3f[]", Numeric.of(ValueType.FLOAT3, true, points)))
                .add(token("subdivisionScheme", "none"));
    }

    public static PropertySpec cubeExtent(double half) {
        return extent(floats(-half, -half, -half, half, half, half));
    }

    public static PropertySpec extent(float[] points) {
        float[] corners = new float[6];
        for (int axis = 0; axis < 3; axis++) {
            float least = points[axis];
            float most = least;
            for (int i = axis; i < points.length; i += 3) {
                if (points[i] < least) {
                    least = points[i];
                } else if (points[i] > most) {
                    most = points[i];
                }
            }
            corners[axis] = least;
            corners[3 + axis] = most;
        }
        return PropertySpec.attribute("extent", "float3[]", Numeric.of(ValueType.FLOAT3, true, corners));
    }

    public static PrimSpec material(String name, Material material) {
        PrimSpec prim = new PrimSpec(name, Specifier.DEF, "Material");
        prim.add(number("physics:staticFriction", material.staticFriction()))
                .add(number("physics:dynamicFriction", material.dynamicFriction()))
                .add(number("physics:restitution", material.restitution()));
        if (material.rollingResistanceM() > 0) {
            prim.add(custom("scree:rollingResistance", "float", (float) material.rollingResistanceM()));
        }
        if (material.frictionCombine() == CombineMode.AVERAGE && material.restitutionCombine() == CombineMode.AVERAGE) {
            return applying(prim, "PhysicsMaterialAPI");
        }
        return applying(prim, "PhysicsMaterialAPI", "PhysxMaterialAPI")
                .add(combineMode("physxMaterial:frictionCombineMode", material.frictionCombine()))
                .add(combineMode("physxMaterial:restitutionCombineMode", material.restitutionCombine()));
    }

    private static PropertySpec combineMode(String name, CombineMode mode) {
        return token(name, mode.name().toLowerCase(Locale.ROOT));
    }

    public static List<PropertySpec> massOf(MassProperties mass) {
        return List.of(
                number("physics:mass", mass.massKg()),
                PropertySpec.attribute("physics:centerOfMass", "point3f", float3(mass.centerOfMassM())),
                PropertySpec.attribute("physics:diagonalInertia", "float3", float3(mass.inertiaKgM2())),
                PropertySpec.attribute("physics:principalAxes", "quatf", quatf(mass.principalAxes())));
    }
}
