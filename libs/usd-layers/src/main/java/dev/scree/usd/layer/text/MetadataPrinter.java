package dev.scree.usd.layer.text;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.LayerOffset;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.Reference;
import dev.scree.usd.layer.Relocate;
import dev.scree.usd.layer.Spec;
import dev.scree.usd.layer.SubLayer;
import dev.scree.usd.layer.Token;
import dev.scree.usd.layer.TypedValues;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.UsdValues;
import java.util.List;
import java.util.Map;

/** Prints the metadata of a spec, and list edits. */
final class MetadataPrinter {
    private final TextOutput out;
    private final StringBuilder text;
    private final ValuePrinter values;

    MetadataPrinter(TextOutput out, ValuePrinter values) {
        this.out = out;
        this.text = out.text;
        this.values = values;
    }

    static boolean hasMetadata(Spec spec) {
        int statements = 0;
        for (String field : Metadata.STATEMENTS) {
            statements += spec.field(field) == null ? 0 : 1;
        }
        return spec.fieldCount() > statements;
    }

    /** Prints the block after the given text, if the spec has metadata. */
    void block(Spec spec, String before) {
        if (hasMetadata(spec)) {
            text.append(before);
            out.block(
                    '(',
                    ')',
                    () -> spec.forEachField((field, value) -> {
                        if (!Metadata.STATEMENTS.contains(field)) {
                            entry(field, value);
                        }
                    }));
        }
    }

    /** Prints a line for each part of a list op. Lists of tokens and numbers need brackets even around one item. */
    void listEdits(String subject, ListOp<?> edits) {
        for (ListOp.Edit edit : ListOp.Edit.values()) {
            if (edits.parts().containsKey(edit)) {
                out.line()
                        .append(Metadata.keyword(edit))
                        .append(edit == ListOp.Edit.EXPLICIT ? "" : " ")
                        .append(subject)
                        .append(" = ");
                items(edits.items(edit));
            }
        }
    }

    private void items(List<?> items) {
        if (items.isEmpty()) {
            text.append("None");
        } else if (items.size() == 1 && (items.get(0) instanceof UsdPath || items.get(0) instanceof Reference)) {
            item(items.get(0));
        } else {
            out.list(items, this::item);
        }
    }

    private void entry(String field, Object value) {
        String keyword = Metadata.KEYWORDS.getOrDefault(field, field);
        if (value instanceof ListOp<?> edits) {
            listEdits(keyword, edits);
            return;
        }
        out.line().append(field.equals(Fields.COMMENT) ? "" : keyword + " = ");
        if (value instanceof List<?> subLayers && field.equals(Fields.SUB_LAYERS)) {
            out.list(subLayers, this::item);
        } else if (value instanceof List<?> relocates) {
            out.block('{', '}', () -> relocates.forEach(this::relocate));
        } else if (value instanceof Token token && Metadata.BARE_WORDS.contains(field)) {
            text.append(token.text());
        } else if (Metadata.SUBSTITUTIONS.contains(field)) {
            out.block('{', '}', () -> UsdValues.dictionary(value).forEach(this::substitution));
        } else {
            values.value(value);
        }
    }

    private void relocate(Object item) {
        if (!(item instanceof Relocate relocate)) {
            throw TypedValues.unwritable(item);
        }
        out.line()
                .append('<')
                .append(relocate.source())
                .append(">: <")
                .append(relocate.target())
                .append(">,");
    }

    private void substitution(String from, Object to) {
        Escapes.quote(Escapes.quote(out.line(), from).append(": "), (String) to).append(',');
    }

    private void item(Object item) {
        if (item instanceof UsdPath path) {
            text.append('<').append(path).append('>');
        } else if (item instanceof Reference reference) {
            reference(reference);
        } else if (item instanceof SubLayer subLayer) {
            reference(new Reference(subLayer.assetPath(), UsdPath.EMPTY, subLayer.offset(), Map.of()));
        } else {
            values.value(item);
        }
    }

    private void reference(Reference reference) {
        if (!reference.assetPath().isEmpty()) {
            Escapes.quoteAsset(text, reference.assetPath());
        }
        if (reference.assetPath().isEmpty() || !reference.primPath().isEmpty()) {
            item(reference.primPath());
        }
        if (!reference.offset().equals(LayerOffset.IDENTITY)
                || !reference.customData().isEmpty()) {
            text.append(' ');
            out.block('(', ')', () -> {
                entry("offset", reference.offset().offset());
                entry("scale", reference.offset().scale());
                if (!reference.customData().isEmpty()) {
                    entry(Fields.CUSTOM_DATA, reference.customData());
                }
            });
        }
    }
}
