package dev.scree.usd.author;

import dev.scree.files.MendedFile;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.LayerOffset;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.SubLayer;
import dev.scree.usd.layer.Token;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.UsdValues;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.stage.Prim;
import dev.scree.usd.stage.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The opinions of a new layer about the prims of a stage. */
public final class Overrides {
    /** USD reads these from the root layer alone. */
    private static final List<String> STAGE_FIELDS = List.of(
            Fields.DEFAULT_PRIM,
            Fields.TIME_CODES_PER_SECOND,
            Fields.FRAMES_PER_SECOND,
            "startTimeCode",
            "endTimeCode",
            Fields.EXPRESSION_VARIABLES);

    private final Stage stage;
    private final Layer layer = new Layer();
    private final Map<UsdPath, PrimSpec> specs = new HashMap<>();
    private boolean uninstanced;

    public Overrides(Stage stage) {
        this.stage = stage;
    }

    /** One prim's spec in the layer, with the prim as the stage has it, unless it is new. */
    public record Target(PrimSpec spec, @Nullable Prim prim) {
        /** Applies a schema that the prim does not have yet. */
        public Target apply(String schema) {
            ListOp<String> own = spec.apiSchemas();
            List<String> schemas = new ArrayList<>(own == null ? List.of() : own.items(ListOp.Edit.PREPEND));
            if (!schemas.contains(schema) && (prim == null || !prim.hasApi(schema))) {
                schemas.add(schema);
                edit(ListOp.Edit.PREPEND, schemas);
            }
            return this;
        }

        /** Takes away a schema that the file applies. */
        public void withdraw(String schema) {
            ListOp<String> own = spec.apiSchemas();
            edit(
                    ListOp.Edit.DELETE,
                    Stream.concat(
                                    own == null ? Stream.empty() : own.items(ListOp.Edit.DELETE).stream(),
                                    Stream.of(schema))
                            .distinct()
                            .toList());
        }

        private void edit(ListOp.Edit edit, List<String> schemas) {
            ListOp<String> own = spec.apiSchemas();
            spec.with(
                    Fields.API_SCHEMAS,
                    own == null ? ListOp.of(ListOp.ItemType.TOKEN, edit, schemas) : own.with(edit, schemas));
        }

        /** An attribute's finite value with this layer in place. */
        public OptionalDouble number(String name) {
            PropertySpec own = spec.property(name);
            Object value = own != null ? own.defaultValue() : prim != null ? prim.value(name) : null;
            return UsdValues.number(value).stream().filter(Double::isFinite).findFirst();
        }

        /** Sets a value whatever the file says. The first that is set under a name stays. */
        public Target set(PropertySpec property) {
            if (spec.property(property.name()) == null) {
                spec.add(property);
            }
            return this;
        }

        /** Sets a value, also over one that this layer has. */
        public Target replace(String name, String type, Object value) {
            PropertySpec own = spec.property(name);
            if (own != null) {
                own.with(Fields.DEFAULT, value);
            }
            return set(PropertySpec.attribute(name, type, value));
        }

        /** Sets a value unless the file has its own. */
        public Target suggest(PropertySpec property) {
            return prim != null && prim.value(property.name()) != null ? this : set(property);
        }

        public Target suggest(String name, double value) {
            return suggest(Overrides.number(name, value));
        }
    }

    public static PropertySpec number(String name, double value) {
        return PropertySpec.attribute(name, "float", (float) value);
    }

    /** The layer, over the stage's file, which it names by a relative path from the folder where it will lie. */
    public Layer layerIn(Path folder, StageUnits units) {
        for (String field : STAGE_FIELDS) {
            Object value = stage.metadata(field);
            if (value != null) {
                layer.root().with(field, value);
            }
        }
        String path = MendedFile.relative(folder, stage.file());
        layer.root()
                .with(Fields.METERS_PER_UNIT, units.metersPerUnit())
                .with(Fields.KILOGRAMS_PER_UNIT, units.kilogramsPerUnit())
                .with(Fields.UP_AXIS, new Token(units.upAxis()))
                .with(
                        Fields.SUB_LAYERS,
                        List.of(new SubLayer(path.startsWith("../") ? path : "./" + path, LayerOffset.IDENTITY)));
        return layer;
    }

    public void selectVariants(StagePhysics physics, Map<String, String> chosen) {
        for (PlacedPrim placed : physics.prims()) {
            Map<String, String> selected = new LinkedHashMap<>(chosen);
            selected.entrySet().removeIf(choice -> !placed.prim().offersVariant(choice.getKey(), choice.getValue()));
            if (!selected.isEmpty()) {
                specOf(placed.prim()).with(Fields.VARIANT_SELECTION, selected);
            }
        }
    }

    /** Whether an instance had to become an ordinary prim. */
    public boolean hasUninstanced() {
        return uninstanced;
    }

    public Target over(Prim prim) {
        return new Target(specOf(prim), prim);
    }

    /** A new root prim, under the name or one like it. */
    public Target define(String name, String type) {
        PrimSpec spec = new PrimSpec(freeName(stage.root(), name), Specifier.DEF, type);
        layer.root().add(spec);
        return new Target(spec, null);
    }

    /** A new prim below the default one, so that it comes along with a reference to the asset. Returns its path. */
    public UsdPath defineWithinAsset(String name, Function<String, PrimSpec> make) {
        Prim parent = Objects.requireNonNullElse(stage.defaultPrim(), stage.root());
        return parent.path().child(defineBelow(parent, name, make).spec().name());
    }

    /** A new prim, under the name or one like it. */
    public Target defineBelow(Prim parent, String name, Function<String, PrimSpec> make) {
        PrimSpec spec = make.apply(freeName(parent, name));
        specOf(parent).add(spec);
        return new Target(spec, null);
    }

    private static String freeName(Prim parent, String name) {
        String free = name;
        for (int number = 2; parent.child(free) != null; number++) {
            free = name + number;
        }
        return free;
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
