package dev.scree.usd.layer;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A path such as {@code /World/Rock{size=big}Mesh.points}: one element linked to its parent. Immutable. */
public final class UsdPath {
    /** No path, written {@code <>}. */
    public static final UsdPath EMPTY = new UsdPath(null, Kind.EMPTY, "", "");
    /** The path {@code /}. */
    public static final UsdPath ROOT = new UsdPath(null, Kind.ROOT, "/", "");

    private final @Nullable UsdPath parent;
    private final Kind kind;
    private final String name;
    private final String variantName;
    private final int depth;
    private final int hash;

    /** What the last element is. A target is the bracketed part of {@code /A.rel[/B]}. */
    public enum Kind {
        EMPTY,
        ROOT,
        PRIM,
        VARIANT,
        PROPERTY,
        TARGET
    }

    private UsdPath(@Nullable UsdPath parent, Kind kind, String name, String variantName) {
        this.parent = parent;
        this.kind = kind;
        this.name = name;
        this.variantName = variantName;
        this.depth = parent == null ? 0 : parent.depth + 1;
        // A multiplier other than String's own 31 keeps /A1/B2 and /A2/B1 apart.
        this.hash = (parent == null ? 0 : parent.hash * 0x9E3779B1) + name.hashCode() + 127 * variantName.hashCode();
    }

    /**
     * Parses a path; a relative one starts at the root.
     *
     * @throws IllegalArgumentException if the text is no path
     */
    public static UsdPath parse(String text) {
        return ROOT.resolve(text);
    }

    /**
     * Parses a path; a relative one, such as {@code ../Other.size}, starts at this prim.
     *
     * @throws IllegalArgumentException if the text is no path
     */
    public UsdPath resolve(String text) {
        return text.isEmpty() ? EMPTY : new PathParser(text).parse(this);
    }

    public UsdPath child(String primName) {
        return new UsdPath(this, Kind.PRIM, primName, "");
    }

    public UsdPath property(String propertyName) {
        return new UsdPath(this, Kind.PROPERTY, propertyName, "");
    }

    public UsdPath variant(String set, String variant) {
        return new UsdPath(this, Kind.VARIANT, set, variant);
    }

    public UsdPath target(String targetPath) {
        return new UsdPath(this, Kind.TARGET, targetPath, "");
    }

    public Kind kind() {
        return kind;
    }

    public boolean isEmpty() {
        return kind == Kind.EMPTY;
    }

    /** The name of the prim, property or variant set. */
    public String name() {
        return name;
    }

    /** The selected variant, if the last element is one. */
    public String variantName() {
        return variantName;
    }

    /** The number of elements below the root. */
    public int depth() {
        return depth;
    }

    /** This path without its last element; {@link #EMPTY} for the root. */
    public UsdPath parent() {
        return parent == null ? EMPTY : parent;
    }

    /** This path without property and target elements. */
    public UsdPath primPath() {
        return kind == Kind.PROPERTY || kind == Kind.TARGET ? parent().primPath() : this;
    }

    /** Whether this is the prefix or lies below it. */
    public boolean startsWith(UsdPath prefix) {
        UsdPath ancestor = this;
        while (ancestor.depth > prefix.depth) {
            ancestor = ancestor.parent();
        }
        return ancestor.equals(prefix);
    }

    /** Moves this path from below one prefix to below another; a path elsewhere stays as it is. */
    public UsdPath replacePrefix(UsdPath from, UsdPath to) {
        return startsWith(from) ? rebase(from.depth, to) : this;
    }

    public UsdPath withoutVariants() {
        for (UsdPath element = this; element.parent != null; element = element.parent) {
            if (element.kind == Kind.VARIANT) {
                return rebase(element.depth, element.parent.withoutVariants());
            }
        }
        return this;
    }

    private UsdPath rebase(int prefixDepth, UsdPath to) {
        return depth == prefixDepth ? to : new UsdPath(parent().rebase(prefixDepth, to), kind, name, variantName);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof UsdPath that
                        && hash == that.hash
                        && kind == that.kind
                        && name.equals(that.name)
                        && variantName.equals(that.variantName)
                        && Objects.equals(parent, that.parent));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return appendTo(new StringBuilder()).toString();
    }

    private StringBuilder appendTo(StringBuilder text) {
        if (parent == null) {
            return text.append(name);
        }
        parent.appendTo(text);
        return switch (kind) {
            case VARIANT ->
                text.append('{').append(name).append('=').append(variantName).append('}');
            case PROPERTY -> text.append('.').append(name);
            case TARGET -> text.append('[').append(name).append(']');
            default -> text.append(parent.kind == Kind.PRIM ? "/" : "").append(name);
        };
    }
}
