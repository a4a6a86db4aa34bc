package dev.scree.export.usd;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.UsdValues;
import dev.scree.usd.stage.Prim;
import dev.scree.usd.stage.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The opinions of a new layer about the prims of a stage. */
final class Overrides {
    private final Stage stage;
    private final Layer layer = new Layer();
    private final Map<UsdPath, PrimSpec> specs = new HashMap<>();
    private boolean uninstanced;

    Overrides(Stage stage) {
        this.stage = stage;
    }

    /** One prim's spec in the layer, with the prim as the stage has it, unless it is new. */
    record Target(PrimSpec spec, @Nullable Prim prim) {
        /** Applies a schema that the prim does not have yet. */
        Target apply(String schema) {
            ListOp<String> own = spec.apiSchemas();
            List<String> schemas = new ArrayList<>(own == null ? List.of() : own.items(ListOp.Edit.PREPEND));
            if (!schemas.contains(schema) && (prim == null || !prim.hasApi(schema))) {
                schemas.add(schema);
                spec.with(Fields.API_SCHEMAS, ListOp.of(ListOp.ItemType.TOKEN, ListOp.Edit.PREPEND, schemas));
            }
            return this;
        }

        /** An attribute's finite value with this layer in place. */
        OptionalDouble number(String name) {
            PropertySpec own = spec.property(name);
            Object value = own != null ? own.defaultValue() : prim != null ? prim.value(name) : null;
            return UsdValues.number(value).stream().filter(Double::isFinite).findFirst();
        }

        /** Sets a value whatever the file says. The first that is set under a name stays. */
        Target set(PropertySpec property) {
            if (spec.property(property.name()) == null) {
                spec.add(property);
            }
            return this;
        }

        /** Sets a value, also over one that this layer has. */
        Target replace(String name, String type, Object value) {
            PropertySpec own = spec.property(name);
            if (own != null) {
                own.with(Fields.DEFAULT, value);
            }
            return set(PropertySpec.attribute(name, type, value));
        }

        /** Sets a value unless the file has its own. */
        Target suggest(PropertySpec property) {
            return prim != null && prim.value(property.name()) != null ? this : set(property);
        }

        Target suggest(String name, double value) {
            return suggest(Overrides.number(name, value));
        }
    }

    static PropertySpec number(String name, double value) {
        return PropertySpec.attribute(name, "float", (float) value);
    }

    Layer layer() {
        return layer;
    }

    /** Whether an instance had to become an ordinary prim. */
    boolean hasUninstanced() {
        return uninstanced;
    }

    Target over(Prim prim) {
        return new Target(specOf(prim), prim);
    }

    /** A new root prim, under the name or one like it. */
    Target define(String name, String type) {
        String free = name;
        for (int number = 2; stage.root().child(free) != null; number++) {
            free = name + number;
        }
        PrimSpec spec = new PrimSpec(free, Specifier.DEF, type);
        layer.root().add(spec);
        return new Target(spec, null);
    }

    private PrimSpec specOf(Prim prim) {
        Prim parent = prim.parent();
        if (parent == null) {
            return layer.root();
        }
        PrimSpec spec = specs.get(prim.path());
        if (spec == null) {
            PrimSpec above = specOf(parent);
            // USD ignores opinions about what lies within an instance.
            if (prim.isInstanceProxy() && Boolean.TRUE.equals(parent.field(Fields.INSTANCEABLE))) {
                above.with(Fields.INSTANCEABLE, false);
                uninstanced = true;
            }
            spec = new PrimSpec(prim.path().name(), Specifier.OVER, "");
            above.add(spec);
            specs.put(prim.path(), spec);
        }
        return spec;
    }
}
