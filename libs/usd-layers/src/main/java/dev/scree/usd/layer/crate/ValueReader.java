package dev.scree.usd.layer.crate;

import dev.scree.usd.layer.LayerOffset;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.Marker;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.Reference;
import dev.scree.usd.layer.Relocate;
import dev.scree.usd.layer.Texts;
import dev.scree.usd.layer.TimeSamples;
import dev.scree.usd.layer.Token;
import dev.scree.usd.layer.TypedValues;
import dev.scree.usd.layer.Unregistered;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Turns the representations in a crate file into values. */
final class ValueReader {
    // Values may share parts, so a small file can describe a huge tree. Sound files stay far below this.
    private static final int ITEMS_PER_FILE_BYTE = 8;
    private static final int SPARE_ITEMS = 1 << 20;

    private final CrateTables tables;
    private final Cursor file;
    private long itemsLeft;
    private int depth;

    ValueReader(CrateTables tables) {
        this.tables = tables;
        this.file = tables.file;
        this.itemsLeft = SPARE_ITEMS + (long) ITEMS_PER_FILE_BYTE * file.remaining();
    }

    Object read(long rep) {
        file.requireDepth(depth++);
        ValueType type = Rep.valueType(rep);
        ListOp.ItemType itemType = Rep.itemType(rep);
        Object value;
        if (Rep.has(rep, Rep.ARRAY_EDIT)) {
            value = Marker.UNREAD;
        } else if (type != null) {
            value = Rep.has(rep, Rep.ARRAY) ? array(type, rep) : scalar(type, rep);
        } else {
            value = itemType != null ? listOp(itemType, data(rep)) : structure(rep);
        }
        depth--;
        return value;
    }

    private Object scalar(ValueType type, long rep) {
        if (type.scalar() != ValueType.Scalar.TEXT) {
            return NumberReader.scalar(file, type, rep);
        }
        boolean inlined = Rep.has(rep, Rep.INLINED);
        int index = inlined ? (int) rep : data(rep).int32();
        boolean isToken = type == ValueType.TOKEN || (type == ValueType.ASSET && inlined);
        return TypedValues.text(type, isToken ? tables.token(index) : tables.string(index));
    }

    private Object array(ValueType type, long rep) {
        Cursor in = data(rep);
        long size = Rep.payload(rep) == 0 ? 0 : arraySize(in);
        if (type.scalar() != ValueType.Scalar.TEXT) {
            return NumberReader.array(in, type, size, Rep.has(rep, Rep.COMPRESSED));
        }
        return new Texts(type, true, items(in, size, type == ValueType.TOKEN ? this::token : this::string));
    }

    private long arraySize(Cursor in) {
        if (tables.version < Crate.Since.ARRAYS_WITHOUT_RANK) {
            in.int32();
        }
        return tables.version < Crate.Since.LONG_ARRAY_SIZES ? Integer.toUnsignedLong(in.int32()) : in.int64();
    }

    private Object structure(long rep) {
        return switch (Rep.code(rep)) {
            case Rep.SPECIFIER -> Crate.SPECIFIERS.get(file.index((int) rep, Crate.SPECIFIERS.size()));
            case Rep.VARIABILITY -> (int) rep != 0;
            case Rep.PERMISSION -> new Token((int) rep == 0 ? "public" : "private");
            case Rep.BLOCK -> Marker.BLOCKED;
            case Rep.ANIMATION_BLOCK -> Marker.ANIMATION_BLOCKED;
            case Rep.DICTIONARY -> Rep.has(rep, Rep.INLINED) ? Map.of() : map(data(rep), this::nested);
            case Rep.VARIANT_SELECTIONS -> map(data(rep), this::string);
            case Rep.TOKEN_VECTOR -> new Texts(ValueType.TOKEN, true, vector(data(rep), this::token));
            case Rep.STRING_VECTOR -> new Texts(ValueType.STRING, true, vector(data(rep), this::string));
            case Rep.DOUBLE_VECTOR -> doubleVector(data(rep));
            case Rep.LAYER_OFFSET_VECTOR -> vector(data(rep), ValueReader::layerOffset);
            case Rep.RELOCATES -> vector(data(rep), in -> new Relocate(path(in), path(in)));
            case Rep.TIME_SAMPLES -> timeSamples(data(rep));
            case Rep.PAYLOAD -> singlePayload(payload(data(rep)));
            case Rep.NESTED_VALUE -> nested(data(rep));
            case Rep.UNREGISTERED -> unregistered(nested(data(rep)));
            default -> Marker.UNREAD;
        };
    }

    private ListOp<Object> listOp(ListOp.ItemType itemType, Cursor in) {
        int flags = in.uint8();
        ListOp<Object> edits = new ListOp<>(
                itemType, (flags & Rep.IS_EXPLICIT) == 0 ? Map.of() : Map.of(ListOp.Edit.EXPLICIT, List.of()));
        for (ListOp.Edit edit : Rep.EDITS) {
            if ((flags & Rep.flag(edit)) != 0) {
                edits = edits.with(edit, vector(in, each -> item(itemType, each)));
            }
        }
        return edits;
    }

    private Object item(ListOp.ItemType itemType, Cursor in) {
        return switch (itemType) {
            case TOKEN -> token(in);
            case STRING -> string(in);
            case PATH -> path(in);
            case REFERENCE -> new Reference(string(in), path(in), layerOffset(in), map(in, this::nested));
            case PAYLOAD -> payload(in);
            case INT -> (long) in.int32();
            case UINT -> Integer.toUnsignedLong(in.int32());
            case INT64, UINT64 -> in.int64();
        };
    }

    private Reference payload(Cursor in) {
        return new Reference(
                string(in),
                path(in),
                tables.version < Crate.Since.PAYLOAD_LISTS ? LayerOffset.IDENTITY : layerOffset(in),
                Map.of());
    }

    /** The older form of a payload, which OpenUSD still writes when it can. An empty one stands for None. */
    private static ListOp<Reference> singlePayload(Reference payload) {
        return ListOp.of(
                ListOp.ItemType.PAYLOAD,
                ListOp.Edit.EXPLICIT,
                payload.assetPath().isEmpty() ? List.of() : List.of(payload));
    }

    private TimeSamples timeSamples(Cursor in) {
        Object times = nested(in);
        in.jump();
        List<Object> values = vector(in, each -> read(each.int64()));
        if (times instanceof Numeric numbers && numbers.type().width() == 1 && numbers.size() == values.size()) {
            return new TimeSamples(Arrays.stream(numbers.doubles()).boxed().toList(), values);
        }
        throw in.damaged("time samples do not match their times");
    }

    private static Numeric doubleVector(Cursor in) {
        return NumberReader.array(in, ValueType.DOUBLE, in.int64(), false);
    }

    private static Object unregistered(Object value) {
        return value instanceof String text ? new Unregistered(text) : value;
    }

    private Object nested(Cursor in) {
        in.jump();
        return read(in.int64());
    }

    private Map<String, Object> map(Cursor in, Function<Cursor, Object> value) {
        int size = spend(in, in.int64());
        if (size == 0) {
            return Map.of();
        }
        Map<String, Object> map = new TreeMap<>();
        for (int i = 0; i < size; i++) {
            map.put(string(in), value.apply(in));
        }
        return map;
    }

    private <T> List<T> vector(Cursor in, Function<Cursor, T> item) {
        return items(in, in.int64(), item);
    }

    private <T> List<T> items(Cursor in, long claimedSize, Function<Cursor, T> item) {
        int size = spend(in, claimedSize);
        List<T> items = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            items.add(item.apply(in));
        }
        return items;
    }

    private int spend(Cursor in, long claimedSize) {
        int size = in.fitting(claimedSize, Integer.BYTES);
        itemsLeft -= size;
        in.require(
                itemsLeft >= 0,
                "its values unfold to more than the limit of " + ITEMS_PER_FILE_BYTE + " items for each byte");
        return size;
    }

    private Cursor data(long rep) {
        return file.at(Rep.payload(rep));
    }

    private String token(Cursor in) {
        return tables.token(in.int32());
    }

    private String string(Cursor in) {
        return tables.string(in.int32());
    }

    private UsdPath path(Cursor in) {
        return tables.paths.path(in.int32());
    }

    private static LayerOffset layerOffset(Cursor in) {
        return new LayerOffset(in.float64(), in.float64());
    }
}
