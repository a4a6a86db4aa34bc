package dev.scree.usd.stage;

import dev.scree.usd.layer.LayerId;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.PrimSpec;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What one layer says about a prim, and the node through which it was reached. */
record Opinion(LayerId layer, PrimSpec spec, Node node) {

    /** Applies the list edits of opinions that are given strongest first. */
    static <T> List<T> edited(List<Opinion> opinions, Function<Opinion, @Nullable ListOp<T>> edits) {
        List<T> items = List.of();
        for (int i = opinions.size() - 1; i >= 0; i--) {
            ListOp<T> edit = edits.apply(opinions.get(i));
            if (edit != null) {
                items = edit.applyTo(items);
            }
        }
        return items;
    }

    /** The strongest value of a metadata field, or null. */
    static @Nullable Object strongest(List<Opinion> opinions, String field) {
        for (Opinion opinion : opinions) {
            Object value = opinion.spec.field(field);
            if (value != null) {
                return value;
            }
        }
        return null;
    }
}
