package dev.scree.usd.layer.text;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.LayerOffset;
import dev.scree.usd.layer.Limits;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.Marker;
import dev.scree.usd.layer.Reference;
import dev.scree.usd.layer.Relocate;
import dev.scree.usd.layer.Spec;
import dev.scree.usd.layer.SubLayer;
import dev.scree.usd.layer.Token;
import dev.scree.usd.layer.Unregistered;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.ValueType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Parses the metadata in parentheses after a layer's header, a prim, a variant or a property. */
final class MetadataParser {
    private static final List<ListOp.Edit> EDITS = List.copyOf(EnumSet.complementOf(EnumSet.of(ListOp.Edit.EXPLICIT)));

    private final Scanner in;
    private final ValueParser values;

    MetadataParser(Scanner in, ValueParser values) {
        this.in = in;
        this.values = values;
    }

    /** Reads the block, if there is one. Relative paths start at {@code anchor}. */
    void parse(Spec spec, UsdPath anchor) {
        if (!in.take('(')) {
            return;
        }
        for (; !in.take(')'); in.endStatement(')')) {
            if (in.atString()) {
                spec.setField(Fields.COMMENT, in.string());
            } else {
                entry(spec, anchor);
            }
            if (spec.fieldCount() > Limits.MAX_FIELDS) {
                throw in.error("there are more metadata fields than the limit of " + Limits.MAX_FIELDS);
            }
        }
    }

    /** The word before a list edit, if there is one. */
    ListOp.Edit edit() {
        for (ListOp.Edit edit : EDITS) {
            if (in.takeWord(Metadata.keyword(edit))) {
                return edit;
            }
        }
        return ListOp.Edit.EXPLICIT;
    }

    /** Reads the items of one edit, and joins them to the field's other edits. */
    void listEdit(Spec spec, String field, ListOp.ItemType itemType, ListOp.Edit edit, UsdPath anchor) {
        List<Object> items = values.oneOrMany(() -> item(itemType, anchor));
        Map<ListOp.Edit, List<Object>> parts = new EnumMap<>(ListOp.Edit.class);
        if (spec.field(field) instanceof ListOp<?> earlier) {
            earlier.parts().forEach((kind, kept) -> parts.put(kind, List.copyOf(kept)));
        }
        spec.setField(field, new ListOp<>(itemType, parts).with(edit, items));
    }

    private void entry(Spec spec, UsdPath anchor) {
        int start = in.position();
        ListOp.Edit edit = edit();
        String field = Metadata.fieldOf(in.word("a metadata name or ')'"), anchor.depth() == 0);
        in.expect('=');
        ListOp.ItemType itemType = Metadata.LISTS.get(field);
        if (Metadata.STATEMENTS.contains(field)) {
            throw in.errorAt(start, field + " is not metadata");
        }
        if (itemType != null) {
            listEdit(spec, field, itemType, edit, anchor);
        } else if (edit == ListOp.Edit.EXPLICIT) {
            spec.setField(field, value(field, anchor));
        } else if (Metadata.typeOf(field) == null) {
            values.skipValue();
            spec.setField(field, Marker.UNREAD);
        } else {
            throw in.errorAt(start, field + " is not a list, so it cannot be edited with " + Metadata.keyword(edit));
        }
    }

    private Object value(String field, UsdPath anchor) {
        String typeName = Metadata.typeOf(field);
        if (typeName != null) {
            return typeName.equals("dictionary") ? values.dictionary() : values.value(typeName);
        }
        if (field.equals(Fields.SUB_LAYERS)) {
            return values.bracketed(this::subLayer);
        }
        if (field.equals(Fields.RELOCATES) || field.equals(Fields.LAYER_RELOCATES)) {
            return relocates(anchor);
        }
        if (Metadata.BARE_WORDS.contains(field)) {
            return new Token(in.atWordOnThisLine() ? in.word("a name") : "");
        }
        if (Metadata.SUBSTITUTIONS.contains(field)) {
            return substitutions();
        }
        if (in.peek() == '{') {
            return values.dictionary();
        }
        int start = in.position();
        values.skipValue();
        return new Unregistered(in.textSince(start));
    }

    private Object item(ListOp.ItemType itemType, UsdPath anchor) {
        return switch (itemType) {
            case TOKEN, STRING -> in.string();
            case PATH -> in.path(anchor);
            case REFERENCE, PAYLOAD -> reference(anchor);
            case INT, INT64, UINT, UINT64 -> NumberParser.whole(in, ValueType.Scalar.INT64);
        };
    }

    private Reference reference(UsdPath anchor) {
        String assetPath = in.peek() == '<' ? "" : in.assetPath();
        return withParameters(
                assetPath, in.peek() == '<' ? in.path(assetPath.isEmpty() ? anchor : UsdPath.ROOT) : UsdPath.EMPTY);
    }

    private SubLayer subLayer() {
        Reference arc = withParameters(in.assetPath(), UsdPath.EMPTY);
        return new SubLayer(arc.assetPath(), arc.offset());
    }

    private Reference withParameters(String assetPath, UsdPath primPath) {
        if (!in.take('(')) {
            return new Reference(assetPath, primPath);
        }
        double offset = 0;
        double scale = 1;
        Map<String, Object> customData = Map.of();
        for (; !in.take(')'); in.endStatement(')')) {
            int start = in.position();
            String name = in.word("offset, scale, customData or ')'");
            in.expect('=');
            switch (name) {
                case "offset" -> offset = Decimals.read(in);
                case "scale" -> scale = Decimals.read(in);
                case Fields.CUSTOM_DATA -> customData = values.dictionary();
                default -> throw in.errorAt(start, "expected offset, scale or customData but found '" + name + "'");
            }
        }
        return new Reference(assetPath, primPath, new LayerOffset(offset, scale), customData);
    }

    private List<Relocate> relocates(UsdPath anchor) {
        List<Relocate> relocates = new ArrayList<>();
        for (in.expect('{'); !in.take('}'); in.endItem('}')) {
            UsdPath source = in.path(anchor);
            in.expect(':');
            relocates.add(new Relocate(source, in.path(anchor)));
        }
        return relocates;
    }

    private Map<String, Object> substitutions() {
        Map<String, Object> substitutions = new TreeMap<>();
        for (in.expect('{'); !in.take('}'); in.endItem('}')) {
            String from = in.string();
            in.expect(':');
            substitutions.put(from, in.string());
        }
        return substitutions;
    }
}
