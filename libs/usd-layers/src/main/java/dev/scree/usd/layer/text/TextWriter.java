package dev.scree.usd.layer.text;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.Marker;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.TimeSamples;
import dev.scree.usd.layer.TypedValues;
import dev.scree.usd.layer.UsdPath;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a layer as usda, keeping the order of its prims, properties and fields. */
public final class TextWriter {
    private final TextOutput out;
    private final StringBuilder text;
    private final ValuePrinter values;
    private final MetadataPrinter metadata;

    private TextWriter(TextOutput out) {
        this.out = out;
        this.text = out.text;
        this.values = new ValuePrinter(out);
        this.metadata = new MetadataPrinter(out, values);
    }

    /** Leaves the stream open. A failure of it is an {@link java.io.UncheckedIOException}. */
    public static void write(Layer layer, OutputStream stream) {
        new TextWriter(new TextOutput(stream)).layer(layer.root());
    }

    private void layer(PrimSpec root) {
        text.append("#usda 1.0");
        metadata.block(root, "\n");
        order("rootPrims", root.field(Fields.PRIM_ORDER));
        for (PrimSpec prim : root.children()) {
            text.append('\n');
            prim(prim);
        }
        text.append('\n');
        out.flush();
    }

    private void prim(PrimSpec prim) {
        out.line()
                .append(Metadata.keyword(prim.specifier()))
                .append(' ')
                .append(prim.typeName())
                .append(prim.typeName().isEmpty() ? "" : " ");
        Escapes.quote(text, prim.name());
        metadata.block(prim, " ");
        out.line();
        out.block('{', '}', () -> contents(prim));
    }

    private void contents(PrimSpec prim) {
        order("nameChildren", prim.field(Fields.PRIM_ORDER));
        order("properties", prim.field(Fields.PROPERTY_ORDER));
        prim.properties().forEach(this::property);
        prim.variantSets().forEach((set, variants) -> {
            // The grammar has no empty variant set.
            if (!variants.isEmpty()) {
                Escapes.quote(out.line().append("variantSet "), set).append(" = ");
                out.block('{', '}', () -> variants.forEach(this::variant));
            }
        });
        boolean first = prim.properties().isEmpty() && prim.variantSets().isEmpty();
        for (PrimSpec child : prim.children()) {
            text.append(first ? "" : "\n");
            first = false;
            prim(child);
        }
    }

    private void variant(String name, PrimSpec variant) {
        Escapes.quote(out.line(), name);
        metadata.block(variant, " ");
        text.append(' ');
        out.block('{', '}', () -> contents(variant));
    }

    private void order(String keyword, @Nullable Object names) {
        if (names != null) {
            out.line().append("reorder ").append(keyword).append(" = ");
            values.value(names);
        }
    }

    private void property(PropertySpec property) {
        String declaration = declaration(property);
        Object value = property.defaultValue();
        ListOp<UsdPath> targets = property.targets();
        TimeSamples samples = property.timeSamples();
        if (property.field(Fields.SPLINE) != null) {
            throw TypedValues.unwritable(Marker.UNREAD);
        }
        boolean onlyDeclared =
                samples == null && (targets == null || targets.parts().isEmpty());
        if (value != null || onlyDeclared || property.isCustom() || MetadataPrinter.hasMetadata(property)) {
            out.line().append(property.isCustom() ? "custom " : "").append(declaration);
            if (value != null) {
                text.append(" = ");
                values.value(value);
            }
            metadata.block(property, " ");
        }
        if (samples != null) {
            out.line().append(declaration).append(".timeSamples = ");
            out.block('{', '}', () -> samples(samples));
        }
        if (targets != null) {
            metadata.listEdits(property.isRelationship() ? declaration : declaration + ".connect", targets);
        }
    }

    private void samples(TimeSamples samples) {
        for (int i = 0; i < samples.times().size(); i++) {
            Decimals.append(out.line(), samples.times().get(i), false);
            text.append(": ");
            values.value(samples.values().get(i));
            text.append(',');
        }
    }

    private static String declaration(PropertySpec property) {
        if (property.isRelationship()) {
            return (property.isUniform() ? "rel " : "varying rel ") + property.name();
        }
        return (property.isUniform() ? "uniform " : "") + property.typeName() + " " + property.name();
    }
}
