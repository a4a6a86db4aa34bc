package dev.scree.usd.layer;

import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A prim, a variant (named after it, and an {@code over}) or a layer's root. Paths in its arcs are absolute. */
public final class PrimSpec extends Spec {
    private final Specifier specifier;
    private final String typeName;
    private List<PrimSpec> children = List.of();
    private @Nullable SpecList<PropertySpec> properties;
    private @Nullable Map<String, Map<String, PrimSpec>> variantSets;

    /** @param typeName empty for a prim without a type */
    public PrimSpec(String name, Specifier specifier, String typeName) {
        super(name);
        this.specifier = specifier;
        this.typeName = typeName;
    }

    /** Sets a field and returns this spec. */
    public PrimSpec with(String field, Object value) {
        setField(field, value);
        return this;
    }

    /** Adds a child, whose name must be new, and returns this spec. */
    public PrimSpec add(PrimSpec child) {
        SpecList<PrimSpec> stored = children instanceof SpecList<PrimSpec> list ? list : new SpecList<>();
        stored.append(child);
        children = stored;
        return this;
    }

    /** For writing many children in little memory: each is made when asked for, and not kept. Add no others. */
    public PrimSpec withGeneratedChildren(int count, IntFunction<PrimSpec> child) {
        children = new AbstractList<>() {
            @Override
            public PrimSpec get(int index) {
                return child.apply(index);
            }

            @Override
            public int size() {
                return count;
            }
        };
        return this;
    }

    /** Adds a property, whose name must be new, and returns this spec. */
    public PrimSpec add(PropertySpec property) {
        if (properties == null) {
            properties = new SpecList<>();
        }
        properties.append(property);
        return this;
    }

    /** The variants of a set, for adding to; the set is made if it is new. This leaves {@code variantSetNames} alone. */
    public Map<String, PrimSpec> editVariantSet(String set) {
        if (variantSets == null) {
            variantSets = new LinkedHashMap<>();
        }
        return variantSets.computeIfAbsent(set, unused -> new LinkedHashMap<>());
    }

    public Specifier specifier() {
        return specifier;
    }

    public String typeName() {
        return typeName;
    }

    public List<PrimSpec> children() {
        return children;
    }

    public @Nullable PrimSpec child(String name) {
        if (children instanceof SpecList<PrimSpec> stored) {
            return stored.named(name);
        }
        return children.isEmpty()
                ? null
                : children.stream()
                        .filter(child -> child.name().equals(name))
                        .findFirst()
                        .orElse(null);
    }

    public List<PropertySpec> properties() {
        return properties == null ? List.of() : properties;
    }

    public @Nullable PropertySpec property(String name) {
        return properties == null ? null : properties.named(name);
    }

    /** The variants by set and name. */
    public Map<String, Map<String, PrimSpec>> variantSets() {
        return variantSets == null ? Map.of() : variantSets;
    }

    public @Nullable PrimSpec variant(String set, String variant) {
        return variantSets().getOrDefault(set, Map.of()).get(variant);
    }

    /** The variant that this spec selects in a set, which may be the empty string, or null if it has no opinion. */
    public @Nullable String variantSelection(String set) {
        return UsdValues.dictionary(field(Fields.VARIANT_SELECTION)).get(set) instanceof String variant
                ? variant
                : null;
    }

    public @Nullable ListOp<String> variantSetNames() {
        return listOp(Fields.VARIANT_SET_NAMES, ListOp.ItemType.STRING);
    }

    public @Nullable ListOp<String> apiSchemas() {
        return listOp(Fields.API_SCHEMAS, ListOp.ItemType.TOKEN);
    }

    public @Nullable ListOp<Reference> references() {
        return listOp(Fields.REFERENCES, ListOp.ItemType.REFERENCE);
    }

    public @Nullable ListOp<Reference> payloads() {
        return listOp(Fields.PAYLOAD, ListOp.ItemType.PAYLOAD);
    }

    public @Nullable ListOp<UsdPath> inherits() {
        return listOp(Fields.INHERITS, ListOp.ItemType.PATH);
    }

    public @Nullable ListOp<UsdPath> specializes() {
        return listOp(Fields.SPECIALIZES, ListOp.ItemType.PATH);
    }
}
