package dev.scree.usd.stage;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.LayerId;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.UsdValues;
import java.util.List;

/** A layer and its sublayers, strongest first. Each root layer has one, so they are compared by identity. */
final class LayerStack {
    private final List<Entry> entries;

    record Entry(LayerId id, Layer layer) {}

    LayerStack(List<Entry> entries) {
        this.entries = List.copyOf(entries);
    }

    List<Entry> entries() {
        return entries;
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
