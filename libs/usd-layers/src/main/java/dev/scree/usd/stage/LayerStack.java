package dev.scree.usd.stage;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.LayerId;
import dev.scree.usd.layer.LayerOffset;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.UsdValues;
import java.util.List;

/** A layer and its sublayers, strongest first. Each is built once, so they are compared by identity. */
final class LayerStack {
    private final List<Entry> entries;
    private final ExpressionVariables variables;
    private final Relocates relocates;

    /** @param timing from the layer's seconds to the stack's */
    record Entry(LayerId id, Layer layer, LayerOffset timing) {}

    LayerStack(List<Entry> entries, ExpressionVariables variables, Warnings warnings) {
        this.entries = List.copyOf(entries);
        this.variables = variables;
        relocates = new Relocates(entries, warnings);
    }

    ExpressionVariables variables() {
        return variables;
    }

    Relocates relocates() {
        return relocates;
    }

    List<Entry> entries() {
        return entries;
    }

    Entry entryOf(LayerId layer) {
        return entries.stream()
                .filter(entry -> entry.id.equals(layer))
                .findFirst()
                .orElseThrow();
    }

    LayerId id() {
        return entries.get(0).id;
    }

    PrimSpec metadata() {
        return entries.get(0).layer.root();
    }

    /** The root layer's default prim, or the empty path. */
    UsdPath defaultPrim() {
        try {
            UsdPath path = UsdPath.parse(
                    UsdValues.text(metadata().field(Fields.DEFAULT_PRIM)).orElse(""));
            return path.kind() == UsdPath.Kind.PRIM ? path : UsdPath.EMPTY;
        } catch (IllegalArgumentException noPath) {
            return UsdPath.EMPTY;
        }
    }
}
