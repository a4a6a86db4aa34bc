package dev.scree.usd.layer.crate;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.LayerId;
import dev.scree.usd.layer.LayerOffset;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Spec;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.SubLayer;
import dev.scree.usd.layer.Texts;
import dev.scree.usd.layer.Token;
import dev.scree.usd.layer.UsdIdentifiers;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.UsdValues;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds a layer from a crate file. Equal values, and equal properties that follow each other, are shared. */
public final class CrateReader {
    private static final Set<String> STRUCTURE = Set.of(
            Crate.Field.SPECIFIER,
            Crate.Field.TYPE_NAME,
            Crate.Field.CUSTOM,
            Crate.Field.VARIABILITY,
            Crate.Field.PRIM_CHILDREN,
            Crate.Field.PROPERTIES,
            Crate.Field.VARIANT_SET_CHILDREN,
            Crate.Field.VARIANT_CHILDREN,
            Crate.Field.TARGET_CHILDREN,
            Crate.Field.CONNECTION_CHILDREN,
            Crate.Field.SUB_LAYER_OFFSETS);

    private final CrateTables tables;
    private final PathTable paths;
    private final ValueReader reader;
    private final @Nullable Object[] fieldValues;
    private final @Nullable PropertySpec[] propertiesByFieldSet;
    private final Map<String, UsdPath> variantElements = new HashMap<>();

    private CrateReader(CrateTables tables) {
        this.tables = tables;
        this.paths = tables.paths;
        this.reader = new ValueReader(tables);
        this.fieldValues = new Object[tables.fieldReps.length];
        this.propertiesByFieldSet = new PropertySpec[tables.fieldSets.length];
    }

    /** Large arrays keep {@code content} and are decoded from it when asked for. */
    public static Layer read(LayerId id, ByteBuffer content) {
        return new CrateReader(new CrateTables(id, content)).layer();
    }

    private Layer layer() {
        int root = paths.root();
        tables.file.require(tables.specTypes[root] == Crate.SpecType.ROOT, "it has no root");
        Layer layer = new Layer();
        fill(layer.root(), root, 0);
        if (field(root, Fields.SUB_LAYERS) instanceof Texts assets) {
            List<?> offsets = field(root, Crate.Field.SUB_LAYER_OFFSETS) instanceof List<?> stored ? stored : List.of();
            List<SubLayer> subLayers = new ArrayList<>();
            for (String asset : assets.items()) {
                int i = subLayers.size();
                subLayers.add(new SubLayer(
                        asset,
                        i < offsets.size() && offsets.get(i) instanceof LayerOffset offset
                                ? offset
                                : LayerOffset.IDENTITY));
            }
            layer.root().setField(Fields.SUB_LAYERS, subLayers);
        }
        return layer;
    }

    private PrimSpec prim(String name, int path, int depth) {
        Specifier specifier = field(path, Crate.Field.SPECIFIER) instanceof Specifier stored ? stored : Specifier.OVER;
        PrimSpec prim = new PrimSpec(name, specifier, typeName(path));
        fill(prim, path, depth);
        return prim;
    }

    private void fill(PrimSpec prim, int path, int depth) {
        tables.file.requireDepth(depth);
        copyFields(path, prim);
        UsdValues.texts(field(path, Crate.Field.VARIANT_SET_CHILDREN)).forEach(prim::editVariantSet);
        Map<String, Integer> children = new HashMap<>();
        Map<String, Integer> properties = new HashMap<>();
        for (int below = paths.firstChild(path); below != PathTable.NONE; below = paths.nextSibling(below)) {
            switch (tables.specTypes[below]) {
                case Crate.SpecType.PRIM -> children.put(paths.element(below), below);
                case Crate.SpecType.ATTRIBUTE, Crate.SpecType.RELATIONSHIP ->
                    properties.put(paths.element(below), below);

                case Crate.SpecType.VARIANT -> {
                    UsdPath variant = variantElement(below);
                    prim.editVariantSet(variant.name())
                            .put(variant.variantName(), prim(variant.variantName(), below, depth + 1));
                }
                default -> {}
            }
        }
        for (String name : UsdValues.texts(field(path, Crate.Field.PROPERTIES))) {
            prim.add(property(name, take(properties, name)));
        }
        for (String name : UsdValues.texts(field(path, Crate.Field.PRIM_CHILDREN))) {
            tables.file.require(UsdIdentifiers.isIdentifier(name), "a prim has a name that USD forbids");
            prim.add(prim(name, take(children, name), depth + 1));
        }
    }

    private int take(Map<String, Integer> specs, String name) {
        Integer path = specs.remove(name);
        if (path == null) {
            throw tables.file.damaged("it lists a prim or property that it does not hold");
        }
        return path;
    }

    private PropertySpec property(String name, int path) {
        boolean isRelationship = tables.specTypes[path] == Crate.SpecType.RELATIONSHIP;
        PropertySpec property = propertiesByFieldSet[tables.specFields[path]];
        if (property == null || !property.name().equals(name) || property.isRelationship() != isRelationship) {
            String typeName = isRelationship ? "" : typeName(path);
            tables.file.require(isRelationship || !typeName.isEmpty(), "an attribute has no type");
            property = new PropertySpec(
                    name, typeName, isTrue(path, Crate.Field.CUSTOM), isTrue(path, Crate.Field.VARIABILITY));
            copyFields(path, property);
            propertiesByFieldSet[tables.specFields[path]] = property;
        }
        return property;
    }

    private UsdPath variantElement(int path) {
        return variantElements.computeIfAbsent(
                paths.element(path), element -> paths.withVariant(UsdPath.ROOT, element));
    }

    private String typeName(int path) {
        return field(path, Crate.Field.TYPE_NAME) instanceof Token token ? token.text() : "";
    }

    private boolean isTrue(int path, String name) {
        return field(path, name) instanceof Boolean flag && flag;
    }

    private void copyFields(int path, Spec spec) {
        for (int at = tables.specFields[path]; tables.fieldSets[at] != Crate.END_OF_FIELDS; at++) {
            int field = tables.fieldSets[at];
            String name = tables.token(tables.fieldNames[field]);
            if (!STRUCTURE.contains(name)) {
                spec.setField(name, value(field));
            }
        }
    }

    private @Nullable Object field(int path, String name) {
        for (int at = tables.specFields[path]; tables.fieldSets[at] != Crate.END_OF_FIELDS; at++) {
            int field = tables.fieldSets[at];
            if (name.equals(tables.token(tables.fieldNames[field]))) {
                return value(field);
            }
        }
        return null;
    }

    private Object value(int field) {
        Object value = fieldValues[field];
        if (value == null) {
            value = reader.read(tables.fieldReps[field]);
            fieldValues[field] = value;
        }
        return value;
    }
}
