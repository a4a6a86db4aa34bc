package dev.scree.usd.layer;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What one layer says about a prim or a property: a few named {@link Fields}. Specs know no parent, so a writer may
 * share one among many prims. They are filled by one thread and not changed afterwards.
 */
public abstract sealed class Spec permits PrimSpec, PropertySpec {
    private static final Object[] NO_FIELDS = {};

    private final String name;
    // Names and values in turn: a layer may hold millions of specs, nearly all with fewer than five fields.
    private Object[] fields = NO_FIELDS;

    Spec(String name) {
        this.name = name;
    }

    public final String name() {
        return name;
    }

    /** The value of a field, or null if it is not authored. */
    public final @Nullable Object field(String field) {
        int at = indexOf(field);
        return at < 0 ? null : fields[at + 1];
    }

    public final void setField(String field, Object value) {
        int at = indexOf(field);
        if (at < 0) {
            at = fields.length;
            fields = Arrays.copyOf(fields, at + 2);
            fields[at] = field;
        }
        fields[at + 1] = value;
    }

    public final int fieldCount() {
        return fields.length / 2;
    }

    /** Visits the fields in the order in which they were set. */
    public final void forEachField(BiConsumer<String, Object> visitor) {
        for (int at = 0; at < fields.length; at += 2) {
            visitor.accept((String) fields[at], fields[at + 1]);
        }
    }

    /** A field that holds a list op of the given items, or null. */
    @SuppressWarnings("unchecked") // The item type fixes the class of the items.
    final <T> @Nullable ListOp<T> listOp(String field, ListOp.ItemType itemType) {
        return field(field) instanceof ListOp<?> edits && edits.itemType() == itemType ? (ListOp<T>) edits : null;
    }

    final <T> List<T> list(String field, Class<T> itemClass) {
        return field(field) instanceof List<?> items
                ? items.stream()
                        .filter(itemClass::isInstance)
                        .map(itemClass::cast)
                        .toList()
                : List.of();
    }

    private int indexOf(String field) {
        for (int at = 0; at < fields.length; at += 2) {
            if (field.equals(fields[at])) {
                return at;
            }
        }
        return -1;
    }
}
