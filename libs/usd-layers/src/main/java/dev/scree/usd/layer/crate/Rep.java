package dev.scree.usd.layer.crate;

import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value's 64-bit representation: flags, a type code, and 48 bits that hold the value or its offset in the file. */
final class Rep {
    static final long ARRAY = 1L << 63;
    static final long INLINED = 1L << 62;
    static final long COMPRESSED = 1L << 61;
    static final long ARRAY_EDIT = 1L << 60;

    // The type codes that are not those of a ValueType or a list op.
    static final int DICTIONARY = 31;
    static final int TOKEN_VECTOR = 41;
    static final int SPECIFIER = 42;
    static final int PERMISSION = 43;
    static final int VARIABILITY = 44;
    static final int VARIANT_SELECTIONS = 45;
    static final int TIME_SAMPLES = 46;
    static final int PAYLOAD = 47;
    static final int DOUBLE_VECTOR = 48;
    static final int LAYER_OFFSET_VECTOR = 49;
    static final int STRING_VECTOR = 50;
    static final int BLOCK = 51;
    static final int NESTED_VALUE = 52;
    static final int UNREGISTERED = 53;
    static final int RELOCATES = 58;
    static final int ANIMATION_BLOCK = 60;

    /** The parts of a list op in stored order. */
    static final List<ListOp.Edit> EDITS = List.of(
            ListOp.Edit.EXPLICIT,
            ListOp.Edit.ADD,
            ListOp.Edit.PREPEND,
            ListOp.Edit.APPEND,
            ListOp.Edit.DELETE,
            ListOp.Edit.REORDER);
    /** The flag of a list op that is explicit, with or without items. */
    static final int IS_EXPLICIT = 1;

    private static final int PAYLOAD_BITS = 48;
    private static final int CODES = 256;
    private static final ValueType[] VALUE_TYPES = new ValueType[CODES];
    private static final ListOp.ItemType[] ITEM_TYPES = new ListOp.ItemType[CODES];

    static {
        for (ValueType type : ValueType.values()) {
            VALUE_TYPES[type.crateCode()] = type;
        }
        for (ListOp.ItemType type : ListOp.ItemType.values()) {
            ITEM_TYPES[listOpCode(type)] = type;
        }
    }

    private Rep() {}

    static long of(int code) {
        return (long) code << PAYLOAD_BITS;
    }

    static long inlined(int code, int bits) {
        return INLINED | of(code) | Integer.toUnsignedLong(bits);
    }

    static int code(long rep) {
        return (int) (rep >>> PAYLOAD_BITS) & (CODES - 1);
    }

    static long payload(long rep) {
        return rep & ((1L << PAYLOAD_BITS) - 1);
    }

    static boolean has(long rep, long flag) {
        return (rep & flag) != 0;
    }

    static @Nullable ValueType valueType(long rep) {
        return VALUE_TYPES[code(rep)];
    }

    static ListOp.@Nullable ItemType itemType(long rep) {
        return ITEM_TYPES[code(rep)];
    }

    static int listOpCode(ListOp.ItemType type) {
        return switch (type) {
            case TOKEN -> 32;
            case STRING -> 33;
            case PATH -> 34;
            case REFERENCE -> 35;
            case INT -> 36;
            case INT64 -> 37;
            case UINT -> 38;
            case UINT64 -> 39;
            case PAYLOAD -> 55;
        };
    }

    /** The flag of a list op that has items of this kind. */
    static int flag(ListOp.Edit edit) {
        return switch (edit) {
            case EXPLICIT -> 2;
            case ADD -> 4;
            case DELETE -> 8;
            case REORDER -> 16;
            case PREPEND -> 32;
            case APPEND -> 64;
        };
    }
}
