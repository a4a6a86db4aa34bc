package dev.scree.usd.pack;

import dev.scree.api.grain.Moisture;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Color;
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
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Short forms of the specs and values that a pack is made of. */
final class Specs {
    static final String MOISTURE = "moisture";
    static final String BINDING_API = "MaterialBindingAPI";

    private static final ListOp<String> MOISTURE_SET =
            ListOp.of(ListOp.ItemType.STRING, ListOp.Edit.PREPEND, List.of(MOISTURE));
    private static final PropertySpec TRANSFORM_ORDER = PropertySpec.uniform(
            "xformOpOrder", "token[]", Texts.tokens("xformOp:translate", "xformOp:orient", "xformOp:scale"));

    private Specs() {}

    static PrimSpec applying(PrimSpec prim, String... schemas) {
        return prim.with(Fields.API_SCHEMAS, ListOp.of(ListOp.ItemType.TOKEN, ListOp.Edit.PREPEND, List.of(schemas)));
    }

    static PrimSpec referencing(PrimSpec prim, UsdPath target) {
        return prim.with(
                Fields.REFERENCES,
                ListOp.of(ListOp.ItemType.REFERENCE, ListOp.Edit.PREPEND, List.of(new Reference("", target))));
    }

    static PrimSpec placed(PrimSpec prim, Pose pose, Vec3 scale) {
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
    static void addMoistureVariants(
            PrimSpec prim, Set<Moisture> states, Moisture selected, BiConsumer<PrimSpec, Moisture> fill) {
        prim.with(Fields.VARIANT_SELECTION, Map.of(MOISTURE, selected.id()))
                .with(Fields.VARIANT_SET_NAMES, MOISTURE_SET);
        for (Moisture state : states) {
            PrimSpec variant = new PrimSpec(state.id(), Specifier.OVER, "");
            fill.accept(variant, state);
            prim.editVariantSet(MOISTURE).put(variant.name(), variant);
        }
    }

    static PropertySpec token(String name, String value) {
        return PropertySpec.uniform(name, "token", new Token(value));
    }

    static PropertySpec number(String name, double value) {
        return PropertySpec.attribute(name, "float", (float) value);
    }

    static PropertySpec custom(String name, String typeName, Object value) {
        return new PropertySpec(name, typeName, true, false).with(Fields.DEFAULT, value);
    }

    static PropertySpec displayColor(Color color) {
        return PropertySpec.attribute(
                "primvars:displayColor",
                "color3f[]",
                Numeric.of(ValueType.FLOAT3, true, floats(color.red(), color.green(), color.blue())));
    }

    static Numeric float3(Vec3 vector) {
        return Numeric.of(ValueType.FLOAT3, false, floats(vector.x(), vector.y(), vector.z()));
    }

    static Numeric quatf(Quat rotation) {
        return Numeric.of(ValueType.QUATF, false, floats(rotation.w(), rotation.x(), rotation.y(), rotation.z()));
    }

    static float[] floats(double... values) {
        float[] floats = new float[values.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) values[i];
        }
        return floats;
    }
}
