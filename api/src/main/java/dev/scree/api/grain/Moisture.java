package dev.scree.api.grain;

import java.util.Locale;

/** How wet a grain is. */
public enum Moisture {
    DRY,
    DAMP,
    WET,
    SATURATED;

    /** The name that users and files see, such as {@code damp}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
