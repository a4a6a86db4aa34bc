package dev.scree.usd.layer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The content of one USD file, in either encoding. */
public final class Layer {
    private final PrimSpec root = new PrimSpec("", Specifier.DEF, "");

    /** The pseudo-root: its fields are the layer's metadata and its children the root prims. */
    public PrimSpec root() {
        return root;
    }

    /** The sublayers, strongest first. */
    public List<SubLayer> subLayers() {
        return root.list(Fields.SUB_LAYERS, SubLayer.class);
    }

    public List<Relocate> relocates() {
        return root.list(Fields.LAYER_RELOCATES, Relocate.class);
    }

    /** The spec at an absolute prim or variant path, or null. */
    public @Nullable PrimSpec prim(UsdPath path) {
        if (path.kind() == UsdPath.Kind.ROOT) {
            return root;
        }
        if (path.kind() != UsdPath.Kind.PRIM && path.kind() != UsdPath.Kind.VARIANT) {
            return null;
        }
        PrimSpec parent = prim(path.parent());
        if (parent == null) {
            return null;
        }
        return path.kind() == UsdPath.Kind.PRIM
                ? parent.child(path.name())
                : parent.variant(path.name(), path.variantName());
    }
}
