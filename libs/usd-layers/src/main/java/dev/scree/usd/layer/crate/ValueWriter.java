package dev.scree.usd.layer.crate;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.LayerOffset;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.Marker;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.Reference;
import dev.scree.usd.layer.Relocate;
import dev.scree.usd.layer.SubLayer;
import dev.scree.usd.layer.Texts;
import dev.scree.usd.layer.TimeSamples;
import dev.scree.usd.layer.Token;
import dev.scree.usd.layer.TypedValues;
import dev.scree.usd.layer.Unregistered;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.UsdValues;
import dev.scree.usd.layer.ValueType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Stores values and gives their representations. */
final class ValueWriter {
    private final CrateOutput output;
    private final NameTables names;
    private final NumberWriter numbers;
    private int version = Crate.Since.PAYLOAD_LISTS;

    ValueWriter(CrateOutput output, NameTables names) {
        this.output = output;
        this.names = names;
        this.numbers = new NumberWriter(output);
    }

    /** The oldest minor version that can hold what was written. */
    int version() {
        return version;
    }

    /** Some fields have a type of their own in the file. */
    long write(String field, Object value) {
        if (value instanceof Texts texts && (field.equals(Fields.PRIM_ORDER) || field.equals(Fields.PROPERTY_ORDER))) {
            return tokenVector(texts.items());
        }
        if (value instanceof Token token && field.equals(Fields.PERMISSION)) {
            return Rep.inlined(Rep.PERMISSION, token.text().equals("public") ? 0 : 1);
        }
        if (value instanceof Map<?, ?> && field.equals(Fields.VARIANT_SELECTION)) {
            return vector(
                    Rep.VARIANT_SELECTIONS,
                    new TreeMap<>(UsdValues.dictionary(value)).entrySet(),
                    (out, entry) ->
                            out.int32(names.string(entry.getKey())).int32(names.string((String) entry.getValue())));
        }
        return write(value);
    }

    long write(Object original) {
        Object value = TypedValues.widen(original);
        if (value instanceof Numeric numeric) {
            require(numeric.type() == ValueType.TIMECODE ? Crate.Since.TIME_CODES : 0);
            return numbers.write(numeric);
        }
        if (value instanceof Texts texts) {
            return texts(texts);
        }
        if (value instanceof ListOp<?> edits) {
            return listOp(edits);
        }
        if (value instanceof Map<?, ?>) {
            return store(Rep.DICTIONARY, dictionary(new Bytes(), UsdValues.dictionary(value)));
        }
        if (value instanceof TimeSamples samples) {
            return timeSamples(samples);
        }
        if (value instanceof Unregistered unregistered) {
            return store(Rep.UNREGISTERED, nested(new Bytes(), write(unregistered.text())));
        }
        if (value instanceof List<?> relocates && relocates.stream().allMatch(Relocate.class::isInstance)) {
            require(Crate.Since.RELOCATES);
            return vector(Rep.RELOCATES, relocates, (out, each) -> out.int32(names.path(((Relocate) each).source()))
                    .int32(names.path(((Relocate) each).target())));
        }
        if (value instanceof Marker marker && marker != Marker.UNREAD) {
            return Rep.inlined(marker == Marker.BLOCKED ? Rep.BLOCK : Rep.ANIMATION_BLOCK, 0);
        }
        throw TypedValues.unwritable(value);
    }

    long tokenVector(Collection<String> tokens) {
        return vector(Rep.TOKEN_VECTOR, tokens, (out, token) -> out.int32(names.token(token)));
    }

    long subLayerPaths(List<SubLayer> subLayers) {
        return vector(Rep.STRING_VECTOR, subLayers, (out, each) -> out.int32(names.string(each.assetPath())));
    }

    long subLayerOffsets(List<SubLayer> subLayers) {
        return vector(Rep.LAYER_OFFSET_VECTOR, subLayers, (out, each) -> layerOffset(out, each.offset()));
    }

    private long texts(Texts texts) {
        ValueType type = texts.type();
        require(type == ValueType.PATH_EXPRESSION ? Crate.Since.PATH_EXPRESSIONS : 0);
        if (texts.isArray()) {
            return Rep.ARRAY
                    | vector(
                            type.crateCode(),
                            texts.items(),
                            (out, text) -> out.int32(type == ValueType.TOKEN ? names.token(text) : names.string(text)));
        }
        String text = texts.items().get(0);
        return switch (type) {
            case TOKEN, ASSET -> Rep.inlined(type.crateCode(), names.token(text));
            case STRING -> Rep.inlined(type.crateCode(), names.string(text));
            default -> store(type.crateCode(), new Bytes().int32(names.string(text)));
        };
    }

    private long listOp(ListOp<?> edits) {
        List<ListOp.Edit> present =
                Rep.EDITS.stream().filter(edit -> !edits.items(edit).isEmpty()).toList();
        Bytes out = new Bytes()
                .int8((edits.isExplicit() ? Rep.IS_EXPLICIT : 0)
                        + present.stream().mapToInt(Rep::flag).sum());
        for (ListOp.Edit edit : present) {
            out.int64(edits.items(edit).size());
            edits.items(edit).forEach(item -> item(out, edits.itemType(), item));
        }
        return store(Rep.listOpCode(edits.itemType()), out);
    }

    private void item(Bytes out, ListOp.ItemType type, Object item) {
        switch (type) {
            case TOKEN -> out.int32(names.token((String) item));
            case STRING -> out.int32(names.string((String) item));
            case PATH -> out.int32(names.path((UsdPath) item));
            case PAYLOAD -> payload(out, (Reference) item);
            case REFERENCE -> dictionary(payload(out, (Reference) item), ((Reference) item).customData());
            case INT, UINT -> out.int32(((Long) item).intValue());
            case INT64, UINT64 -> out.int64((Long) item);
        }
    }

    private Bytes payload(Bytes out, Reference arc) {
        return layerOffset(out.int32(names.string(arc.assetPath())).int32(names.path(arc.primPath())), arc.offset());
    }

    private Bytes dictionary(Bytes out, Map<String, Object> entries) {
        out.int64(entries.size());
        new TreeMap<>(entries).forEach((key, value) -> nested(out.int32(names.string(key)), write(value)));
        return out;
    }

    private long timeSamples(TimeSamples samples) {
        Bytes out = nested(new Bytes(), vector(Rep.DOUBLE_VECTOR, samples.times(), Bytes::float64));
        nested(out, samples.values().size());
        samples.values().forEach(value -> out.int64(write(value)));
        return store(Rep.TIME_SAMPLES, out);
    }

    /** Nested data is stored beforehand, so the offset that would skip it skips only itself. */
    private static Bytes nested(Bytes out, long word) {
        return out.int64(Long.BYTES).int64(word);
    }

    private static Bytes layerOffset(Bytes out, LayerOffset offset) {
        return out.float64(offset.offset()).float64(offset.scale());
    }

    private <T> long vector(int code, Collection<T> items, BiConsumer<Bytes, T> writer) {
        Bytes out = new Bytes().int64(items.size());
        items.forEach(item -> writer.accept(out, item));
        return store(code, out);
    }

    private long store(int code, Bytes value) {
        return Rep.of(code) | output.store(value);
    }

    private void require(int minorVersion) {
        version = Math.max(version, minorVersion);
    }
}
