package dev.scree.usd.layer;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * One layer's edit of a list.
 *
 * @param parts the items of each kind of edit; with {@link Edit#EXPLICIT}, which may be empty, no other is present
 */
public record ListOp<T>(ItemType itemType, Map<Edit, List<T>> parts) {
    /** The kinds of edit. */
    public enum Edit {
        EXPLICIT,
        DELETE,
        ADD,
        PREPEND,
        APPEND,
        REORDER
    }

    /** What the items are: {@code String} (two), {@link UsdPath}, {@link Reference} (two) or {@code Long} (the rest). */
    public enum ItemType {
        TOKEN,
        STRING,
        PATH,
        REFERENCE,
        PAYLOAD,
        INT,
        INT64,
        UINT,
        UINT64
    }

    /** An edit of one kind. */
    public static <T> ListOp<T> of(ItemType itemType, Edit edit, List<T> items) {
        return new ListOp<T>(itemType, Map.of()).with(edit, items);
    }

    public boolean isExplicit() {
        return parts.containsKey(Edit.EXPLICIT);
    }

    public List<T> items(Edit edit) {
        return parts.getOrDefault(edit, List.of());
    }

    /** Replaces one part. Going from explicit items to edits, or back, drops what was there. */
    public ListOp<T> with(Edit edit, List<T> items) {
        if (edit == Edit.EXPLICIT) {
            return new ListOp<>(itemType, Map.of(edit, items));
        }
        Map<Edit, List<T>> changed = new EnumMap<>(Edit.class);
        if (!isExplicit()) {
            changed.putAll(parts);
        }
        if (items.isEmpty()) {
            changed.remove(edit);
        } else {
            changed.put(edit, items);
        }
        return new ListOp<>(itemType, Map.copyOf(changed));
    }

    /** Converts each item, for example to anchor it to its layer before edits from several layers meet. */
    public <R> ListOp<R> map(Function<? super T, ? extends R> convert) {
        Map<Edit, List<R>> converted = new EnumMap<>(Edit.class);
        parts.forEach((edit, items) ->
                converted.put(edit, items.stream().<R>map(convert).toList()));
        return new ListOp<>(itemType, converted);
    }

    /** Edits the list that the weaker layers gave. The result has no duplicates. */
    public List<T> applyTo(List<T> weaker) {
        if (isExplicit()) {
            return distinct(items(Edit.EXPLICIT));
        }
        if (weaker.isEmpty() && parts.size() == 1 && parts.containsKey(Edit.PREPEND)) {
            return distinct(items(Edit.PREPEND));
        }
        Set<T> kept = new LinkedHashSet<>(weaker);
        items(Edit.DELETE).forEach(kept::remove);
        kept.addAll(items(Edit.ADD));
        Set<T> result = new LinkedHashSet<>(items(Edit.PREPEND));
        result.addAll(kept);
        for (T item : items(Edit.APPEND)) {
            result.remove(item);
            result.add(item);
        }
        return reorder(List.copyOf(result), items(Edit.REORDER));
    }

    /** Applies a {@code reorder} statement: each named item takes along the unnamed ones that follow it. */
    public static <T> List<T> reorder(List<T> items, List<T> order) {
        if (order.isEmpty()) {
            return items;
        }
        Map<T, List<T>> runs = new LinkedHashMap<>();
        order.forEach(item -> runs.putIfAbsent(item, new ArrayList<>()));
        List<T> result = new ArrayList<>(items.size());
        List<T> run = result;
        for (T item : items) {
            run = runs.getOrDefault(item, run);
            run.add(item);
        }
        runs.values().forEach(result::addAll);
        return result;
    }

    private static <T> List<T> distinct(List<T> items) {
        return items.size() < 2 ? items : List.copyOf(new LinkedHashSet<>(items));
    }
}
