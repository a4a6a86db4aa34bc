package dev.scree.usd.layer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An attribute or a relationship. Paths in it are absolute. */
public final class PropertySpec extends Spec {
    private final String typeName;
    private final boolean custom;
    private final boolean uniform;

    /** @param typeName as in usda, such as {@code point3f[]}; empty for a relationship */
    public PropertySpec(String name, String typeName, boolean custom, boolean uniform) {
        super(name);
        this.typeName = typeName;
        this.custom = custom;
        this.uniform = uniform;
    }

    /** A varying attribute of a schema, with a default value. */
    public static PropertySpec attribute(String name, String typeName, Object value) {
        return new PropertySpec(name, typeName, false, false).with(Fields.DEFAULT, value);
    }

    /** A uniform attribute of a schema, with a default value. */
    public static PropertySpec uniform(String name, String typeName, Object value) {
        return new PropertySpec(name, typeName, false, true).with(Fields.DEFAULT, value);
    }

    /** A relationship of a schema, with explicit targets. */
    public static PropertySpec relationship(String name, UsdPath... targets) {
        return new PropertySpec(name, "", false, true)
                .with(Fields.TARGETS, ListOp.of(ListOp.ItemType.PATH, ListOp.Edit.EXPLICIT, List.of(targets)));
    }

    /** Sets a field and returns this spec. */
    public PropertySpec with(String field, Object value) {
        setField(field, value);
        return this;
    }

    public boolean isRelationship() {
        return typeName.isEmpty();
    }

    public String typeName() {
        return typeName;
    }

    public boolean isCustom() {
        return custom;
    }

    public boolean isUniform() {
        return uniform;
    }

    /** The default value, {@link Marker#BLOCKED} for {@code None}, or null if none is authored. */
    public @Nullable Object defaultValue() {
        return field(Fields.DEFAULT);
    }

    public @Nullable TimeSamples timeSamples() {
        return field(Fields.TIME_SAMPLES) instanceof TimeSamples samples ? samples : null;
    }

    /** A relationship's targets or an attribute's connections. */
    public @Nullable ListOp<UsdPath> targets() {
        return listOp(isRelationship() ? Fields.TARGETS : Fields.CONNECTIONS, ListOp.ItemType.PATH);
    }
}
