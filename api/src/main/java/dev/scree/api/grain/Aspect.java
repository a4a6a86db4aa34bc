package dev.scree.api.grain;

import java.util.Locale;

/** A way in which grains differ. Holding one fixed changes no draw of another. */
public enum Aspect {
    /** Fixed, every grain has the median size. */
    SIZE,
    /** Proportions and form. Fixed, these parameters take their medians. */
    SHAPE,
    /** Edges and surface. Fixed, these parameters take their medians. */
    ROUNDNESS,
    /** Fixed, every grain has the exact colour of the commonest mineral. */
    MINERAL,
    /** Fixed, every grain lies as its shape does. */
    ORIENTATION;

    /** The name that users and files see, such as {@code size}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
